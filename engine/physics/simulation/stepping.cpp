#include "engine/physics/simulation/stepping.hpp"

#include <utility>

#include "engine/core/time.hpp"
#include "engine/physics/shapes/units.hpp"

namespace wisp::sim {
namespace {

/// In a tick. A slower body cannot sink visibly into what it hits.
constexpr double safe_travel = 1;

Vec2 slowed(Vec2 velocity, double by) {
  const double speed = length(velocity);
  return speed > by ? velocity * (1 - by / speed) : Vec2{};
}

/// Takes only the parts that Box2D changed, so that the others keep their precision.
Vec2 merged(Vec2 ours, b2Vec2 given, b2Vec2 returned, Vec2 theirs) {
  return {returned.x == given.x ? ours.x : theirs.x, returned.y == given.y ? ours.y : theirs.y};
}

void read_back(Space& space, Body& body) {
  // Beyond this many radians a float blurs the angle.
  constexpr float largest_angle = 256;
  b2Body& solver = *body.solver;
  const Vec2 pivot = body.world_pivot();
  if (solver.GetAngle() != to_angle(body.rotation - body.whole_turns)) {
    body.rotation = body.whole_turns + to_degrees(solver.GetAngle());
  }
  const b2Vec2 center = solver.GetPosition();
  const Vec2 reached = merged(pivot, space.to_local(pivot), center, space.to_world(center));
  if (reached != pivot || body.rotation != body.before.rotation) {
    body.position = body.pivot() == Vec2{} ? reached : reached - rotated(body.pivot(), body.rotation);
  }

  const b2Vec2 velocity = solver.GetLinearVelocity();
  body.velocity =
      merged(body.velocity, to_metres(body.velocity + body.carry), velocity, to_pixels(velocity) - body.carry);
  if (std::exchange(body.carry, {}) != Vec2{}) body.set_velocity(body.velocity);
  if (solver.GetAngularVelocity() != to_angle(body.spin)) body.spin = to_degrees(solver.GetAngularVelocity());
  if (std::abs(solver.GetAngle()) > largest_angle && solver.GetJointList() == nullptr) space.place(body);
}

} // namespace

void accelerate(Body& body, Vec2 gravity) {
  const BodyOptions& options = body.options;
  Vec2 velocity = body.velocity;
  double spin = body.spin;
  if (body.force != Vec2{}) velocity += body.force * (tick_seconds / options.mass);
  if (body.torque != 0) spin += to_degrees(body.torque * tick_seconds / body.inertia());
  if (options.ground_friction > 0) {
    velocity = slowed(velocity, options.ground_friction * standard_gravity * tick_seconds);
  }
  if (!body.is(BodyType::dynamic)) {
    const double drag = 1 + options.damping * tick_seconds;
    velocity = (velocity + gravity * (*options.gravity * tick_seconds)) / drag;
    spin /= drag;
  }
  // Box2D stops a kinematic body that is slow enough to sleep, so that one is told every time.
  const bool remind = body.is(BodyType::kinematic);
  if (remind || velocity != body.velocity) body.set_velocity(velocity);
  if (remind || spin != body.spin) body.set_spin(spin);
}

bool launch(Body& body, Vec2 gravity) {
  if (body.carry != Vec2{}) body.solver->SetLinearVelocity(to_metres(body.velocity + body.carry));
  if (!body.solver->IsAwake()) return false;
  const Vec2 velocity = body.velocity + body.carry + gravity * (*body.options.gravity * tick_seconds);
  const bool round = body.form.kind == Form::Kind::circle && body.pivot() == body.form.center;
  const double swing = round ? 0 : std::abs(to_radians(body.spin)) * body.form.reach;
  const double thinnest = std::min(body.form.bounds.width, body.form.bounds.height);
  const double safe = body.form.hollow() ? safe_travel : std::min(safe_travel, thinnest / 4);
  return (length(velocity) + swing) * tick_seconds > safe;
}

bool rein_in(Space& space, Body& body) {
  constexpr double longest_leap = 4096;
  constexpr double widest_turn = 360;
  if (!body.is(BodyType::dynamic) || body.solver->GetJointList() == nullptr) return false;
  b2Body& solver = *body.solver;
  const b2Vec2 start = space.to_local(body.world_pivot());
  const float angle = to_angle(body.rotation - body.whole_turns);
  const Vec2 leap = to_pixels(solver.GetPosition() - start);
  const bool sane = std::abs(solver.GetAngle() - angle) <= to_angle(widest_turn) &&
                    solver.GetLinearVelocity().IsValid() && b2IsValid(solver.GetAngularVelocity());
  if (sane && length(leap) <= longest_leap) return false;
  // It may just be following a teleport, so it does get nearer.
  const Vec2 allowed = std::isfinite(length(leap)) ? normalized(leap) * std::min(length(leap), longest_leap) : Vec2{};
  solver.SetTransform(start + to_metres(allowed), angle);
  body.set_velocity({});
  body.set_spin(0);
  return true;
}

void land(Space& space, Body& body) {
  constexpr double tolerated_drift = 0.002;
  if (body.is(BodyType::dynamic)) {
    read_back(space, body);
    body.travel = body.position - body.before.position;
    return;
  }
  body.last_velocity = body.velocity;
  if (body.velocity == Vec2{} && body.spin == 0) return;
  body.travel = body.velocity * tick_seconds;
  body.position += body.travel;
  body.rotation += body.spin * tick_seconds;
  const bool in_place = body.solver != nullptr && body.spin == 0 &&
                        distance(space.to_world(body.solver->GetPosition()), body.position) < tolerated_drift;
  if (!in_place) space.place(body);
}

} // namespace wisp::sim
