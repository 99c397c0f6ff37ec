// The solid part of a tilemap: a sparse field of cells with signed coordinates, and their merged outline.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "engine/core/geometry.hpp"

namespace wisp {

/// What fills a cell: one of these, or a number from `SolidTiles::add_shape`.
using TileShape = std::uint16_t;
inline constexpr TileShape no_tile = 0;
inline constexpr TileShape full_tile = 1;
inline constexpr TileShape one_way_tile = 2; ///< the top side of the cell, solid only from above

/// A side of an outline that knows its neighbours, so that nothing catches where two sides meet.
struct SolidEdge {
  Vec2 before;
  Vec2 from;
  Vec2 to;
  Vec2 after;
  bool one_way = false;
};

/// Made by `Physics::add_tiles`.
class SolidTiles {
public:
  static constexpr int chunk_side = 16;
  static constexpr int max_cell = 1'000'000'000; ///< in either direction

  /// `origin` is the top left corner of cell (0, 0).
  SolidTiles(Vec2 origin, Vec2 cell_size);
  SolidTiles(const SolidTiles&) = delete;
  SolidTiles& operator=(const SolidTiles&) = delete;

  /// A polygon, convex or not, in pixels from a cell's top left corner. The same polygon gives the same number.
  /// Of a one-way shape only the sides that face up are solid.
  TileShape add_shape(const std::vector<Vec2>& polygon, bool one_way = false);

  /// A shape that is both of these.
  TileShape combine(TileShape first, TileShape second);

  void set(Cell cell, TileShape shape);
  TileShape at(Cell cell) const;

  /// Whether the point is inside a tile that is not one-way.
  bool solid_at(Vec2 point) const;

  /// Calls `visit(Cell chunk)` for each chunk that has tiles and may reach into `area`, in a fixed order.
  template <class Visit>
  void each_chunk(Rect area, Visit visit) const {
    const Cell low = chunk_at(area.corner() - overhang_);
    const Cell high = chunk_at(area.far_corner() + overhang_);
    auto found = chunks_.lower_bound(low);
    while (found != chunks_.end() && found->first <= high) {
      const Cell chunk = found->first;
      if (chunk.y < low.y || chunk.y > high.y) {
        found = chunks_.lower_bound({chunk.y < low.y ? chunk.x : chunk.x + 1, low.y});
      } else {
        visit(chunk);
        ++found;
      }
    }
  }

  /// The clockwise outline within a chunk, in the world. It is traced when first asked for.
  const std::vector<SolidEdge>& edges(Cell chunk) const;

  /// Covers every edge that the chunk can have.
  Rect bounds(Cell chunk) const;

  /// The chunks whose outline may differ since the last call. `Physics::step` takes them.
  std::vector<Cell> take_changes();

private:
  struct Outline {
    std::vector<Vec2> points; ///< clockwise, in cells
    bool one_way = false;
    friend bool operator==(const Outline&, const Outline&) = default;
  };

  struct Chunk {
    std::array<TileShape, std::size_t{chunk_side} * chunk_side> cells{};
    int filled = 0;
    bool changed = false;
    mutable bool traced = false;
    mutable std::vector<SolidEdge> edges;
  };

  class Tracer;

  /// The outlines of one shape: none for `no_tile`.
  using Outlines = std::vector<Outline>;
  TileShape number_of(Outlines outlines);

  static Cell chunk_of(Cell cell) { return {floor_divide(cell.x, chunk_side), floor_divide(cell.y, chunk_side)}; }
  static std::size_t index_of(Cell cell) {
    constexpr unsigned side = chunk_side;
    return static_cast<unsigned>(cell.y) % side * side + static_cast<unsigned>(cell.x) % side;
  }

  std::vector<SolidEdge> trace(Cell chunk) const;
  Cell cell_at(Vec2 point) const;
  Cell chunk_at(Vec2 point) const;
  void mark_changed(Cell place, Chunk& chunk);
  void mark_neighbors_changed(Cell cell);

  Vec2 origin_;
  Vec2 cell_size_;
  Vec2 overhang_; ///< how far any shape sticks out of its cell
  std::vector<Outlines> shapes_;
  std::map<Cell, Chunk> chunks_;
  std::map<Cell, Chunk>::iterator last_set_ = chunks_.end();
  std::vector<Cell> changes_;
  mutable bool ever_traced_ = false;
};

} // namespace wisp
