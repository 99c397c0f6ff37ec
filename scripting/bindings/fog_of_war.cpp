#include "scripting/bindings/handles.hpp"

namespace wisp::vm {

struct FogRef {
  WorldPointer world;
};
WISP_WRAPS(FogRef, "Wisp::FogOfWar");

/// The fog of a world that is running.
struct Fog {
  LiveWorld& world;
  FogOfWar& cells;

  static Fog of(const FogRef& reference) {
    LiveWorld& live = running(reference.world);
    if (!live.fog_of_war) fail(Fault::state, "this fog of war has been removed");
    return {live, *live.fog_of_war};
  }

  void look() const { cells.look(world.objects, world.physics); }
};

template <>
struct Receiver<FogRef, Fog> {
  static Fog from(Call& call) { return Fog::of(Receiver<FogRef, FogRef>::from(call)); }
};

template <>
struct Receiver<FogRef, FogOfWar> {
  static FogOfWar& from(Call& call) { return Receiver<FogRef, Fog>::from(call).cells; }
};

namespace {

using Numbers = std::vector<std::int64_t>;

/// For each block: its column, its row, and the low and the high half of its bits.
constexpr std::size_t numbers_a_block = 4;
constexpr int half = 32;

Numbers numbers_of(const FogOfWar::Cells& cells) {
  Numbers numbers;
  for (const auto& [block, bits] : cells) {
    numbers.insert(numbers.end(),
                   {block.x, block.y, static_cast<std::uint32_t>(bits), static_cast<std::uint32_t>(bits >> half)});
  }
  return numbers;
}

FogOfWar::Cells cells_of(const Numbers& numbers) {
  if (numbers.size() % numbers_a_block != 0) fail(Fault::file, "the saved fog of war is damaged");
  FogOfWar::Cells cells;
  for (std::size_t at = 0; at < numbers.size(); at += numbers_a_block) {
    cells[{static_cast<int>(numbers[at]), static_cast<int>(numbers[at + 1])}] =
        static_cast<std::uint32_t>(numbers[at + 2]) | static_cast<std::uint64_t>(numbers[at + 3]) << half;
  }
  return cells;
}

void declare_fog(Class<FogRef>& fog) {
  fog.field<&FogOfWar::color>(arg("color"), "Black at first.");
  fog.field<&FogOfWar::dim>(arg("dim").range(0, 1), "How thick it is over what was seen before. 0.6 at first.");
  fog.command("watch", "From now on, it lifts wherever this object can see.",
              {arg("object"), key("radius").or_else(100).range(0)}, [](Fog self, Present object, double radius) {
                if (&object.world != &self.world) fail(Fault::argument, "a watcher must be in the fog's own world");
                self.cells.watch(object.id, radius);
              });
  fog.command("unwatch", "The object no longer lifts it.", {arg("object")}, [](Fog self, EntityRef& object) {
    if (object.world.get() == &self.world) self.cells.unwatch(object.id);
  });
  fog.method("visible?", "Whether a watcher saw this point or object as the last frame ended.", {arg("point")},
             [](Fog self, Spot spot) { return self.cells.is_visible(spot.point); });
  fog.method("explored?", "Whether this point has ever been seen.", {arg("point")},
             [](Fog self, Spot spot) { return self.cells.is_explored(spot.point); });
  fog.command("explore", "Remembers a circle as seen, through walls, as a map would.",
              {arg("center"), arg("radius").range(0)},
              [](Fog self, Spot center, double radius) { self.cells.explore(center.point, radius); });
  fog.command("forget", "Covers all that is not in view again.", {}, [](Fog self) {
    self.cells.set_explored({});
    self.look();
  });
  fog.method("alive?", "False once it is removed.", {},
             [](FogRef& self) { return !self.world->ended && self.world->fog_of_war.has_value(); });
  fog.command("remove", "Lifts it for good.", {}, [](FogRef& self) { self.world->fog_of_war.reset(); });
}

} // namespace

void bind_fog_of_war(Interpreter& ruby) {
  constexpr double greatest_cell = 10'000;
  Class<FogRef> fog(ruby, "What `fog_of_war` adds: it hides what no watcher has seen, and dims what none sees now.");
  declare_fog(fog);

  Module library = native(ruby);
  library
      .function("fog_of_war", "", {arg("world"), key("cell").range(1, greatest_cell), key("origin")},
                [](NodeRef& self, Pair cell, Vec2 origin) {
                  self.world()->fog_of_war.emplace(origin, cell.value);
                  return FogRef{self.world()};
                })
      .changes_game = true;
  library.function("fog_watchers", "", {arg("fog")}, [](Call& call, FogRef& self) {
    const mrb_value pairs = mrb_ary_new(call.mrb);
    for (const auto& [object, radius] : Fog::of(self).cells.watchers()) {
      if (!self.world->is_alive(object)) continue;
      mrb_ary_push(call.mrb, pairs, list(call.mrb, self.world->peer_of(World::owner_of(object)), radius));
    }
    return pairs;
  });
  library.function("explored_cells", "", {arg("fog")},
                   [](FogRef& self) { return numbers_of(Fog::of(self).cells.explored()); });
  library.function("restore_explored_cells", "", {arg("fog"), arg("numbers")},
                   [](FogRef& self, const Numbers& numbers) {
                     // Looking marks cells as explored, so it comes first.
                     Fog::of(self).look();
                     Fog::of(self).cells.set_explored(cells_of(numbers));
                   });
}

} // namespace wisp::vm
