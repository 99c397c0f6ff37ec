// A rectangle of whole numbers: the map that paths, sight and tilemaps share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/core/geometry.hpp"

namespace wisp {

/// 0 is floor. Any other value is a wall, unless a search is given a cost for it.
class Grid {
public:
  static constexpr int max_side = 16'384;
  static constexpr int max_cells = 1 << 25;

  /// Each side must be from 1 to `max_side`, with at most `max_cells` in all.
  Grid(int width, int height, std::int32_t value = 0);
  /// `values` runs row by row from the top left.
  static Grid from_values(int width, int height, std::vector<std::int32_t> values);
  static Grid from_rows(const std::vector<std::vector<std::int32_t>>& rows);

  int width() const { return width_; }
  int height() const { return height_; }
  bool contains(Cell cell) const { return cell.x >= 0 && cell.x < width_ && cell.y >= 0 && cell.y < height_; }
  /// Throws unless the grid contains the cell.
  void check_contains(Cell cell) const;

  std::int32_t at(Cell cell) const;
  void set(Cell cell, std::int32_t value);

  /// Unchecked: the grid must contain the cell.
  std::int32_t operator[](Cell cell) const { return values_[index_of(cell)]; }
  std::int32_t& operator[](Cell cell) { return values_[index_of(cell)]; }

  /// Row by row from the top left.
  std::span<const std::int32_t> values() const { return values_; }

  friend bool operator==(const Grid&, const Grid&) = default;

private:
  Grid() = default;
  std::size_t index_of(Cell cell) const { return static_cast<std::size_t>(cell.y) * width_ + cell.x; }

  int width_ = 0;
  int height_ = 0;
  std::vector<std::int32_t> values_;
};

} // namespace wisp
