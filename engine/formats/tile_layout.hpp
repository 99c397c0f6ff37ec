// Where the cells of a map lie, in pixels, for square, diamond and hexagonal grids. The rules are Tiled's.
#pragma once

#include <vector>

#include "engine/core/geometry.hpp"

namespace wisp {

enum class Orientation { orthogonal, isometric, staggered, hexagonal };

/// `TileLayout{.cell_size = {16, 16}}` is a plain grid.
struct TileLayout {
  Orientation orientation = Orientation::orthogonal;
  Cell cell_size{1, 1};         ///< of the box around a cell; staggered and hexagonal grids need 2 or more
  int hex_side = 0;             ///< hexagonal: the length of the sides that run along the stagger axis
  bool stagger_columns = false; ///< staggered and hexagonal: every other column is shifted down, not row right
  bool stagger_even = false;    ///< the even ones are shifted, not the odd ones
  int rows = 0;                 ///< isometric: the map's height, which puts its left corner at x = 0
  bool draw_leftward = false;   ///< orthogonal: a row is drawn from right to left
  bool draw_upward = false;     ///< orthogonal: the bottom row is drawn first

  /// The box around a cell.
  Rect box_of(Cell cell) const;
  Vec2 center_of(Cell cell) const { return box_of(cell).center(); }

  /// The cell's corners, clockwise.
  std::vector<Vec2> outline_of(Cell cell) const;

  /// The cell that holds a pixel. Columns and rows stop at ±`farthest_cell`; NaN counts as 0.
  Cell cell_at(Vec2 pixel) const;

  /// The box around all these cells.
  Rect bounds_of(Area cells) const;

  /// Holds every cell whose box overlaps `pixels`, and perhaps some more.
  Area cells_in(const Rect& pixels) const;

  /// Whether `a` is drawn before `b`, so that tall tiles overlap properly: a comparison for sorting.
  bool draws_before(Cell a, Cell b) const;

  static constexpr int farthest_cell = 1'000'000'000;
};

} // namespace wisp
