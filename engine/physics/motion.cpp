// Placing, pushing and moving bodies.
#include "engine/core/error.hpp"
#include "engine/physics/limits.hpp"
#include "engine/physics/simulation/overlaps.hpp"
#include "engine/physics/simulation/platforms.hpp"
#include "engine/physics/simulation/slide.hpp"
#include "engine/physics/state.hpp"

namespace wisp {

using namespace physics_limits;
using sim::Body;

namespace {

void check_movable(const Body& body, bool moves) {
  if (moves && body.is(BodyType::fixed)) {
    fail(Fault::state, "a static body cannot have a velocity or be pushed; make it kinematic or dynamic");
  }
}

/// How much a push at `at` turns the body.
double moment_of(const Body& body, Vec2 push, std::optional<Vec2> at) {
  if (at) check_point("the point that is pushed", *at);
  return at && body.tumbles() ? cross(*at - body.world_pivot(), push) : 0;
}

} // namespace

Vec2 Physics::position(BodyId id) const { return state_->body(id).position; }

void Physics::set_position(BodyId id, Vec2 position) {
  check_point("a position", position);
  sim::relocate(state_->space, state_->body(id), position);
}

double Physics::rotation(BodyId id) const { return state_->body(id).rotation; }

void Physics::set_rotation(BodyId id, double degrees) {
  check_number("a rotation", degrees, max_angle);
  Body& body = state_->body(id);
  if (degrees != body.rotation) state_->space.teleport(body, body.position, degrees);
}

Vec2 Physics::velocity(BodyId id) const { return state_->body(id).velocity; }

void Physics::set_velocity(BodyId id, Vec2 velocity) {
  check_vector("a velocity", velocity, max_speed);
  Body& body = state_->body(id);
  check_movable(body, velocity != Vec2{});
  if (velocity != body.velocity) body.set_velocity(velocity);
}

double Physics::angular_velocity(BodyId id) const { return state_->body(id).spin; }

void Physics::set_angular_velocity(BodyId id, double degrees_a_second) {
  check_number("an angular velocity", degrees_a_second, max_speed);
  Body& body = state_->body(id);
  check_movable(body, degrees_a_second != 0);
  body.set_spin(degrees_a_second);
}

void Physics::apply_impulse(BodyId id, Vec2 impulse, std::optional<Vec2> at) {
  check_vector("an impulse", impulse, max_force);
  Body& body = state_->body(id);
  check_movable(body, impulse != Vec2{});
  const double moment = moment_of(body, impulse, at);
  body.set_velocity(body.velocity + impulse / body.options.mass);
  if (moment != 0) body.set_spin(body.spin + to_degrees(moment / body.inertia()));
}

void Physics::apply_force(BodyId id, Vec2 force, std::optional<Vec2> at) {
  check_vector("a force", force, max_force);
  Body& body = state_->body(id);
  check_movable(body, force != Vec2{});
  body.torque += moment_of(body, force, at);
  body.force += force;
}

void Physics::apply_torque(BodyId id, double torque) {
  check_number("a torque", torque, max_force);
  Body& body = state_->body(id);
  check_movable(body, torque != 0);
  if (body.options.rotate) body.torque += torque;
}

bool Physics::grounded(BodyId id) const { return sim::is_grounded(state_->space, state_->body(id)); }

bool Physics::asleep(BodyId id) const {
  const Body& body = state_->body(id);
  return body.is(BodyType::dynamic) ? !body.solver->IsAwake() : body.velocity == Vec2{} && body.spin == 0;
}

Vec2 Physics::move(BodyId id, Vec2 delta) {
  check_vector("a move", delta, max_size);
  Body& body = state_->body(id);
  const sim::Slide slide = sim::slide(state_->space, body, delta);
  if (state_->listeners > 0 && body.enabled) {
    // On a leg shorter than itself it cannot skip anything.
    const double thinnest = std::min(body.form.bounds.width, body.form.bounds.height);
    for (const Segment leg : slide.legs) {
      if (distance(leg.from, leg.to) > thinnest) sim::note_passing(state_->space, state_->touches, body, leg);
    }
    for (const sim::Bump& bump : slide.bumps) {
      if (!sim::reportable(body, *bump.obstacle)) continue;
      body.restless = true;
      state_->touches.note({&body, bump.obstacle, bump.normal, bump.point});
    }
  }
  sim::relocate(state_->space, body, slide.end);
  return body.position;
}

Vec2 Physics::move_point(Vec2 from, Vec2 delta, const QueryFilter& filter) const {
  // It stops this far short, so that it is never on a wall's very edge, where inside and outside are in doubt.
  constexpr double clearance = 0.25;
  check_point("a position", from);
  check_vector("a move", delta, max_size);
  const sim::Convex dot = sim::Convex::circle({}, clearance);
  const auto blocks = [&](const Body& body) { return sim::passes(body, filter); };
  return sim::slide(state_->space, {&dot, 1}, Affine::from(from), delta, blocks).end;
}

} // namespace wisp
