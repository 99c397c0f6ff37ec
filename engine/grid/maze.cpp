#include "engine/grid/maze.hpp"

#include <bit>

#include "engine/core/error.hpp"

namespace wisp {

void MazeScale::check() const {
  if (std::min(corridor, wall) >= 1 && std::max(corridor, wall) <= Grid::max_side) return;
  fail(Fault::argument, "a maze's corridors and walls must be from 1 to {} cells across, not {} and {}", Grid::max_side,
       corridor, wall);
}

void Maze::check_size(int width, int height) {
  if (width < 1 || height < 1) fail(Fault::argument, "a maze must be at least 1x1, not {}x{}", width, height);
  if (width > max_side || height > max_side || width * height > max_cells) {
    fail(Fault::limit, "a {}x{} maze is too large: the limit is {} cells a side and {} in all", width, height, max_side,
         max_cells);
  }
}

Maze::Maze(int width, int height) : width_(width), height_(height) {
  check_size(width, height);
  cells_.resize(static_cast<std::size_t>(width) * height);
}

Maze::Maze(const Grid& mask) : Maze(mask.width(), mask.height()) {
  std::ranges::transform(mask.values(), cells_.begin(), [](std::int32_t value) { return value == 0 ? 0 : masked; });
}

void Maze::check_in_bounds(Cell cell) const {
  if (in_bounds(cell)) return;
  fail(Fault::argument, "cell [{}, {}] is outside the maze, which runs from [0, 0] to [{}, {}]", cell.x, cell.y,
       width_ - 1, height_ - 1);
}

unsigned Maze::open_sides(Cell cell) const {
  check_in_bounds(cell);
  return cells_[index_of(cell)] & all_sides;
}

std::vector<Cell> Maze::links(Cell cell) const {
  std::vector<Cell> cells;
  for (unsigned left = open_sides(cell); left != 0; left &= left - 1) {
    cells.push_back(cell + side_steps[std::countr_zero(left)]);
  }
  return cells;
}

bool Maze::linked(Cell a, Cell b) const {
  check_in_bounds(b);
  return std::ranges::count(links(a), b) > 0;
}

int Maze::side_between(Cell a, Cell b) const {
  for (const Cell cell : {a, b}) {
    check_in_bounds(cell);
    if (!contains(cell)) fail(Fault::argument, "the maze's mask leaves out cell [{}, {}]", cell.x, cell.y);
  }
  for (int side = 0; side < 4; ++side) {
    if (a + side_steps[side] == b) return side;
  }
  fail(Fault::argument, "cells [{}, {}] and [{}, {}] do not share a side", a.x, a.y, b.x, b.y);
}

void Maze::link(Cell a, Cell b) { open(a, side_between(a, b)); }
void Maze::unlink(Cell a, Cell b) { close(a, side_between(a, b)); }

void Maze::check_room(Area room) const {
  if (room.width < 1 || room.height < 1) {
    fail(Fault::argument, "a room must be at least 1x1, not {}x{}", room.width, room.height);
  }
  if (!in_bounds({room.x, room.y}) || room.width > width_ - room.x || room.height > height_ - room.y) {
    fail(Fault::argument, "a {}x{} room at [{}, {}] does not fit in a {}x{} maze", room.width, room.height, room.x,
         room.y, width_, height_);
  }
  each_cell(room, [&](Cell cell) {
    if ((cells_[index_of(cell)] & (masked | in_room)) == 0) return;
    fail(Fault::argument, "the room at [{}, {}] covers cell [{}, {}], which {}", room.x, room.y, cell.x, cell.y,
         contains(cell) ? "is in another room" : "the maze's mask leaves out");
  });
}

void Maze::add_room(Area room) {
  check_room(room);
  each_cell(room, [&](Cell cell) {
    cells_[index_of(cell)] |= in_room;
    if (cell.y > room.y) open(cell, sides::north);
    if (cell.x > room.x) open(cell, sides::west);
  });
  rooms_.push_back(room);
}

std::vector<Cell> Maze::dead_ends() const {
  std::vector<Cell> cells;
  each_cell({0, 0, width_, height_}, [&](Cell cell) {
    if (std::has_single_bit(open_sides(cell))) cells.push_back(cell);
  });
  return cells;
}

Area Maze::floor_of(Cell cell, MazeScale scale) const {
  check_in_bounds(cell);
  scale.check();
  return {scale.wall + cell.x * scale.pitch(), scale.wall + cell.y * scale.pitch(), scale.corridor, scale.corridor};
}

Grid Maze::to_grid(MazeScale scale) const {
  scale.check();
  const int pitch = scale.pitch();
  Grid grid(width_ * pitch + scale.wall, height_ * pitch + scale.wall, 1);
  const auto clear = [&](Area area) { each_cell(area, [&](Cell cell) { grid[cell] = 0; }); };
  each_cell({0, 0, width_, height_}, [&](Cell cell) {
    if (!contains(cell)) return;
    const unsigned mask = cells_[index_of(cell)];
    const Cell corner{scale.wall + cell.x * pitch, scale.wall + cell.y * pitch};
    clear({corner.x, corner.y, has_side(mask, sides::east) ? pitch : scale.corridor, scale.corridor});
    if (has_side(mask, sides::south)) clear({corner.x, corner.y + scale.corridor, scale.corridor, scale.wall});
  });
  // Where four corners meet a post is left standing, which a room should not have.
  for (const Area room : rooms_) {
    each_cell({room.x + 1, room.y + 1, room.width - 1, room.height - 1}, [&](Cell cell) {
      const unsigned below = open_sides(cell);
      const unsigned above = open_sides(cell - Cell{1, 1});
      const bool stands_alone = has_side(below, sides::north) && has_side(below, sides::west) &&
                                has_side(above, sides::south) && has_side(above, sides::east);
      if (stands_alone) clear({cell.x * pitch, cell.y * pitch, scale.wall, scale.wall});
    });
  }
  return grid;
}

} // namespace wisp
