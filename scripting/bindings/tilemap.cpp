#include "engine/formats/ldtk.hpp"
#include "engine/world/tiled_plan.hpp"
#include "scripting/bindings/handles.hpp"
#include "scripting/bindings/host.hpp"
#include "scripting/bindings/pictures.hpp"
#include "scripting/bindings/tiled_objects.hpp"
#include "scripting/bindings/tiles.hpp"

namespace wisp::vm {

template <>
struct Receiver<TilemapRef, Tilemap> {
  static Tilemap& from(Call& call) {
    const TilemapRef& self = Receiver<TilemapRef, TilemapRef>::from(call);
    return *running(self.world).tilemaps().at(self.index);
  }
};

namespace {

mrb_value add_tilemap(Call& call, const WorldPointer& world, TilemapPlan plan, Vec2 at, double z,
                      const BodyOptions& surface) {
  for (TileLayer& layer : plan.layers) layer.z += z;
  const std::size_t index = world->add_tilemap(std::move(plan), at, surface);
  const mrb_value made = wrap(call.mrb, TilemapRef{world, index});
  mrb_ary_set(call.mrb, world->tilemap_peers, static_cast<mrb_int>(index), made);
  return made;
}

std::shared_ptr<const TiledMap> load_map(const Host& host, const std::string& name, const std::optional<Name>& level) {
  if (name.ends_with(".ldtk")) {
    return std::make_shared<TiledMap>(load_ldtk(host.files, name, level ? std::optional(level->text) : std::nullopt));
  }
  if (level) fail(Fault::argument, "level: is for an LDtk project, whose name ends in .ldtk");
  return std::make_shared<TiledMap>(load_tiled(host.files, name));
}

/// The physics and the pictures refuse what is unfit in a map too, and do not know which file it came from.
mrb_value naming_map(const std::string& name, const std::function<mrb_value()>& build) {
  try {
    return build();
  } catch (const Error& error) {
    const std::string_view message = error.what();
    if (message.find(std::filesystem::path(name).filename().string()) != std::string_view::npos) throw;
    fail(error.fault(), "{}: {}", name, message);
  }
}

/// Returns the tilemap, and what else its file holds.
void bind_verb(Module& library) {
  library
      .function("tilemap", "",
                {arg("world"), arg("source"), key("tiles"), key("size"), key("at"), key("z").or_else(0),
                 key("spawn").or_else(false), key("friction").or_else(BodyOptions{}.friction), key("bounce").or_else(0),
                 key("layer").or_else("tiles"), key("level"), key("solid")},
                [](Call& call, Host& host, NodeRef& owner, mrb_value source, const std::optional<Tiles>& tiles,
                   std::optional<Pair> size, std::optional<Vec2> at, double z, bool spawning, double friction,
                   double bounce, const Some<Name>& layers, const std::optional<Name>& level, const Some<Name>& solid) {
                  const WorldPointer world = owner.world();
                  const Vec2 origin = at.value_or(Vec2{});
                  const BodyOptions surface{
                      .friction = friction, .bounce = bounce, .filter = {.layers = world->layer_bits(layers)}};
                  if (is_grid(source)) {
                    if (!tiles) fail(Fault::argument, "a tilemap of a Grid needs tiles: {{ 0 => tile(...), ... }}");
                    if (spawning || level || !solid.empty())
                      fail(Fault::argument, "spawn:, level: and solid: are for a map from Tiled or LDtk, not a Grid");
                    return list(call.mrb, add_tilemap(call, world, plan_grid(source, *tiles, size), origin, z, surface),
                                mrb_hash_new(call.mrb));
                  }
                  if (!mrb_string_p(source)) call.argument(1).reject("a Grid, or the name of a map from Tiled or LDtk");
                  if (tiles || size)
                    fail(Fault::argument, "a map from an editor has its own tiles, so it takes no tiles: or size:");
                  const auto map = load_map(host, read<std::string>(call.argument(1)), level);
                  std::vector<std::string> solid_names;
                  for (const Name& name : solid) solid_names.push_back(name.text);
                  const mrb_value made = naming_map(read<std::string>(call.argument(1)), [&] {
                    return add_tilemap(call, world, plan_tiled(map, host.pictures, spawning, solid_names), origin, z,
                                       surface);
                  });
                  return list(call.mrb, made, map_details(call.mrb, *map, origin));
                })
      .changes_game = true;
  library.function("tile_edits", "", {arg("tilemap")}, [](TilemapRef& self) {
    std::vector<std::vector<int>> edits;
    const Tilemap& map = *running(self.world).tilemaps().at(self.index);
    for (const auto& [place, original] : map.originals()) {
      edits.push_back(
          {static_cast<int>(place.first), place.second.x, place.second.y, map.at(place.first, place.second)});
    }
    return edits;
  });
  library.function("restore_tiles", "", {arg("tilemap"), arg("edits")},
                   [](TilemapRef& self, const std::vector<std::vector<std::int64_t>>& edits) {
                     Tilemap& map = *running(self.world).tilemaps().at(self.index);
                     map.undo_edits();
                     for (const auto& edit : edits) {
                       map.set(static_cast<std::size_t>(edit.at(0)),
                               {static_cast<int>(edit.at(1)), static_cast<int>(edit.at(2))},
                               static_cast<TileValue>(edit.at(3)));
                     }
                   });
}

std::size_t layer_of(const Tilemap& map, const std::optional<Name>& name) {
  return name ? map.layer_named(name->text) : map.plan().main_layer;
}

std::optional<int> value_at(const Tilemap& map, std::size_t layer, Cell cell) {
  const TileValue value = map.at(layer, cell);
  return value == empty_cell ? std::nullopt : std::optional(map.plan().art->plain(value));
}

} // namespace

void bind_tilemap(Interpreter& ruby) {
  declare_tiles(ruby);
  declare_chunks(ruby);
  Class<TilemapRef> map(ruby,
                        "What `tilemap` adds to a world. In a Tiled map, a cell's value is its tile's global id.");
  map.method("[]", "The value in a cell of the first layer, or of one by name; nil if it is empty.",
             {arg("x"), arg("y"), arg("layer")}, [](Tilemap& self, int x, int y, const std::optional<Name>& layer) {
               return value_at(self, layer_of(self, layer), {x, y});
             });
  map.command(
      "[]=", "Changes a cell of the first layer, anywhere; nil empties it. Its neighbours and its collider follow.",
      {arg("x"), arg("y"), arg("value")}, [](Tilemap& self, int x, int y, std::optional<int> value) {
        self.set(self.plan().main_layer, {x, y}, value.value_or(empty_cell));
      });
  map.command("set", "The same, in a layer by name.", {arg("cell"), arg("value"), key("layer")},
              [](Tilemap& self, Cell cell, std::optional<int> value, const std::optional<Name>& layer) {
                self.set(layer_of(self, layer), cell, value.value_or(empty_cell));
              });
  map.method("cell_at", "The cell that holds a point or an object.", {arg("point")},
             [](Tilemap& self, Spot spot) { return self.cell_at(spot.point); });
  map.method("center_of", "The middle of a cell, in the world.", {arg("cell")},
             [](Tilemap& self, Cell cell) { return self.center_of(cell); });
  map.method("solid?", "Whether any layer is solid in a cell.", {arg("cell")},
             [](Tilemap& self, Cell cell) { return self.is_solid(cell); });
  map.method("width", "In cells.", {}, [](Tilemap& self) { return self.plan().cells.width; });
  map.method("height", "In cells.", {}, [](Tilemap& self) { return self.plan().cells.height; });
  map.method("tile_size", "In pixels.", {}, [](Tilemap& self) { return to_vec2(self.plan().layout.cell_size); });
  map.method("bounds", "The rectangle that it covers, as for `camera.bounds`.", {},
             [](Tilemap& self) { return self.bounds(); });
  map.method("layers", "Their names, bottom first.", {}, [](Tilemap& self) {
    std::vector<std::string> names;
    for (const TileLayer& layer : self.plan().layers) names.push_back(layer.name);
    return names;
  });
  Module library = native(ruby);
  bind_verb(library);
}

} // namespace wisp::vm
