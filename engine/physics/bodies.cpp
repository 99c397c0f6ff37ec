// Adding and removing bodies, and their properties.
#include "engine/core/error.hpp"
#include "engine/physics/limits.hpp"
#include "engine/physics/state.hpp"

namespace wisp {

using namespace physics_limits;
using sim::Body;

namespace {

template <class Field>
void change_option(Body& body, Field BodyOptions::*field, double value) {
  const Field old = std::exchange(body.options.*field, value);
  if (old == value) return;
  try {
    check_options(body.options);
  } catch (const Error&) {
    body.options.*field = old;
    throw;
  }
  sim::apply_options(body);
}

} // namespace

Body& Physics::State::body(BodyId id) {
  if (!body_slots.holds(id)) fail(Fault::state, "this body has been removed");
  return *space.bodies[id.slot];
}

BodyId Physics::add(const BodyOptions& options, BodyOwner owner, Vec2 position, double rotation) {
  check_options(options);
  check_point("a position", position);
  check_number("a rotation", rotation, max_angle);
  if (body_count() >= max_bodies) fail(Fault::limit, "a world can have {} bodies", max_bodies);
  auto body = std::make_unique<Body>();
  body->form = sim::Form::of(options.shape, options.center);
  body->options = options;
  const bool dynamic = body->is(BodyType::dynamic);
  if (dynamic && body->form.hollow()) fail(Fault::argument, "a chain has no inside, so it cannot be a dynamic body");
  body->options.gravity = options.gravity.value_or(dynamic ? 1 : 0);
  body->position = position;
  body->rotation = rotation;
  body->owner = owner;
  body->serial = ++state_->serials;

  state_->space.insert(*body);
  if (options.listening) ++state_->listeners;
  const BodyId id = state_->body_slots.take();
  state_->space.bodies.resize(state_->body_slots.extent());
  state_->space.bodies[id.slot] = std::move(body);
  return id;
}

void Physics::remove(BodyId id) {
  Body& body = state_->body(id);
  while (body.solver != nullptr && body.solver->GetJointList() != nullptr) {
    state_->remove_joint(static_cast<std::uint32_t>(body.solver->GetJointList()->joint->GetUserData().pointer));
  }
  state_->touches.forget(body);
  state_->space.erase(body);
  if (body.options.listening) --state_->listeners;
  state_->space.bodies[id.slot].reset();
  state_->body_slots.release(id);
}

bool Physics::contains(BodyId id) const { return state_->body_slots.holds(id); }
std::size_t Physics::body_count() const { return state_->body_slots.size(); }
BodyOwner Physics::owner(BodyId id) const { return state_->body(id).owner; }
const BodyOptions& Physics::options(BodyId id) const { return state_->body(id).options; }

void Physics::set_mass(BodyId id, double mass) { change_option(state_->body(id), &BodyOptions::mass, mass); }

void Physics::set_friction(BodyId id, double friction) {
  change_option(state_->body(id), &BodyOptions::friction, friction);
}

void Physics::set_bounce(BodyId id, double bounce) { change_option(state_->body(id), &BodyOptions::bounce, bounce); }

void Physics::set_damping(BodyId id, double damping) {
  change_option(state_->body(id), &BodyOptions::damping, damping);
}

void Physics::set_gravity_scale(BodyId id, double scale) {
  change_option(state_->body(id), &BodyOptions::gravity, scale);
}

void Physics::set_ground_friction(BodyId id, double coefficient) {
  change_option(state_->body(id), &BodyOptions::ground_friction, coefficient);
}

void Physics::set_filter(BodyId id, BodyFilter filter) {
  Body& body = state_->body(id);
  body.options.filter = std::move(filter);
  if (body.solver != nullptr) {
    for (b2Fixture* fixture = body.solver->GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext()) {
      fixture->Refilter();
    }
  }
  // Going nowhere wakes its neighbours and has Box2D look for new contacts before the next step, not after it.
  state_->space.teleport(body, body.position, body.rotation);
}

void Physics::set_shadow(BodyId id, bool shadow) {
  Body& body = state_->body(id);
  if (shadow && body.is(BodyType::sensor)) fail(Fault::argument, "a sensor blocks nothing, so it has no shadow");
  body.options.shadow = shadow;
}

void Physics::set_listening(BodyId id, bool listening) {
  Body& body = state_->body(id);
  if (std::exchange(body.options.listening, listening) == listening) return;
  listening ? ++state_->listeners : --state_->listeners;
  body.restless = true;
}

bool Physics::enabled(BodyId id) const { return state_->body(id).enabled; }

void Physics::set_enabled(BodyId id, bool enabled) {
  Body& body = state_->body(id);
  state_->space.set_enabled(body, enabled);
  if (!enabled) state_->touches.forget(body);
}

} // namespace wisp
