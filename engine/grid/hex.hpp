// Hexagons in columns and rows, without end.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "engine/core/geometry.hpp"

namespace wisp {

enum class HexTop : std::uint8_t {
  flat,   ///< odd columns are shifted down; sides 0 to 5 are N, NE, SE, S, SW, NW
  pointy, ///< odd rows are shifted right; sides 0 to 5 are NE, E, SE, SW, W, NW
};

/// In the order of the enum, for `index_of_name`.
inline constexpr std::array<std::string_view, 2> hex_top_names{"flat", "pointy"};
inline constexpr int hex_sides = 6;

/// Axial coordinates run along two straight lines of hexagons, so a step is the same everywhere.
constexpr Cell to_axial(Cell cell, HexTop top) {
  return cell - (top == HexTop::flat ? Cell{0, floor_divide(cell.x, 2)} : Cell{floor_divide(cell.y, 2), 0});
}

constexpr Cell from_axial(Cell axial, HexTop top) {
  return axial + (top == HexTop::flat ? Cell{0, floor_divide(axial.x, 2)} : Cell{floor_divide(axial.y, 2), 0});
}

constexpr Cell hex_neighbour(Cell cell, int side, HexTop top) {
  constexpr std::array<Cell, hex_sides> steps{{{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}}};
  return from_axial(to_axial(cell, top) + steps.at((side + (top == HexTop::flat ? 0 : 1)) % hex_sides), top);
}

inline int hex_distance(Cell a, Cell b, HexTop top) {
  const Cell apart = to_axial(a, top) - to_axial(b, top);
  return (std::abs(apart.x) + std::abs(apart.y) + std::abs(apart.x + apart.y)) / 2;
}

/// The column from 0 to `columns` - 1 that is the same as `x` on a cylinder.
constexpr int wrapped_column(int x, int columns) {
  const int rest = x % columns;
  return rest < 0 ? rest + columns : rest;
}

} // namespace wisp
