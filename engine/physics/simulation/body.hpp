// What is known of a body. Its doubles are the truth; Box2D has a copy in floats, relative to a nearby origin.
#pragma once

#include <box2d/b2_body.h>

#include "engine/physics/options.hpp"
#include "engine/physics/shapes/form.hpp"

namespace wisp::sim {

struct Motion {
  Vec2 position;
  double rotation = 0;
  Vec2 velocity;

  friend bool operator==(const Motion&, const Motion&) = default;
};

/// A field of tiles has one too, which is static and has no form.
struct Body : Motion {
  static Body& of(b2Body* solver_body) { return *reinterpret_cast<Body*>(solver_body->GetUserData().pointer); }

  bool is(BodyType type) const { return options.type == type; }
  /// Whether collisions turn it.
  bool tumbles() const { return is(BodyType::dynamic) && options.rotate; }
  /// Whether it stops `move` and sight.
  bool is_obstacle() const { return is(BodyType::fixed) || is(BodyType::kinematic); }
  bool meets(const Body& other) const { return this != &other && accepts(other) && other.accepts(*this); }

  Affine pose() const { return Affine::from(position, rotation); }
  Rect bounds() const;
  /// What it turns around, from its position. Box2D's body is there.
  Vec2 pivot() const { return tumbles() ? form.center : Vec2{}; }
  Vec2 world_pivot() const { return pivot() == Vec2{} ? position : pose()(pivot()); }
  double inertia() const;

  /// Keeps both within the limits, and tells Box2D.
  void set_velocity(Vec2 to);
  void set_spin(double to);
  void wake() const;

  double spin = 0;
  Vec2 force;
  double torque = 0;
  double longest_arm = 0; ///< from its pivot to the anchor of a joint

  Motion before;        ///< as the last step found it
  Vec2 travel;          ///< during the step, while its touches are found
  Vec2 carry;           ///< the sideways velocity of the platform under it, during a step
  Vec2 last_velocity;   ///< of a kinematic body, in the step before
  bool carried = false; ///< since the last step
  bool restless = true; ///< its overlaps may have changed
  bool enabled = true;
  bool tiles = false;

  b2Body* solver = nullptr; ///< none for a sensor or tiles
  double whole_turns = 0;   ///< degrees left out of Box2D's angle, to keep that small
  int sensor_proxy = -1;
  std::optional<Rect> tiled_area; ///< where Box2D is known to have all tiles

  BodyOwner owner = 0;
  std::uint64_t serial = 0; ///< orders bodies by age
  BodyOptions options;
  Form form;

private:
  bool accepts(const Body& other) const {
    const BodyFilter& filter = options.filter;
    return (filter.hits & other.options.filter.layers) != 0 &&
           std::ranges::find(filter.ignore, other.owner) == filter.ignore.end();
  }
};

} // namespace wisp::sim
