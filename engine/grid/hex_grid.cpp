#include "engine/grid/hex_grid.hpp"

#include "engine/core/error.hpp"
#include "engine/grid/directions.hpp"

namespace wisp {
namespace {

/// The hexagon that holds a point in axial coordinates.
Cell nearest_hexagon(Vec2 axial) {
  const double third = -axial.x - axial.y;
  Vec2 whole = rounded(axial);
  const double whole_third = std::round(third);
  const Vec2 error{std::abs(whole.x - axial.x), std::abs(whole.y - axial.y)};
  if (std::max(error.x, error.y) > std::abs(whole_third - third)) {
    whole = error.x > error.y ? Vec2{-whole.y - whole_third, whole.y} : Vec2{whole.x, -whole.x - whole_third};
  }
  return {static_cast<int>(whole.x), static_cast<int>(whole.y)};
}

} // namespace

HexGrid::HexGrid(Grid values, HexTop top, bool wrap) : values_(std::move(values)), top_(top), wrap_(wrap) {
  if (!wrap) return;
  if (values_.width() < 3) fail(Fault::argument, "a map that wraps needs 3 columns or more, not {}", values_.width());
  if (top == HexTop::flat && values_.width() % 2 != 0) {
    fail(Fault::argument, "flat-topped hexagons wrap only with an even width, not {}", values_.width());
  }
}

std::optional<Cell> HexGrid::find(Cell cell) const {
  if (wrap_) cell.x = wrapped_column(cell.x, values_.width());
  return values_.contains(cell) ? std::optional(cell) : std::nullopt;
}

Cell HexGrid::checked(Cell cell) const {
  const Cell found = find(cell).value_or(cell);
  values_.check_contains(found);
  return found;
}

std::vector<Cell> HexGrid::neighbours(Cell cell) const {
  std::vector<Cell> cells;
  for (int side = 0; side < hex_sides; ++side) {
    if (const auto found = neighbour(cell, side)) cells.push_back(*found);
  }
  return cells;
}

Cell HexGrid::copy_near(Cell cell, Cell other) const {
  if (!wrap_) return cell;
  const Cell beyond = cell + Cell{cell.x < other.x ? values_.width() : -values_.width(), 0};
  return hex_distance(beyond, other, top_) < hex_distance(cell, other, top_) ? beyond : cell;
}

int HexGrid::distance(Cell a, Cell b) const {
  const Cell from = checked(a);
  return hex_distance(from, copy_near(checked(b), from), top_);
}

std::vector<Cell> HexGrid::range(Cell center, int nearest, int farthest) const {
  center = checked(center);
  const int reach = std::clamp(farthest, 0, 2 * Grid::max_side);
  const int top = std::max(0, center.y - reach);
  const int rows = std::min(values_.height(), center.y + reach + 1) - top;
  const bool whole_rows = 2 * reach + 1 >= values_.width();
  const Area window =
      whole_rows ? Area{0, top, values_.width(), rows} : Area{center.x - reach, top, 2 * reach + 1, rows};
  std::vector<Cell> cells;
  each_cell(window, [&](Cell cell) {
    const auto found = find(cell);
    if (!found) return;
    const int steps = distance(center, *found);
    if (steps >= nearest && steps <= farthest) cells.push_back(*found);
  });
  return cells;
}

std::vector<Cell> HexGrid::line(Cell from, Cell to) const {
  // Where the line runs between two hexagons this picks one, and at the edge of the map its opposite picks the other.
  constexpr Vec2 nudge{1e-6, 2e-6};
  from = checked(from);
  to = copy_near(checked(to), from);
  const int steps = hex_distance(from, to, top_);
  std::vector<Cell> cells{from};
  for (int step = 1; step <= steps; ++step) {
    const Vec2 point =
        lerp(to_vec2(to_axial(from, top_)), to_vec2(to_axial(to, top_)), static_cast<double>(step) / steps);
    const auto found = find(from_axial(nearest_hexagon(point + nudge), top_));
    cells.push_back(found ? *found : checked(from_axial(nearest_hexagon(point - nudge), top_)));
  }
  return cells;
}

} // namespace wisp
