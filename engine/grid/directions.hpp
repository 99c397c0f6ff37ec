// The steps from a cell to its neighbours. North is up the screen.
#pragma once

#include <array>

#include "engine/core/geometry.hpp"

namespace wisp {

/// N, E, S, W. In a mask of sides, bit i stands for side_steps[i].
inline constexpr std::array<Cell, 4> side_steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

/// N, NE, E, SE, S, SW, W, NW. In a mask of neighbours, bit i stands for neighbour_steps[i].
inline constexpr std::array<Cell, 8> neighbour_steps{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// The index of a step in `neighbour_steps`.
constexpr int way_of(Cell step) {
  constexpr std::array<int, 9> row_by_row{7, 0, 1, 6, 0, 2, 5, 4, 3};
  return row_by_row[(step.y + 1) * 3 + step.x + 1];
}

/// Indices of `side_steps`.
namespace sides {
inline constexpr int north = 0;
inline constexpr int east = 1;
inline constexpr int south = 2;
inline constexpr int west = 3;
} // namespace sides

constexpr bool has_side(unsigned mask, int side) { return (mask >> side & 1) != 0; }
constexpr int opposite_side(int side) { return (side + 2) % 4; }
constexpr int opposite_neighbour(int way) { return (way + 4) % 8; }

/// Calls visit(cell) for each cell of an area, row by row.
template <class Visit>
constexpr void each_cell(Area area, const Visit& visit) {
  for (int y = area.y; y < area.y + area.height; ++y) {
    for (int x = area.x; x < area.x + area.width; ++x) visit(Cell{x, y});
  }
}

} // namespace wisp
