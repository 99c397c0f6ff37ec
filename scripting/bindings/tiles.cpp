#include "scripting/bindings/tiles.hpp"

#include "scripting/bindings/hexes.hpp"
#include "scripting/bindings/host.hpp"
#include "scripting/bindings/pictures.hpp"

namespace wisp::vm {

/// Those of AutotileLayout, then two for hexagons: a middle, and a picture to lay over it for each side.
enum class SheetLayout : std::uint8_t { edge16, corner16, blob47, hex_edges, hex_links };

template <>
struct Choices<SheetLayout> {
  static constexpr std::string_view what = "layout";
  static constexpr std::array<std::string_view, 5> names{"edge16", "corner16", "blob47", "hex_edges", "hex_links"};
};

namespace {

using Weights = std::optional<std::vector<double>>;
constexpr int most_frames_a_second = 1000;
constexpr int most_variants = 1000;
constexpr std::size_t most_levels = 32;

TileShape shape_of(bool solid, bool one_way) {
  if (one_way) return one_way_tile;
  return solid ? full_tile : no_tile;
}

std::vector<double> checked_weights(const Weights& weights, std::size_t variants, double fps) {
  if (!weights) return {};
  if (fps > 0) fail(Fault::argument, "weights: picks among variants, and with fps: they are an animation instead");
  if (weights->size() != variants) {
    fail(Fault::argument, "weights: needs a number for each of the {} variants, not {}", variants, weights->size());
  }
  if (std::ranges::count(*weights, 0) == std::ssize(*weights)) fail(Fault::argument, "weights: cannot all be 0");
  return *weights;
}

/// Sets of `count` frames. Each begins on a new row of the picture.
std::vector<RegionId> frames_of_sets(Pictures& pictures, PictureId picture, Cell size, int count, int sets) {
  const int columns = std::max(1, pictures.size(picture).x / size.x);
  const int stride = (count + columns - 1) / columns * columns;
  std::vector<RegionId> regions;
  for (int set = 0; set < sets; ++set) {
    for (int index = 0; index < count; ++index)
      regions.push_back(frame_of(pictures, picture, size, set * stride + index));
  }
  return regions;
}

std::vector<TileKind> hex_levels(const TileKind& common, const std::vector<RegionId>& regions, bool links) {
  std::vector<TileKind> levels(1 + hex_sides, common);
  for (std::size_t index = 0; index < regions.size(); ++index) {
    levels[index % levels.size()].regions.push_back(regions[index]);
  }
  for (int side = 0; side < hex_sides; ++side) levels[1 + side].hex = HexRule{side, links};
  return levels;
}

void check_fits(const TileKind& level, const Hexes* hexes) {
  const bool hexagons = hexes != nullptr;
  if (hexagons && level.layout) fail(Fault::argument, "a HexGrid's autotiles need the layout :hex_edges or :hex_links");
  if (!hexagons && level.hex) fail(Fault::argument, "the layouts :hex_edges and :hex_links are for a HexGrid");
  if (hexagons && hexes->grid.wraps() && level.shape != no_tile) {
    fail(Fault::argument, "hexagons that wrap cannot be solid. Keep things out of them with the costs of HexGrid#path");
  }
}

TileKind stack_of(const Some<TileRecipe>& recipes, const Hexes* hexes) {
  std::vector<TileKind> levels;
  for (const TileRecipe& recipe : recipes) levels.insert(levels.end(), recipe.levels.begin(), recipe.levels.end());
  for (const TileKind& level : levels) check_fits(level, hexes);
  if (levels.size() > most_levels) fail(Fault::limit, "a cell has at most {} pictures, one over another", most_levels);
  if (levels.empty()) return {};
  TileKind bottom = levels.front();
  bottom.above.assign(levels.begin() + 1, levels.end());
  return bottom;
}

} // namespace

void declare_tiles(Interpreter& ruby) {
  const Class<TileRecipe> recipe(ruby, "What `tile` and `autotile` give, for the `tiles:` of a tilemap.");
  Module kernel(ruby, "Kernel", "");
  kernel.method(
      "tile",
      "A tile of a sheet. Given several, each cell picks one, as often as `weights` says; or with `fps` they "
      "are an animation.",
      {arg("picture"), arg("index").or_else(0), key("size"), key("solid").or_else(false), key("one_way").or_else(false),
       key("fps").or_else(0).range(0, most_frames_a_second), key("weights").range(0)},
      [](Host& host, PictureId picture, const Some<int>& indices, std::optional<Pair> size, bool solid, bool one_way,
         double fps, const Weights& weights) {
        const Cell box = size ? frame_size(*size) : host.pictures.size(picture);
        TileKind kind{
            .fps = fps, .shape = shape_of(solid, one_way), .weights = checked_weights(weights, indices.size(), fps)};
        for (const int index : indices) kind.regions.push_back(frame_of(host.pictures, picture, box, index));
        return TileRecipe{{kind}, box};
      });
  kernel.method(
      "autotile",
      "A sheet from which each cell picks the tile that suits its neighbours. `variants` sheets lie one below another, "
      "picked by `weights` or animated by `fps`. It joins the values that have this autotile, those in `joins`, and "
      "with `outside` the edge of the map.",
      {arg("picture"), key("size"), key("layout").or_else("blob47"), key("solid").or_else(false),
       key("variants").or_else(1).range(1, most_variants), key("weights").range(0),
       key("fps").or_else(0).range(0, most_frames_a_second), key("joins"), key("outside").or_else(false)},
      [](Host& host, PictureId picture, Pair size, SheetLayout layout, bool solid, int variants, const Weights& weights,
         double fps, const Some<int>& joins, bool outside) {
        const Cell box = frame_size(size);
        TileKind kind{.fps = fps,
                      .joins = joins,
                      .joins_outside = outside,
                      .shape = shape_of(solid, false),
                      .weights = checked_weights(weights, static_cast<std::size_t>(variants), fps)};
        if (layout >= SheetLayout::hex_edges) {
          const std::vector<RegionId> regions = frames_of_sets(host.pictures, picture, box, 1 + hex_sides, variants);
          return TileRecipe{hex_levels(kind, regions, layout == SheetLayout::hex_links), box};
        }
        const auto squares = static_cast<AutotileLayout>(layout);
        kind.layout = squares;
        kind.regions = frames_of_sets(host.pictures, picture, box, autotile_count(squares), variants);
        return TileRecipe{{kind}, box};
      });
}

bool is_grid(mrb_value source) { return unwrap<Grid>(source) != nullptr || unwrap<Hexes>(source) != nullptr; }

TilemapPlan plan_grid(mrb_value source, const Tiles& tiles, std::optional<Pair> size) {
  const Hexes* hexes = unwrap<Hexes>(source);
  std::map<TileValue, TileKind> kinds;
  std::optional<Cell> cell = size ? std::optional(frame_size(*size)) : std::nullopt;
  int longest_side = 1;
  for (const auto& [value, recipes] : tiles) {
    kinds[value] = stack_of(recipes, hexes);
    if (!recipes.empty() && !cell) cell = recipes.front().size;
    for (const TileRecipe& recipe : recipes) longest_side = std::max({longest_side, recipe.size.x, recipe.size.y});
  }
  if (!cell) fail(Fault::argument, "tilemap: tiles must have at least one tile");
  if (hexes == nullptr) return TilemapPlan::from(*unwrap<Grid>(source), *cell, std::move(kinds));

  if (size) fail(Fault::argument, "tilemap: a HexGrid has its own size. Give size: to HexGrid.new instead");
  const Grid& values = hexes->grid.values();
  TilemapPlan plan = TilemapPlan::from(values, hexes->layout,
                                       std::make_unique<KeyedArt>(std::move(kinds), hexes->layout, longest_side / 2.0));
  if (hexes->grid.wraps()) plan.layers.front().wrap_columns = values.width();
  return plan;
}

} // namespace wisp::vm
