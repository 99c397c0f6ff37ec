// A world's queries and its tick. scripting/lib/objects adds spawning and the filters.

#include "scripting/bindings/grids.hpp"
#include "scripting/bindings/handles.hpp"
#include "scripting/bindings/host.hpp"

namespace wisp::vm {

template <>
struct Choices<WorldKind> {
  static constexpr std::string_view what = "kind of world";
  static constexpr std::array<std::string_view, 2> names{"topdown", "side"};
};

namespace {

using Component = Class<NodeRef>;

mrb_value peers_of(mrb_state* mrb, const LiveWorld& world, const std::vector<ObjectId>& ids) {
  const mrb_value peers = mrb_ary_new_capa(mrb, std::ssize(ids));
  for (const ObjectId id : ids) mrb_ary_push(mrb, peers, mrb_ary_entry(world.entities, id.slot));
  return peers;
}

QueryFilter filter_of(LiveWorld& world, const Ignored& ignored) {
  return {~world.layer_bits(ignored.layers), ignored.owners};
}

void make_world(Call& call, mrb_value component, WorldKind kind) {
  const NodeRef& self = read<NodeRef>(call.argument(0));
  if (self.node->world) fail(Fault::state, "this component already has a world");
  const auto world = std::make_shared<LiveWorld>(kind, to_vec2(host_of(call.mrb).stage.canvas));
  world->peer = component;
  world->entities = mrb_ary_new(call.mrb);
  world->tilemap_peers = mrb_ary_new(call.mrb);
  for (const mrb_value kept : {world->peer, world->entities, world->tilemap_peers}) mrb_gc_register(call.mrb, kept);
  self.node->world = world;
}

void end_world(mrb_state* mrb, LiveWorld& world) {
  for (const ObjectId id : world.living()) world.destroy(id);
  world.end_tick(host_of(mrb).pictures);
  world.ended = true;
  for (const mrb_value kept : {world.peer, world.entities, world.tilemap_peers}) mrb_gc_unregister(mrb, kept);
}

/// For each touch: whether it began, who listens, the other, the normal, the point and the two velocities.
mrb_value take_touches(mrb_state* mrb, LiveWorld& world) {
  const mrb_value touches = mrb_ary_new(mrb);
  const int arena = mrb_gc_arena_save(mrb);
  for (const Touch& touch : world.physics.take_touches()) {
    mrb_ary_push(mrb, touches,
                 list(mrb, touch.began, world.peer_of(touch.self), world.peer_of(touch.other), touch.normal,
                      touch.point, touch.velocity, touch.other_velocity));
    mrb_gc_arena_restore(mrb, arena);
  }
  return touches;
}

void bind_tick(Module& library) {
  library.function("make_world", "", {arg("component"), arg("kind")},
                   [](Call& call, mrb_value component, WorldKind kind) { make_world(call, component, kind); });
  library.function("end_world", "", {arg("world")},
                   [](Call& call, NodeRef& self) { end_world(call.mrb, *self.world()); });
  library.function("begin_tick", "", {arg("world")}, [](NodeRef& self) { self.world()->begin_tick(); });
  library.function("step", "", {arg("world")}, [](NodeRef& self) { self.world()->step(); });
  library.function("take_touches", "", {arg("world")},
                   [](Call& call, NodeRef& self) { return take_touches(call.mrb, *self.world()); });
  library.function("end_tick", "", {arg("world")}, [](Call& call, Host& host, NodeRef& self) {
    LiveWorld& world = *self.world();
    for (const ObjectId id : world.end_tick(host.pictures))
      mrb_ary_set(call.mrb, world.entities, id.slot, mrb_nil_value());
  });
  library.function("settle", "", {arg("world")}, [](NodeRef& self) { self.world()->settle(); });
}

void bind_searches(Module& library) {
  library.function("objects", "", {arg("world")},
                   [](Call& call, NodeRef& self) { return peers_of(call.mrb, *self.world(), self.world()->living()); });
  library.function("within", "", {arg("world"), arg("point"), arg("radius").range(0)},
                   [](Call& call, NodeRef& self, Vec2 point, double radius) {
                     return peers_of(call.mrb, *self.world(), self.world()->within(point, radius));
                   });
  library.function("objects_at", "", {arg("world"), arg("point")},
                   [](Call& call, Host& host, NodeRef& self, Vec2 point) {
                     return peers_of(call.mrb, *self.world(), self.world()->pick(point, host.pictures));
                   });
  library.function("raycast", "", {arg("world"), arg("from"), arg("to"), arg("ignore")},
                   [](Call& call, NodeRef& self, Vec2 from, Vec2 to, const Ignored& ignored) {
                     LiveWorld& world = *self.world();
                     const auto hit = world.physics.raycast(from, to, filter_of(world, ignored));
                     return hit ? list(call.mrb, world.peer_of(hit->owner), hit->point, hit->normal) : mrb_nil_value();
                   });
}

void declare_queries(Component& world) {
  world.method(
      "line_of_sight?", "Whether no solid tile and no static or kinematic body lies between two points or objects.",
      {arg("from"), arg("to"), key("ignore")}, [](LiveWorld& self, Spot from, Spot to, const Ignored& ignored) {
        return self.physics.line_of_sight(from.point, to.point, filter_of(self, ignored));
      });
  world.method("light_at", "How bright a point is, with shadows, from 0 to 1.", {arg("point")},
               [](LiveWorld& self, Call& call, Spot spot) {
                 const auto* object = unwrap<EntityRef>(call.argument(0).value);
                 return self.light_at(spot.point, object != nullptr ? object->id : ObjectId{});
               });
  world.method("path", "The centres of the cells to walk through, around solid tiles; nil if there is no way.",
               {arg("from"), arg("to"), key("algorithm").or_else("a_star"), key("diagonal").or_else(false)},
               [](LiveWorld& self, Spot from, Spot to, PathAlgorithm algorithm, bool diagonal) {
                 return self.path(from.point, to.point, {algorithm, diagonal});
               });
}

} // namespace

void bind_world(Interpreter& ruby) {
  Component world(ruby, "Wisp::World", "What `world` adds: objects, tiles and lights, seen through a camera.",
                  "Wisp::Box");
  world.method("kind", "A :topdown world draws objects of the same z by y; a :side world by z alone.", {},
               [](LiveWorld& self) { return self.kind(); });
  world.property(
      arg("gravity"), "Pixels a second squared. A number pulls down.",
      [](LiveWorld& self) { return self.physics.gravity(); },
      [](LiveWorld& self, Call& call, Pair pull) {
        const bool is_number = mrb_float_p(call.argument(0).value) || mrb_integer_p(call.argument(0).value);
        self.physics.set_gravity({is_number ? 0 : pull.value.x, pull.value.y});
      });
  world.property(
      arg("ambient"), "The light where no lamp shines. Without it, the world is fully lit.",
      [](LiveWorld& self) { return self.ambient; },
      [](LiveWorld& self, std::optional<Color> color) { self.ambient = color; });
  declare_queries(world);

  Module library = native(ruby);
  bind_tick(library);
  bind_searches(library);
}

} // namespace wisp::vm
