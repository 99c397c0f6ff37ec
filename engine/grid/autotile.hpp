// Chooses a tile of a sheet from which of a cell's eight neighbours are the same terrain.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/grid/directions.hpp"

namespace wisp {

enum class AutotileLayout {
  edge16,   ///< the index's bits are the sides: N=1, E=2, S=4, W=8
  corner16, ///< the index's bits are the corners whose three neighbours all match: NE=1, SE=2, SW=4, NW=8
  blob47,   ///< a corner counts only with both its sides; the 47 masks left ascend from lone tile to interior
};

/// In the order of the enum, for `index_of_name`.
inline constexpr std::array<std::string_view, 3> autotile_layout_names{"edge16", "corner16", "blob47"};

/// N=1, NE=2, E=4, SE=8, S=16, SW=32, W=64, NW=128, each set where `same_terrain(neighbour)` is true.
template <class SameTerrain>
std::uint8_t neighbour_mask(Cell cell, const SameTerrain& same_terrain) {
  unsigned mask = 0;
  for (unsigned bit = 0; bit < neighbour_steps.size(); ++bit) {
    if (same_terrain(cell + neighbour_steps[bit])) mask |= 1U << bit;
  }
  return static_cast<std::uint8_t>(mask);
}

/// From 0 to autotile_count(layout) - 1. `neighbours` is a `neighbour_mask`.
int autotile_index(AutotileLayout layout, std::uint8_t neighbours);

int autotile_count(AutotileLayout layout);

/// The smallest mask that gives tile `index`: what an artist must draw there.
std::uint8_t autotile_neighbours(AutotileLayout layout, int index);

} // namespace wisp
