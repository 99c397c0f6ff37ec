// An object's place and motion. scripting/lib/objects adds its verbs, tags, events and timers.

#include "scripting/bindings/handles.hpp"
#include "scripting/bindings/host.hpp"

namespace wisp::vm {
namespace {

using Entity = Class<EntityRef>;

template <auto member, class Value>
void change_pose(const Present& self, Value value) {
  Pose pose = self.pose();
  pose.*member = value;
  self.world.set_pose(self.id, pose);
}

void declare_place(Entity& entity) {
  entity.property(
      arg("position"), "Its centre. Setting it teleports.", [](Present self) { return self.position(); },
      [](Present self, Vec2 position) { self.world.set_position(self.id, position); });
  entity.property(
      arg("x"), "The first part of its position.", [](Present self) { return self.position().x; },
      [](Present self, double x) {
        self.world.set_position(self.id, {x, self.position().y});
      });
  entity.property(
      arg("y"), "The second.", [](Present self) { return self.position().y; },
      [](Present self, double y) {
        self.world.set_position(self.id, {self.position().x, y});
      });
  entity.property(
      arg("rotation"), "Degrees clockwise.", [](Present self) { return self.pose().rotation; },
      [](Present self, double degrees) { change_pose<&Pose::rotation>(self, degrees); });
  entity.property(
      arg("scale"), "Of its picture, not of its body.", [](Present self) { return self.pose().scale; },
      [](Present self, Pair scale) { change_pose<&Pose::scale>(self, scale.value); });
  entity.property(
      arg("z"), "A greater z is drawn in front.", [](Present self) { return self.pose().z; },
      [](Present self, double z) { change_pose<&Pose::z>(self, z); });
  entity.property(
      arg("alpha"), "From 0, unseen, to 1.", [](Present self) { return self.pose().alpha; },
      [](Present self, double alpha) { change_pose<&Pose::alpha>(self, std::clamp(alpha, 0.0, 1.0)); });
  entity.property(
      arg("visible"), "Whether its sprites, shapes and lights are drawn.",
      [](Present self) { return self.pose().visible; },
      [](Present self, bool visible) { change_pose<&Pose::visible>(self, visible); });
}

void declare_motion(Entity& entity) {
  entity.property(
      arg("velocity"), "Pixels a second. The engine moves it, with or without a body.",
      [](Present self) { return self.world.velocity(self.id); },
      [](Present self, Vec2 velocity) { self.world.set_velocity(self.id, velocity); });
  entity.property(
      arg("vx"), "The first part of its velocity.", [](Present self) { return self.world.velocity(self.id).x; },
      [](Present self, double vx) {
        self.world.set_velocity(self.id, {vx, self.world.velocity(self.id).y});
      });
  entity.property(
      arg("vy"), "The second.", [](Present self) { return self.world.velocity(self.id).y; },
      [](Present self, double vy) {
        self.world.set_velocity(self.id, {self.world.velocity(self.id).x, vy});
      });
  entity.command("move", "Goes so far at once, but stops at solids and slides along them.", {arg("by")},
                 [](Present self, Vec2 by) { self.world.move(self.id, by); });
  entity.command("bounce_within", "Turns back when its centre reaches the edge. Only without a body.", {arg("area")},
                 [](Present self, Rect area) { self.world.keep_within(self.id, Edge::bounce, area); });
  entity.command("wrap_within", "Comes back in at the other side. Only without a body.", {arg("area")},
                 [](Present self, Rect area) { self.world.keep_within(self.id, Edge::wrap, area); });
}

/// `blank` is an allocated entity that nothing has filled, or one whose object is gone.
void bring_to_life(Call& call, const WorldPointer& world, mrb_value blank, std::int64_t number, Vec2 at) {
  auto* used = unwrap<EntityRef>(blank);
  if (used == nullptr) check_blank(blank);
  if (used != nullptr && used->world->is_alive(used->id)) fail(Fault::state, "this object is already in a world");
  const EntityRef made{world, world->spawn(at), number, host_of(call.mrb).random.state(), at, game_line(call.mrb)};
  (used != nullptr ? *used : fill(call.mrb, blank, made)) = made;
  mrb_ary_set(call.mrb, world->entities, made.id.slot, blank);
}

/// Calls `visit` for the objects among a batch of an array's items.
template <class Visit>
void each_in_batch(mrb_value items, mrb_int first, mrb_int count, Visit visit) {
  for (mrb_int index = first; index < std::min(first + count, RARRAY_LEN(items)); ++index) {
    if (mrb_data_p(RARRAY_PTR(items)[index])) visit(*RDATA(RARRAY_PTR(items)[index]));
  }
}

void prefetch(const void* place) {
  __builtin_prefetch(place);
  asm volatile(""); // GCC takes a function that only prefetches for one that does nothing, and drops its calls
}

/// An update first waits for its object, then for that one's table of variables, then for the variables. This asks
/// the processor for each in turn, some batches before they are needed.
void fetch_ahead(mrb_value members, mrb_int next, mrb_int batch) {
  constexpr int cache_line = 64;
  static constexpr int most_bytes = 6 * cache_line;
  each_in_batch(members, next + batch * 2, batch, [](const RData& object) {
    prefetch(&object);
    prefetch(&object.data);
  });
  each_in_batch(members, next + batch, batch, [](const RData& object) {
    prefetch(object.iv);
    prefetch(object.data);
  });
  each_in_batch(members, next, batch, [](const RData& object) {
    if (object.iv == nullptr) return;
    const int bytes = std::min(object.iv->alloc * static_cast<int>(sizeof(mrb_value) + sizeof(mrb_sym)), most_bytes);
    for (int offset = 0; offset < bytes + cache_line; offset += cache_line)
      prefetch(reinterpret_cast<const char*>(object.iv->ptr) + offset);
  });
}

void bind_lifetime(Module& library) {
  library
      .function("spawn", "", {arg("world"), arg("blank"), arg("id"), arg("at")},
                [](Call& call, NodeRef& world, mrb_value blank, std::int64_t number, Vec2 at) {
                  bring_to_life(call, world.world(), blank, number, at);
                })
      .changes_game = true;
  library.function("destroy", "", {arg("object")}, [](Present self) { self.world.destroy(self.id); }).changes_game =
      true;
  library.function("attach", "", {arg("child"), arg("parent")}, [](Present child, Present parent) {
    if (&child.world != &parent.world) fail(Fault::argument, "spawn: the parent must be in the same world");
    child.world.attach(child.id, parent.id);
  });
  // A save may refer to an unnamed prefab before the place in the source that gives it a class has run.
  library.function("reclass", "", {arg("blank"), arg("prefab")}, [](Call& call, mrb_value blank, mrb_value prefab) {
    if (!mrb_data_p(blank) || !mrb_class_p(prefab) || MRB_INSTANCE_TT(mrb_class_ptr(prefab)) != MRB_TT_CDATA) {
      fail(Fault::type, "only an object can be given a prefab");
    }
    mrb_basic_ptr(blank)->c = mrb_class_ptr(prefab);
    mrb_write_barrier(call.mrb, mrb_basic_ptr(blank));
  });
  library.function("attachment", "", {arg("child")}, [](Call& call, Present child) {
    const auto* held = child.world.attachment(child.id);
    return held != nullptr ? list(call.mrb, held->offset, held->parent_rotation) : mrb_nil_value();
  });
  library.function("set_attachment", "", {arg("child"), arg("offset"), arg("parent_rotation")},
                   [](Present child, Vec2 offset, double parent_rotation) {
                     if (auto* held = child.world.attachment(child.id)) {
                       held->offset = offset;
                       held->parent_rotation = parent_rotation;
                     }
                   });
  library.function("fetch_ahead", "", {arg("members"), arg("next").range(0, 1e9), arg("batch").range(0, 1000)},
                   [](mrb_value members, int next, int batch) {
                     if (mrb_array_p(members)) fetch_ahead(members, next, batch);
                   });
  library.function("renumber", "", {arg("object"), arg("id")},
                   [](EntityRef& self, std::int64_t number) { self.number = number; });
  library.function("listen", "", {arg("object")}, [](Present self) { self.world.set_listening(self.id, true); });
  library.function("seed_of", "", {arg("object")},
                   [](EntityRef& self) { return static_cast<std::int64_t>(self.seed); });
  library.function("birthplace", "", {arg("object")}, [](EntityRef& self) { return self.birthplace; });
  library.function("spawned_at", "", {arg("object")}, [](EntityRef& self) {
    const SourceLine at = self.spawned_at;
    return at.file == nullptr ? std::nullopt : std::optional(fmt::format("{}:{}", at.file, at.line));
  });
}

} // namespace

void bind_entity(Interpreter& ruby) {
  Entity entity(ruby, "An object of a world. Make one with `spawn`.");
  entity.method("alive?", "False as soon as it is destroyed.", {}, [](Call& call) {
    const auto* self = unwrap<EntityRef>(call.self);
    return self != nullptr && self->world->is_alive(self->id);
  });
  entity.method("id", "A number that no other object has, and that a saved game keeps.", {}, [](Call& call) {
    const auto* self = unwrap<EntityRef>(call.self);
    return self != nullptr ? std::optional(self->number) : std::nullopt;
  });
  entity.method("world", "The world that it is in.", {}, [](Call& call) {
    const auto* self = unwrap<EntityRef>(call.self);
    if (self == nullptr) reject_gone(call.mrb, call.self);
    return running(self->world).peer;
  });
  declare_place(entity);
  declare_motion(entity);
  Module library = native(ruby);
  bind_lifetime(library);
}

} // namespace wisp::vm
