#pragma once

#include <cstdint>
#include <span>

#include "engine/render/pictures.hpp"

namespace wisp {

struct GridTile {
  /// As in Tiled, the diagonal flip (which swaps x and y) applies first.
  static constexpr std::uint8_t flip_x = 1;
  static constexpr std::uint8_t flip_y = 2;
  static constexpr std::uint8_t flip_diagonal = 4;

  RegionId region = no_region;
  std::uint8_t flips = 0;
};

/// The visible part of a layer of tiles, with its top left at the origin. Each region is stretched over its cell.
struct TileGrid {
  int columns = 0;
  int rows = 0;
  Vec2 cell_size;
  std::span<const GridTile> tiles; ///< row by row
};

} // namespace wisp
