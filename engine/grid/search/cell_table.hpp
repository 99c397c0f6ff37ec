// A value for each cell, allocated a page at a time, so that a search pays for the part of the grid that it touches.
#pragma once

#include <array>
#include <deque>
#include <vector>

#include "engine/core/geometry.hpp"

namespace wisp {

/// Every value starts as Value{}. Cells are not checked, and references stay valid.
template <class Value>
class CellTable {
public:
  CellTable(int width, int height) : columns_(pages_along(width)), pages_(columns_ * pages_along(height)) {}
  CellTable(const CellTable&) = delete;
  CellTable& operator=(const CellTable&) = delete;

  Value& operator[](Cell cell) {
    Page*& page = pages_[page_of(cell)];
    if (!page) [[unlikely]] {
      page = &storage_.emplace_back();
    }
    return (*page)[slot_of(cell)];
  }

  Value get(Cell cell) const {
    const Page* page = pages_[page_of(cell)];
    return page ? (*page)[slot_of(cell)] : Value{};
  }

  /// Calls visit(cell, value) for every cell of every page in use.
  template <class Visit>
  void each(const Visit& visit) const {
    for (std::size_t number = 0; number < pages_.size(); ++number) {
      if (!pages_[number]) continue;
      const Cell corner{static_cast<int>(number % columns_) * side, static_cast<int>(number / columns_) * side};
      for (int slot = 0; slot < side * side; ++slot) {
        visit(corner + Cell{slot % side, slot / side}, (*pages_[number])[slot]);
      }
    }
  }

private:
  static constexpr int side_bits = 3;
  static constexpr int side = 1 << side_bits;
  using Page = std::array<Value, std::size_t{side} * side>;

  static std::size_t pages_along(int cells) { return (cells + side - 1) / side; }
  static int slot_of(Cell cell) { return (cell.y & (side - 1)) * side + (cell.x & (side - 1)); }
  std::size_t page_of(Cell cell) const { return (cell.y >> side_bits) * columns_ + (cell.x >> side_bits); }

  std::size_t columns_;
  std::vector<Page*> pages_;
  std::deque<Page> storage_;
};

} // namespace wisp
