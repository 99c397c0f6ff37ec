#include "scripting/bindings/tiles.hpp"

#include "scripting/bindings/grids.hpp"
#include "scripting/bindings/host.hpp"
#include "scripting/bindings/pictures.hpp"

namespace wisp::vm {

template <>
struct Choices<AutotileLayout> {
  static constexpr std::string_view what = "layout";
  static constexpr auto names = autotile_layout_names;
};

namespace {

TileShape shape_of(bool solid, bool one_way) {
  if (one_way) return one_way_tile;
  return solid ? full_tile : no_tile;
}

} // namespace

void declare_tiles(Interpreter& ruby) {
  const Class<TileRecipe> recipe(ruby, "What `tile` and `autotile` give, for the `tiles:` of a tilemap.");
  Module kernel(ruby, "Kernel", "");
  kernel.method("tile", "A tile of a sheet. Given several, each cell picks one, or with `fps` they are an animation.",
                {arg("picture"), arg("index").or_else(0), key("size"), key("solid").or_else(false),
                 key("one_way").or_else(false), key("fps").or_else(0).range(0, 1000)},
                [](Host& host, PictureId picture, const Some<int>& indices, std::optional<Pair> size, bool solid,
                   bool one_way, double fps) {
                  TileRecipe made{{.fps = fps, .shape = shape_of(solid, one_way)},
                                  size ? frame_size(*size) : host.pictures.size(picture)};
                  for (const int index : indices)
                    made.kind.regions.push_back(frame_of(host.pictures, picture, made.size, index));
                  return made;
                });
  kernel.method(
      "autotile",
      "A sheet from which each cell picks the tile that suits its neighbours. `variants` sheets lie one below "
      "another. It joins its own value, those in `joins`, and with `outside` the edge of the map.",
      {arg("picture"), key("size"), key("layout").or_else("blob47"), key("solid").or_else(false),
       key("variants").or_else(1).range(1, 1000), key("joins"), key("outside").or_else(false)},
      [](Host& host, PictureId picture, Pair size, AutotileLayout layout, bool solid, int variants,
         const Some<int>& joins, bool outside) {
        TileRecipe made{{.layout = layout, .joins = joins, .joins_outside = outside, .shape = shape_of(solid, false)},
                        frame_size(size)};
        const int count = autotile_count(layout);
        const int columns = std::max(1, host.pictures.size(picture).x / made.size.x);
        const int stride = (count + columns - 1) / columns * columns;
        for (int index = 0; index < count * variants; ++index) {
          made.kind.regions.push_back(
              frame_of(host.pictures, picture, made.size, index / count * stride + index % count));
        }
        return made;
      });
}

bool is_grid(mrb_value source) { return unwrap<Grid>(source) != nullptr; }

TilemapPlan plan_grid(mrb_value source, const Tiles& tiles, std::optional<Pair> size) {
  std::map<TileValue, TileKind> kinds;
  std::optional<Cell> cell = size ? std::optional(frame_size(*size)) : std::nullopt;
  for (const auto& [value, recipe] : tiles) {
    kinds[value] = recipe ? recipe->kind : TileKind{};
    if (recipe && !cell) cell = recipe->size;
  }
  if (!cell) fail(Fault::argument, "tilemap: tiles must have at least one tile");
  return TilemapPlan::from(*unwrap<Grid>(source), *cell, std::move(kinds));
}

} // namespace wisp::vm
