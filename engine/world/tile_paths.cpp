#include "engine/world/tile_paths.hpp"

#include <functional>

#include "engine/core/error.hpp"
#include "engine/grid/directions.hpp"
#include "engine/grid/hex_grid.hpp"

namespace wisp {
namespace {

using Cells = std::optional<std::vector<Cell>>;
using Move = std::function<Cell(Cell)>;

Cells moved(std::optional<Path> path, const Move& move) {
  if (!path) return std::nullopt;
  for (Cell& cell : path->cells) cell = move(cell);
  return std::move(path->cells);
}

/// The same cells in other places, with walls between.
Grid rearranged(const Grid& obstacles, Cell first, Cell size, const Move& move) {
  Grid grid(size.x, size.y, 1);
  each_cell(Area{0, 0, obstacles.width(), obstacles.height()},
            [&](Cell cell) { grid[move(cell + first)] = obstacles[cell]; });
  return grid;
}

/// A HexGrid shifts its odd lines, so a line of walls goes before a map that begins with a shifted one.
Cells over_hexagons(const TileLayout& layout, const Grid& obstacles, Cell first, Cell from, Cell to,
                    const PathOptions& options) {
  const bool begins_even = (layout.stagger_columns ? first.x : first.y) % 2 == 0;
  const Cell line = layout.stagger_columns ? Cell{1, 0} : Cell{0, 1};
  const Cell margin = begins_even == layout.stagger_even ? line : Cell{};
  const Move onto = [&](Cell cell) { return cell - first + margin; };
  const HexGrid grid(rearranged(obstacles, first, Cell{obstacles.width(), obstacles.height()} + margin, onto),
                     layout.stagger_columns ? HexTop::flat : HexTop::pointy, false);
  return moved(find_hex_path(grid, onto(from), onto(to), HexCosts::by_value(grid, options.costs)),
               [&](Cell cell) { return cell + first - margin; });
}

/// Staggered diamonds are those of an isometric map, numbered another way.
Cells over_staggered(const TileLayout& layout, const Grid& obstacles, Cell first, Cell from, Cell to,
                     const PathOptions& options) {
  const Rect anchor = layout.box_of(first);
  const Vec2 half = anchor.size() / 2;
  const Rect bounds = layout.bounds_of({first.x, first.y, obstacles.width(), obstacles.height()});
  const int across = static_cast<int>(bounds.width / anchor.width) + 1;
  const int down = static_cast<int>(bounds.height / anchor.height) + 1;
  const Cell margin{1, across + 1};
  const Move onto = [&](Cell cell) {
    const Vec2 halves = (layout.center_of(cell) - anchor.center()) / half;
    return Cell{static_cast<int>(halves.y + halves.x) / 2, static_cast<int>(halves.y - halves.x) / 2} + margin;
  };
  const Move back = [&](Cell cell) {
    const Vec2 at = to_vec2(cell - margin);
    return layout.cell_at(anchor.center() + Vec2{at.x - at.y, at.x + at.y} * half);
  };
  const int side = across + down + 2;
  return moved(find_path(rearranged(obstacles, first, {side, side}, onto), onto(from), onto(to), options), back);
}

} // namespace

Cells find_tile_path(const TileLayout& layout, const Grid& obstacles, Cell first, Cell from, Cell to,
                     const PathOptions& options) {
  if (layout.orientation == Orientation::hexagonal) {
    if (options.algorithm != PathAlgorithm::a_star) fail(Fault::argument, "a path over hexagons is found by :a_star");
    return over_hexagons(layout, obstacles, first, from, to, options);
  }
  if (layout.orientation == Orientation::staggered) return over_staggered(layout, obstacles, first, from, to, options);
  return moved(find_path(obstacles, from - first, to - first, options), [&](Cell cell) { return cell + first; });
}

} // namespace wisp
