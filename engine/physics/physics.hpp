// The bodies of one world. Units are pixels, degrees and seconds, and y points down.
//
//   const BodyId ball = physics.add({.shape = CircleShape{8}, .listening = true}, owner, {100, 0});
//   physics.step();
//   for (const BodyMotion& motion : physics.moved()) ...
//   for (const Touch& touch : physics.take_touches()) ...
//
// A bad number or a removed body throws an Error and changes nothing. No const call affects the simulation.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "engine/physics/options.hpp"
#include "engine/physics/sight_map.hpp"
#include "engine/physics/solid_tiles.hpp"

namespace wisp {

struct BodyMotion {
  BodyOwner owner = 0;
  Vec2 position;
  double rotation = 0;
  Vec2 velocity;
};

/// The start or the end of a touch between two owners. If both listen, each gets its own.
struct Touch {
  bool began = true;
  BodyOwner self = 0; ///< the one that listens
  BodyOwner other = 0;
  Vec2 normal; ///< toward `self`
  Vec2 point;
  Vec2 velocity; ///< of `self`, before the impact
  Vec2 other_velocity;
};

struct RayHit {
  BodyOwner owner = 0;
  Vec2 point;
  Vec2 normal;
};

/// What a query sees.
struct QueryFilter {
  std::uint64_t layers = all_layers;
  std::span<const BodyOwner> ignore;
};

struct Occluder {
  Segment segment;
  BodyOwner owner = 0;
};

class Physics {
public:
  explicit Physics(Vec2 gravity = {});
  ~Physics();
  Physics(Physics&&) noexcept;
  Physics& operator=(Physics&&) noexcept;

  Vec2 gravity() const;
  void set_gravity(Vec2 gravity);

  /// Says where play is, usually the camera's centre, so that the simulation is most exact there. Cheap to repeat.
  void set_focus(Vec2 point);

  /// Advances by one tick.
  void step();

  /// The bodies whose position, rotation or velocity the last step changed, or that were carried since the one before.
  /// Valid until the next step.
  std::span<const BodyMotion> moved() const;

  /// The touches since the last call. Those of one step come ends first, then beginnings in the order of impact.
  std::vector<Touch> take_touches();

  // Bodies

  BodyId add(const BodyOptions& options, BodyOwner owner, Vec2 position, double rotation = 0);
  /// Removes its joints too. The ends of its touches are in `take_touches` at once.
  void remove(BodyId id);
  bool contains(BodyId id) const;
  std::size_t body_count() const;

  BodyOwner owner(BodyId id) const;
  /// As they are now, with `gravity` filled in. Valid until a body is added or removed.
  const BodyOptions& options(BodyId id) const;
  void set_mass(BodyId id, double mass);
  void set_friction(BodyId id, double friction);
  void set_bounce(BodyId id, double bounce);
  void set_damping(BodyId id, double damping);
  void set_gravity_scale(BodyId id, double scale);
  void set_ground_friction(BodyId id, double coefficient);
  void set_filter(BodyId id, BodyFilter filter);
  /// A sensor cannot have one.
  void set_shadow(BodyId id, bool shadow);
  void set_listening(BodyId id, bool listening);

  /// A disabled body stays where it is, and nothing meets or finds it.
  bool enabled(BodyId id) const;
  void set_enabled(BodyId id, bool enabled);

  Vec2 position(BodyId id) const;
  /// Teleports. A kinematic body that goes only a short way, as in a tween, takes along what stands on it.
  void set_position(BodyId id, Vec2 position);
  double rotation(BodyId id) const;
  void set_rotation(BodyId id, double degrees);

  /// On a moving platform, the sideways part is relative to the platform. A static body refuses all but zero.
  Vec2 velocity(BodyId id) const;
  void set_velocity(BodyId id, Vec2 velocity);
  double angular_velocity(BodyId id) const;
  void set_angular_velocity(BodyId id, double degrees_a_second);

  /// Mass × pixels a second. `at` is a point in the world; away from the centre it also spins a body that may rotate.
  void apply_impulse(BodyId id, Vec2 impulse, std::optional<Vec2> at = {});
  /// Mass × pixels a second squared, during the next step.
  void apply_force(BodyId id, Vec2 force, std::optional<Vec2> at = {});
  /// Force × pixels, clockwise, during the next step.
  void apply_torque(BodyId id, double torque);

  /// Whether it stands on something no steeper than 60°. Without gravity, down is +y.
  bool grounded(BodyId id) const;
  bool asleep(BodyId id) const;

  /// Goes by `delta`, sliding along static and kinematic bodies and tiles, and returns the new position.
  /// What it bumps into is a touch of the next step.
  Vec2 move(BodyId id, Vec2 delta);
  /// The same for something that has no body.
  Vec2 move_point(Vec2 from, Vec2 delta, const QueryFilter& filter = {}) const;

  // Tiles

  /// A field of solid tiles, which lives until `remove_tiles`. Its `origin` is the top left corner of cell (0, 0).
  /// Of the options, only friction, bounce, filter and listening apply.
  SolidTiles& add_tiles(Vec2 origin, Vec2 cell_size, BodyOwner owner, const BodyOptions& options = {});
  void remove_tiles(const SolidTiles& tiles);

  // Joints

  /// At least one of the bodies must be dynamic, and neither a sensor.
  JointId add_joint(BodyId first, BodyId second, const JointOptions& options);
  void remove(JointId id);
  bool contains(JointId id) const;
  void set_motor(JointId id, double degrees_a_second, double torque);
  /// From the first body's anchor to the second's, in the world.
  Segment anchors(JointId id) const;

  // Queries

  /// The nearest hit. Passes through sensors and out of whatever it starts in.
  std::optional<RayHit> raycast(Vec2 from, Vec2 to, const QueryFilter& filter = {}) const;
  /// Tiles and static and kinematic bodies block the view, unless they are one-way or are bodies around either end.
  bool line_of_sight(Vec2 from, Vec2 to, const QueryFilter& filter = {}) const;
  /// What `line_of_sight` would consult between these points, as plain data.
  SightMap sight_map(std::span<const Vec2> viewers, std::span<const Vec2> targets, const QueryFilter& filter) const;
  /// Whether the point is inside a tile that is not one-way.
  bool in_solid_tile(Vec2 point) const;

  /// The owners of the bodies, sensors and tiles that are there, each once, in rising order.
  std::vector<BodyOwner> at_point(Vec2 point, const QueryFilter& filter = {}) const;
  std::vector<BodyOwner> in_circle(Vec2 center, double radius, const QueryFilter& filter = {}) const;
  std::vector<BodyOwner> in_box(Rect box, const QueryFilter& filter = {}) const;

  /// The sides of a body, in the world. A circle is a polygon here.
  std::vector<Segment> outline(BodyId id) const;
  /// Appends the sides of all tiles in `area`, one-way ones too.
  void tile_outlines(Rect area, std::vector<Segment>& out) const;
  /// Appends the clockwise sides of the bodies in `area` that cast shadows, and of its tiles that are not one-way.
  void occluders(Rect area, std::vector<Occluder>& out) const;

private:
  struct State;
  std::unique_ptr<State> state_;
};

} // namespace wisp
