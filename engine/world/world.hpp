// Objects, tiles, lights and a camera. One tick is:
//
//   world.begin_tick();
//   ...scripts move, spawn and destroy...
//   world.step();
//   ...scripts hear of world.physics.take_touches()...
//   world.end_tick();
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/grid/path.hpp"
#include "engine/render/effect.hpp"
#include "engine/world/camera.hpp"
#include "engine/world/fog_of_war.hpp"
#include "engine/world/lamps.hpp"
#include "engine/world/motion.hpp"
#include "engine/world/particles.hpp"
#include "engine/world/tilemap.hpp"
#include "engine/world/visuals.hpp"

namespace wisp {

enum class WorldKind : std::uint8_t {
  topdown, ///< objects of the same z are drawn by y
  side,    ///< by z alone
};

/// Every ObjectId given to it must be one that `objects` holds.
class World {
public:
  static constexpr std::size_t most_tilemaps = 256;

  World(WorldKind kind, Vec2 view_size, Vec2 gravity = {}) : camera(view_size), physics(gravity), kind_(kind) {}

  Objects objects;
  Visuals visuals;
  Lamps lamps;
  Particles particles;
  Camera camera;
  Physics physics;
  std::optional<Color> ambient; ///< without it the world is fully lit, and its lights only brighten it
  std::vector<std::shared_ptr<Effect>> effects;
  std::optional<FogOfWar> fog_of_war;

  WorldKind kind() const { return kind_; }
  std::int64_t ticks() const { return ticks_; }

  ObjectId spawn(Vec2 position);
  /// It leaves the physics at once and can be read until `end_tick`. May be called twice.
  void destroy(ObjectId id);
  bool is_alive(ObjectId id) const { return objects.holds(id) && !details_[id.slot].destroyed; }
  /// The living objects whose centre is in the circle, oldest first.
  std::vector<ObjectId> within(Vec2 center, double radius) const;
  /// Oldest first.
  std::vector<ObjectId> living() const;

  /// Teleports.
  void set_position(ObjectId id, Vec2 position) {
    objects.place(id.slot, position);
    if (details_[id.slot].body || details_[id.slot].attached) [[unlikely]] {
      follow_teleport(id);
    }
  }
  /// Stops at solids, and slides along them.
  void move(ObjectId id, Vec2 delta);
  void set_pose(ObjectId id, const Pose& pose);
  Vec2 velocity(ObjectId id) const;
  void set_velocity(ObjectId id, Vec2 velocity);
  void keep_within(ObjectId id, Edge edge, Rect area);
  /// From now on `child` keeps its place in the coordinates of `parent`, which must be the older.
  void attach(ObjectId child, ObjectId parent);

  struct Attachment {
    ObjectId child;
    ObjectId parent;
    Vec2 offset;
    double parent_rotation = 0; ///< as it was when the child last followed
  };

  /// Null for an object without a parent.
  Attachment* attachment(ObjectId child) {
    return details_[child.slot].attached ? &attachments_.at(details_[child.slot].age) : nullptr;
  }

  /// Replaces any body that it has.
  void add_body(ObjectId id, BodyOptions options);
  void remove_body(ObjectId id);
  /// Names nothing if it has none.
  BodyId body(ObjectId id) const { return details_[id.slot].body; }
  /// Whether the touches of its body, or of one that it gets later, are reported.
  void set_listening(ObjectId id, bool listening);

  /// The physics knows an object and a tilemap by these numbers.
  static BodyOwner owner_of(ObjectId id) { return BodyOwner{id.generation} << 32 | id.slot; }
  static ObjectId object_of(BodyOwner owner) {
    return {static_cast<std::uint32_t>(owner), static_cast<std::uint32_t>(owner >> 32)};
  }
  static bool is_tilemap(BodyOwner owner) { return owner < most_tilemaps; }

  /// Its owner in the physics is its index. Of `surface`, friction, bounce and filter apply.
  std::size_t add_tilemap(TilemapPlan plan, Vec2 origin = {}, const BodyOptions& surface = {});
  const std::vector<std::unique_ptr<Tilemap>>& tilemaps() const { return tilemaps_; }

  /// How bright a point is, with shadows: 0 is black and 1 is full light. `at` is not in its own shadow.
  double light_at(Vec2 point, ObjectId at = {}) const;
  /// The centres of the cells to walk through, around the solid tiles of the first tilemap that has any.
  std::optional<std::vector<Vec2>> path(Vec2 from, Vec2 to, const PathOptions& options = {}) const;
  /// The living objects with a sprite or shape at the point, front first.
  std::vector<ObjectId> pick(Vec2 point, const Pictures& pictures);

  /// From a visual's own coordinates to the world's, with its object at `position`.
  Affine visual_transform(const DrawEntry& entry, Vec2 position) const;

  void begin_tick();
  void step();
  /// Returns the objects that are gone for good.
  std::vector<ObjectId> end_tick(const Pictures& pictures);
  /// Draws everything where it is now, without a slide: for a world that was just set up or restored.
  void settle() {
    begin_tick();
    born_.clear();
  }

private:
  struct Details {
    BodyId body;
    std::uint32_t age = 0;
    bool destroyed = true;
    bool listening = false;
    bool attached = false;
  };

  void follow_teleport(ObjectId id);
  void carry_children();
  void sort_by_age(std::vector<ObjectId>& ids) const;

  WorldKind kind_;
  std::vector<Details> details_; ///< by slot
  Pool<Motion> motions_;
  std::map<std::uint32_t, Attachment> attachments_; ///< by the child's age, so that parents move first
  std::vector<std::unique_ptr<Tilemap>> tilemaps_;
  std::vector<ObjectId> born_;
  std::vector<ObjectId> destroyed_;
  std::uint32_t spawned_ = 0;
  std::int64_t ticks_ = 0;
  bool stepped_ = false; ///< a paused world ends ticks that it has not stepped
};

} // namespace wisp
