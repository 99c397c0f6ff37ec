// What bodies and joints are made from. Units are pixels, degrees and seconds, and y points down.
#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "engine/core/geometry.hpp"
#include "engine/core/handle.hpp"

namespace wisp {

using BodyId = Handle<struct BodyTag>;
using JointId = Handle<struct JointTag>;

/// The caller's name for whatever a body or a field of tiles belongs to. Touches and queries answer in owners.
using BodyOwner = std::uint64_t;

inline constexpr std::uint64_t all_layers = ~std::uint64_t{0};

/// Pixels a second squared: 9.81 m/s² at 32 px a metre.
inline constexpr double standard_gravity = 9.81 * 32;

enum class BodyType {
  fixed,     ///< "static": stays where it is put
  dynamic,   ///< falls, bounces and is pushed
  kinematic, ///< moves by its velocity whatever is in the way; pushes and carries dynamic bodies
  sensor,    ///< moves by its velocity, blocks nothing and notices everything
};

struct BoxShape {
  Vec2 size{16, 16};
};

struct CircleShape {
  double radius = 8;
};

/// Convex or concave, in either direction. Its sides must not cross.
struct PolygonShape {
  std::vector<Vec2> points;
};

/// A line through the points that is solid from both sides and has no inside. Not for dynamic bodies.
struct ChainShape {
  std::vector<Vec2> points;
  bool loop = false;
};

using BodyShape = std::variant<BoxShape, CircleShape, PolygonShape, ChainShape>;

/// Two bodies meet if each hits a layer of the other and neither ignores the other's owner.
struct BodyFilter {
  std::uint64_t layers = 1;
  std::uint64_t hits = all_layers;
  std::vector<BodyOwner> ignore;
};

struct BodyOptions {
  BodyType type = BodyType::dynamic;
  BodyShape shape;
  Vec2 center; ///< of the shape, from the body's position
  double mass = 1;
  double friction = 0.3;
  double bounce = 0;             ///< 0 to 1; the bouncier of two bodies decides
  double damping = 0;            ///< slows motion and spin in proportion to their speed, like air
  std::optional<double> gravity; ///< times the world's; unless given, 1 for a dynamic body and 0 for the others
  double ground_friction = 0;    ///< sliding seen from above: slows by this × `standard_gravity`
  bool rotate = false;           ///< whether collisions and torque turn a dynamic body
  bool sleep = true;
  bool fast = false;          ///< never passes through other dynamic bodies either
  bool one_way = false;       ///< solid only for what comes from above
  bool listening = false;     ///< whether its touches are reported
  std::optional<bool> shadow; ///< whether it blocks light; unless given, only a static body that is not one-way
  BodyFilter filter;

  bool casts_shadow() const { return shadow.value_or(type == BodyType::fixed && !one_way); }
};

enum class JointType {
  distance, ///< a rod, a spring or a rope between two anchors
  revolute, ///< a hinge
  weld,
};

struct JointOptions {
  JointType type = JointType::distance;
  std::optional<Vec2> anchor;       ///< in the world; the first body's position unless given
  std::optional<Vec2> other_anchor; ///< on the second body; unless given, its position for a distance, else `anchor`
  std::optional<double> length;     ///< distance: as far as the anchors are now unless given
  bool rope = false;                ///< distance: may be shorter than `length`
  double frequency = 0;             ///< distance and weld: swings a second as a spring; 0 is rigid
  double damping = 0.5;             ///< of the spring: 0 swings for ever, 1 does not overshoot
  std::optional<double> min_angle;  ///< revolute: of the second body against the first, from how they are now
  std::optional<double> max_angle;
  double turned = 0;       ///< revolute and weld: how far the second body is now from its angle at rest
  double motor_speed = 0;  ///< revolute: degrees a second
  double motor_torque = 0; ///< revolute: the most that the motor gives; 0 is no motor
  bool collide = false;    ///< whether the two bodies still block each other
};

} // namespace wisp
