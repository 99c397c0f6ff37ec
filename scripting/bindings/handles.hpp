// What Ruby objects hold of the engine. Each keeps its target's memory alive, and raises once the target is gone.
#pragma once

#include "engine/scene/node.hpp"
#include "engine/world/world.hpp"
#include "scripting/bindings/binding.hpp"

namespace wisp::vm {

/// A world, with the Ruby objects that stand for it and its contents. They are kept from the collector until it ends.
struct LiveWorld : World {
  using World::World;

  mrb_value peer = mrb_nil_value();
  mrb_value entities = mrb_nil_value();      ///< an array, by slot
  mrb_value tilemap_peers = mrb_nil_value(); ///< an array, by index
  std::vector<std::string> layer_names{"default", "tiles"};
  bool ended = false;

  /// A name gets its bit when it is first used.
  std::uint64_t layer_bits(const std::vector<Name>& names);
  /// The entity or the tilemap, or nil.
  mrb_value peer_of(BodyOwner owner) const;
};

using WorldPointer = std::shared_ptr<LiveWorld>;

/// Throws if it has ended.
LiveWorld& running(const WorldPointer& world);

struct NodeRef {
  std::shared_ptr<Node> node;

  /// Throws unless it is a world that is running.
  WorldPointer world() const;
};
WISP_WRAPS(NodeRef, "Wisp::Component");

struct EntityRef {
  WorldPointer world;
  ObjectId id;
  std::int64_t number = 0; ///< its stable id
  std::uint64_t seed = 0;  ///< the state of the game's generator as it was spawned
  Vec2 birthplace;
  SourceLine spawned_at;
};
WISP_WRAPS(EntityRef, "Entity");

/// An entity that can still be read.
struct Present {
  LiveWorld& world;
  ObjectId id;

  Pose pose() const { return world.objects.pose(id.slot); }
  Vec2 position() const { return world.objects.position(id.slot); }
};

[[noreturn]] void reject_gone(mrb_state* mrb, mrb_value entity);

inline Present present(mrb_state* mrb, mrb_value entity) {
  const auto* self = unwrap<EntityRef>(entity);
  if (self == nullptr || !self->world->objects.holds(self->id)) reject_gone(mrb, entity);
  return {*self->world, self->id};
}

template <>
struct Receiver<EntityRef, Present> {
  static Present from(Call& call) { return present(call.mrb, call.self); }
};

template <>
struct Convert<Present> {
  static std::string type() { return "Entity"; }
  static Present from(const Argument& given);
};

template <>
struct Receiver<NodeRef, Node> {
  static Node& from(Call& call) { return *Receiver<NodeRef, NodeRef>::from(call).node; }
};

template <>
struct Receiver<NodeRef, LiveWorld> {
  static LiveWorld& from(Call& call) { return *Receiver<NodeRef, NodeRef>::from(call).world(); }
};

/// A point, or the position of an object.
struct Spot {
  Vec2 point;
};

template <>
struct Convert<Spot> {
  static std::string type() { return "Vec2, Entity"; }
  static Spot from(const Argument& given) {
    return {mrb_data_p(given.value) ? read<Present>(given).position() : read<Vec2>(given)};
  }
};

/// Layers by name, and objects.
struct Ignored {
  std::vector<Name> layers;
  std::vector<BodyOwner> owners;
};

template <>
struct Convert<Ignored> {
  static std::string type() { return "Symbol, Entity, Array, nil"; }
  static Ignored from(const Argument& given);
};

template <>
inline constexpr bool detail::may_be_absent<Ignored> = true;

struct TilemapRef {
  WorldPointer world;
  std::size_t index = 0;
};
WISP_WRAPS(TilemapRef, "Wisp::Tilemap");

} // namespace wisp::vm
