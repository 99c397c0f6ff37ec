// A rectangle of cells and the passages between them. generate_maze (maze_builder.hpp) makes one.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/grid/directions.hpp"
#include "engine/grid/grid.hpp"

namespace wisp {

/// How many cells of a grid a maze's corridors and walls are across.
struct MazeScale {
  int corridor = 1;
  int wall = 1;

  /// Throws unless both are from 1 to Grid::max_side.
  void check() const;
  /// From one corridor to the next.
  int pitch() const { return corridor + wall; }
};

class Maze {
public:
  static constexpr int max_side = 4096;
  static constexpr int max_cells = 1 << 22;

  /// Throws unless each side is from 1 to `max_side`, with at most `max_cells` in all.
  static void check_size(int width, int height);

  /// With every wall standing.
  Maze(int width, int height);
  /// Only where the mask is 0. The rest is solid rock.
  explicit Maze(const Grid& mask);

  int width() const { return width_; }
  int height() const { return height_; }
  /// False outside the rectangle and where the mask leaves a cell out.
  bool contains(Cell cell) const { return in_bounds(cell) && cells_[index_of(cell)] != masked; }

  /// The cells that this one opens onto, clockwise from north. Throws outside the rectangle, as the next two do.
  std::vector<Cell> links(Cell cell) const;
  /// N=1, E=2, S=4, W=8.
  unsigned open_sides(Cell cell) const;
  bool linked(Cell a, Cell b) const;

  /// These throw unless the maze contains both cells and they share a side.
  void link(Cell a, Cell b);
  void unlink(Cell a, Cell b);

  /// Unchecked: the maze must contain the cell and its neighbour on that side (an index of `side_steps`).
  void open(Cell cell, int side) {
    cells_[index_of(cell)] |= 1U << side;
    cells_[index_of(cell + side_steps[side])] |= 1U << opposite_side(side);
  }
  void close(Cell cell, int side) {
    cells_[index_of(cell)] &= ~(1U << side);
    cells_[index_of(cell + side_steps[side])] &= ~(1U << opposite_side(side));
  }

  /// Takes down every wall inside the area, which the maze must contain and no other room may overlap.
  void add_room(Area room);
  const std::vector<Area>& rooms() const { return rooms_; }

  /// The cells with exactly one link, row by row.
  std::vector<Cell> dead_ends() const;

  /// 1 is wall and 0 is floor. At the default scale, 20×15 becomes 41×31.
  Grid to_grid(MazeScale scale = {}) const;
  /// Where a cell's floor lies in `to_grid(scale)`.
  Area floor_of(Cell cell, MazeScale scale = {}) const;

  friend bool operator==(const Maze&, const Maze&) = default;

private:
  static constexpr std::uint8_t all_sides = 0b1111;
  static constexpr std::uint8_t masked = 1 << 4;
  static constexpr std::uint8_t in_room = 1 << 5;

  bool in_bounds(Cell cell) const { return cell.x >= 0 && cell.x < width_ && cell.y >= 0 && cell.y < height_; }
  std::size_t index_of(Cell cell) const { return static_cast<std::size_t>(cell.y) * width_ + cell.x; }
  void check_in_bounds(Cell cell) const;
  void check_room(Area room) const;
  int side_between(Cell a, Cell b) const;

  int width_;
  int height_;
  std::vector<std::uint8_t> cells_;
  std::vector<Area> rooms_;
};

} // namespace wisp
