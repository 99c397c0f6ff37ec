// Paths over a tilemap's cells, between the ones that really touch.
#pragma once

#include "engine/formats/tile_layout.hpp"
#include "engine/grid/path.hpp"

namespace wisp {

/// `obstacles` has its (0, 0) at the map's cell `first`. The ends and the result are cells of the map.
/// Hexagons have no diagonals, and are always searched by A*.
std::optional<std::vector<Cell>> find_tile_path(const TileLayout& layout, const Grid& obstacles, Cell first, Cell from,
                                                Cell to, const PathOptions& options);

} // namespace wisp
