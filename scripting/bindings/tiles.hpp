// `tile` and `autotile`, and the tilemap that they make of a grid.
#pragma once

#include "engine/world/tilemap.hpp"
#include "scripting/bindings/binding.hpp"

namespace wisp::vm {

struct TileRecipe {
  std::vector<TileKind> levels; ///< bottom first
  Cell size;
};
WISP_WRAPS(TileRecipe, "Wisp::Tile");

using Tiles = Table<int, Some<TileRecipe>>;

bool is_grid(mrb_value source);
/// `source` must pass `is_grid`.
TilemapPlan plan_grid(mrb_value source, const Tiles& tiles, std::optional<Pair> size);

void declare_tiles(Interpreter& ruby);
/// What scripting/lib/terrain needs to load and unload the chunks of an open world.
void declare_chunks(Interpreter& ruby);

} // namespace wisp::vm
