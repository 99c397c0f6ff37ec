// A maze under construction, with what its generators share.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/grid/maze.hpp"

namespace wisp::carving {

/// A value for each cell and for a border one cell wide, so that looking at a neighbour needs no check.
template <class Value>
class Bordered {
public:
  Bordered(const Maze& maze, Value value)
      : stride_(maze.width() + 2), values_(static_cast<std::size_t>(stride_) * (maze.height() + 2), value) {}

  Value& operator[](Cell cell) { return values_[index_of(cell)]; }
  Value operator[](Cell cell) const { return values_[index_of(cell)]; }

  /// The mask of the sides on which the neighbour has this value.
  unsigned sides_with(Cell cell, Value value) const {
    const Value* here = &values_[index_of(cell)];
    const auto bit = [&](std::ptrdiff_t offset, int side) {
      return static_cast<unsigned>(here[offset] == value) << side;
    };
    return bit(-stride_, sides::north) | bit(1, sides::east) | bit(stride_, sides::south) | bit(-1, sides::west);
  }

private:
  std::ptrdiff_t index_of(Cell cell) const { return (cell.y + 1) * stride_ + cell.x + 1; }

  std::ptrdiff_t stride_;
  std::vector<Value> values_;
};

enum class State : std::uint8_t {
  blocked, ///< outside, masked or in a room
  fresh,
  waiting, ///< part of `MazeBuilder::frontier`
  carved,
};

/// Cells that can reach each other without crossing a blocked one.
struct Island {
  Cell start; ///< one of them, at random
  int size = 0;
};

struct Site {
  Site(Maze uncarved, std::uint64_t seed);

  Area bounds() const { return {0, 0, maze.width(), maze.height()}; }
  bool usable(Cell cell) const { return state[cell] != State::blocked; }
  unsigned usable_sides(Cell cell) const { return state.sides_with(cell, State::blocked) ^ 0b1111; }

  /// Only before carving starts.
  std::vector<Island> islands();

  /// Opens a side, and returns the cell beyond.
  Cell dig(Cell cell, int side) {
    maze.open(cell, side);
    return cell + side_steps[side];
  }

  /// Unlike Random::below it does not divide, and is uneven by at most `limit` parts in four billion.
  int below(std::size_t limit) { return static_cast<int>((random.next() >> 32) * limit >> 32); }
  bool coin() { return (random.next() & 1) != 0; }

  /// One of the sides in a mask, which must not be empty.
  int any_side(unsigned mask) { return side_choices[mask][below(choice_count)]; }

  Maze maze;
  Random random;
  Bordered<State> state;
  double winding = 0;

private:
  /// One, two, three or four sides all fill twelve places evenly.
  static constexpr int choice_count = 12;
  static constexpr auto side_choices = [] {
    std::array<std::array<std::uint8_t, choice_count>, 16> table{};
    for (unsigned mask = 1; mask < table.size(); ++mask) {
      for (int place = 0, side = 0; place < choice_count; side = (side + 1) % 4) {
        if (has_side(mask, side)) table[mask][place++] = static_cast<std::uint8_t>(side);
      }
    }
    return table;
  }();
};

} // namespace wisp::carving
