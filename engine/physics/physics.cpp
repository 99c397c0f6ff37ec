// The world as a whole: gravity, the step, and fields of tiles.
#include "engine/core/error.hpp"
#include "engine/core/time.hpp"
#include "engine/physics/limits.hpp"
#include "engine/physics/shapes/units.hpp"
#include "engine/physics/simulation/overlaps.hpp"
#include "engine/physics/simulation/platforms.hpp"
#include "engine/physics/simulation/stepping.hpp"
#include "engine/physics/state.hpp"

namespace wisp {

using namespace physics_limits;
using sim::Body;

namespace {

constexpr int velocity_iterations = 8;
constexpr int position_iterations = 3;

} // namespace

Physics::Physics(Vec2 gravity) : state_(std::make_unique<State>()) { set_gravity(gravity); }
Physics::~Physics() = default;
Physics::Physics(Physics&&) noexcept = default;
Physics& Physics::operator=(Physics&&) noexcept = default;

Vec2 Physics::gravity() const { return state_->space.gravity; }

void Physics::set_gravity(Vec2 gravity) {
  check_vector("gravity", gravity, max_gravity);
  sim::Space& space = state_->space;
  if (std::exchange(space.gravity, gravity) == gravity) return;
  space.world.SetGravity(sim::to_metres(gravity));
  space.each_body([](const Body& body) { body.wake(); });
}

void Physics::set_focus(Vec2 point) {
  check_point("the focus", point);
  state_->space.follow(point);
}

void Physics::step() {
  State& state = *state_;
  sim::Space& space = state.space;
  state.tile_loader.update();
  state.tend_joints();

  state.movable.clear();
  space.each_body([&](Body& body) {
    if (body.is(BodyType::fixed)) return;
    body.before = static_cast<const sim::Motion&>(body);
    if (body.enabled) {
      state.movable.push_back(&body);
      sim::accelerate(body, space.gravity);
    }
    body.force = {};
    body.torque = 0;
  });
  for (const Body* body : state.movable) {
    const bool moving = body->velocity != Vec2{} || body->last_velocity != Vec2{};
    if (body->is(BodyType::kinematic) && moving) sim::share_velocity(space, *body);
  }
  bool continuous = false;
  for (Body* body : state.movable) continuous |= body->solver != nullptr && sim::launch(*body, space.gravity);

  state.contacts.anyone_listens = state.listeners > 0;
  space.world.SetContinuousPhysics(continuous);
  space.world.Step(static_cast<float>(tick_seconds), velocity_iterations, position_iterations);

  state.moved.clear();
  bool flung = false;
  for (Body* body : state.movable) {
    flung |= sim::rein_in(space, *body);
    sim::land(space, *body);
    body->restless |= body->position != body->before.position || body->rotation != body->before.rotation;
    if (std::exchange(body->carried, false) || *body != body->before) {
      state.moved.push_back({body->owner, body->position, body->rotation, body->velocity});
    }
  }
  // Box2D starts each step from the last one's impulses, unless those have run away.
  space.world.SetWarmStarting(!flung && !state.joints_overloaded());
  state.find_touches();
}

void Physics::State::find_touches() {
  if (listeners > 0) {
    contacts.note_touches();
    space.each_body([&](const Body& body) {
      if (body.restless && body.enabled) sim::note_overlaps(space, touches, body);
    });
  }
  touches.close_step();
  space.each_body([](Body& body) {
    body.restless = false;
    body.travel = {};
  });
}

std::span<const BodyMotion> Physics::moved() const { return state_->moved; }

std::vector<Touch> Physics::take_touches() { return state_->touches.take(); }

SolidTiles& Physics::add_tiles(Vec2 origin, Vec2 cell_size, BodyOwner owner, const BodyOptions& options) {
  check_options(options);
  auto field = std::make_unique<sim::TileField>(origin, cell_size);
  Body& body = field->body;
  body.tiles = true;
  body.restless = false;
  body.owner = owner;
  body.serial = ++state_->serials;
  body.options = {.type = BodyType::fixed,
                  .friction = options.friction,
                  .bounce = options.bounce,
                  .listening = options.listening,
                  .filter = options.filter};
  if (options.listening) ++state_->listeners;
  return state_->space.fields.emplace_back(std::move(field))->tiles;
}

void Physics::remove_tiles(const SolidTiles& tiles) {
  auto& fields = state_->space.fields;
  const auto found = std::ranges::find(fields, &tiles, [](const auto& field) { return &field->tiles; });
  if (found == fields.end()) fail(Fault::state, "these tiles are not in this world");
  sim::TileField& field = **found;
  state_->touches.forget(field.body);
  state_->tile_loader.unload(field);
  if (field.body.options.listening) --state_->listeners;
  fields.erase(found);
}

} // namespace wisp
