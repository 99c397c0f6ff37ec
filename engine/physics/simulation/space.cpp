#include "engine/physics/simulation/space.hpp"

#include <box2d/b2_joint.h>

#include "engine/physics/shapes/units.hpp"

namespace wisp::sim {
namespace {

b2BodyType solver_type(BodyType type) {
  if (type == BodyType::dynamic) return b2_dynamicBody;
  return type == BodyType::kinematic ? b2_kinematicBody : b2_staticBody;
}

/// A joint compares the angles of its bodies, so theirs must not jump by a turn.
float solver_angle(Body& body) {
  constexpr double full_turn = 360;
  if (body.solver == nullptr || body.solver->GetJointList() == nullptr) {
    body.whole_turns = body.rotation - std::remainder(body.rotation, full_turn);
  }
  return to_angle(body.rotation - body.whole_turns);
}

void wake_joined(const Body& body) {
  if (body.solver == nullptr) return;
  for (b2JointEdge* edge = body.solver->GetJointList(); edge != nullptr; edge = edge->next) edge->other->SetAwake(true);
}

} // namespace

void Space::insert(Body& body) {
  if (body.is(BodyType::sensor)) return show_sensor(body, true);
  b2BodyDef definition;
  definition.type = solver_type(body.options.type);
  definition.position = to_local(body.world_pivot());
  definition.angle = solver_angle(body);
  definition.fixedRotation = !body.tumbles();
  definition.allowSleep = body.options.sleep;
  definition.bullet = body.options.fast && body.is(BodyType::dynamic);
  definition.userData.pointer = reinterpret_cast<std::uintptr_t>(&body);
  body.solver = world.CreateBody(&definition);
  add_fixtures(body);
  apply_options(body);
  if (body.is(BodyType::fixed)) disturb(body.bounds());
}

void Space::erase(Body& body) {
  if (body.solver != nullptr) {
    world.DestroyBody(body.solver);
  } else if (body.enabled) {
    show_sensor(body, false);
  }
}

void Space::set_enabled(Body& body, bool enabled) {
  if (body.enabled == enabled) return;
  body.enabled = enabled;
  body.restless = true;
  if (body.solver == nullptr) return show_sensor(body, enabled);
  body.solver->SetEnabled(enabled);
  teleport(body, body.position, body.rotation);
}

void Space::place(Body& body) {
  if (body.solver != nullptr) {
    body.solver->SetTransform(to_local(body.world_pivot()), solver_angle(body));
  } else if (body.enabled) {
    sensors_.MoveProxy(body.sensor_proxy, to_box(body.bounds()), to_metres(body.travel));
  }
}

void Space::teleport(Body& body, Vec2 position, double rotation) {
  const bool solid = !body.is(BodyType::sensor);
  if (solid) disturb(body.bounds());
  body.position = position;
  body.rotation = rotation;
  body.restless = true;
  place(body);
  if (solid) disturb(body.bounds());
  body.wake();
  wake_joined(body);
}

void Space::disturb(Rect area) const {
  each_solid_piece(area, [](Body& body, std::size_t) {
    if (body.is(BodyType::dynamic)) body.wake();
    if (body.is(BodyType::kinematic)) body.restless = true;
  });
  each_sensor(area, [](Body& body) { body.restless = true; });
}

void Space::follow(Vec2 focus) {
  // Within this many pixels a float is exact to a thousandth of one.
  constexpr double near = 8192;
  if (std::max(std::abs(focus.x - origin_.x), std::abs(focus.y - origin_.y)) <= near) return;
  const b2Vec2 shift = to_local(rounded(focus));
  origin_ = rounded(focus);
  // Shifting keeps the trees and contacts as they are; placing then undoes its rounding.
  world.ShiftOrigin(shift);
  sensors_.ShiftOrigin(shift);
  each_body([&](Body& body) { place(body); });
  for (const auto& field : fields) {
    for (const auto& [cell, chunk] : field->built) chunk.solver->SetTransform(to_local(chunk.corner), 0);
  }
}

b2Vec2 Space::to_local(Vec2 point) const { return to_metres(point - origin_); }
Vec2 Space::to_world(b2Vec2 point) const { return origin_ + to_pixels(point); }

/// Wide enough to make up for rounding far from the origin.
b2AABB Space::to_box(Rect area) const {
  constexpr double rounding = 4 * b2_epsilon;
  const Vec2 offset = area.corner() - origin_;
  const Rect wide = area.grown(rounding * (std::abs(offset.x) + std::abs(offset.y) + area.width + area.height));
  return {to_local(wide.corner()), to_local(wide.far_corner())};
}

void Space::show_sensor(Body& body, bool shown) {
  if (shown) {
    body.sensor_proxy = sensors_.CreateProxy(to_box(body.bounds()), &body);
    ++sensor_count_;
  } else {
    sensors_.DestroyProxy(body.sensor_proxy);
    --sensor_count_;
  }
}

} // namespace wisp::sim
