// One layer of a tilemap: sparse chunks of values, with signed coordinates.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "engine/render/tile_grid.hpp"

namespace wisp {

using TileValue = std::int32_t;
inline constexpr TileValue empty_cell = std::numeric_limits<TileValue>::min();

class TileArt;

/// A picture among a map's layers that is not in a cell.
struct Decal {
  RegionId region = no_region;
  Affine transform; ///< from the picture's centre
};

class TileLayer {
public:
  static constexpr int chunk_side = 32;
  static constexpr std::size_t most_chunks = 65'536;

  std::string name;
  Vec2 offset;
  Vec2 parallax{1, 1};
  Color tint = white;
  double z = 0;
  bool visible = true;
  bool solid = false;                  ///< every tile of it, whatever its art says
  std::vector<TileValue> solid_values; ///< the same for only these
  std::vector<Decal> decals;
  Vec2 repeat;          ///< how far apart the decals are repeated without end; 0 along an axis where they are not
  int wrap_columns = 0; ///< if above 0, it repeats after so many columns; only for art with an overhang

  /// The cell that holds the value of one beyond the seam.
  Cell wrapped(Cell cell) const {
    return wrap_columns > 0 ? Cell{cell.x - floor_divide(cell.x, wrap_columns) * wrap_columns, cell.y} : cell;
  }
  TileValue at(Cell cell) const;
  void set(Cell cell, TileValue value);
  bool empty() const { return chunks_.empty(); }
  std::size_t chunk_count() const { return chunks_.size(); }

  /// Calls `visit(Cell, TileValue)` for each cell that is not empty.
  template <class Visit>
  void each(Visit visit) const {
    for (const auto& [place, chunk] : chunks_) {
      for (int index = 0; index < chunk_side * chunk_side; ++index) {
        const Cell cell = cell_of(place, index);
        if (chunk.values[index_of(cell)] != empty_cell) visit(cell, chunk.values[index_of(cell)]);
      }
    }
  }

  /// Fills `out`, row by row, with how `cells` look. A chunk's look is worked out once, and again after a change.
  void read_looks(Area cells, const TileArt& art, std::uint64_t milliseconds, std::vector<GridTile>& out,
                  int level = 0) const;

private:
  static constexpr std::size_t chunk_cells = std::size_t{chunk_side} * chunk_side;

  struct Chunk {
    Chunk() { values.fill(empty_cell); }

    std::array<TileValue, chunk_cells> values;
    int filled = 0;
    mutable std::vector<GridTile> looks; ///< level after level; empty until it is drawn
    mutable std::vector<Cell> animated;
  };

  static Cell chunk_of(Cell cell) { return {floor_divide(cell.x, chunk_side), floor_divide(cell.y, chunk_side)}; }
  static Cell cell_of(Cell place, int index) {
    return {place.x * chunk_side + index % chunk_side, place.y * chunk_side + index / chunk_side};
  }
  static std::size_t index_of(Cell cell) {
    constexpr auto side = static_cast<std::size_t>(chunk_side);
    return static_cast<std::size_t>(cell.y) % side * side + static_cast<std::size_t>(cell.x) % side;
  }
  void forget_looks_around(Cell cell);
  void refresh_looks(Cell place, const Chunk& chunk, const TileArt& art, std::uint64_t milliseconds) const;

  std::map<Cell, Chunk> chunks_;
  mutable bool ever_drawn_ = false;
};

} // namespace wisp
