#include "engine/grid/endless_maze.hpp"

#include <utility>

#include "engine/core/error.hpp"
#include "engine/core/random.hpp"

namespace wisp {
namespace {

/// What a chunk needs random bits for.
enum class Purpose : std::uint8_t { passages, north_door, west_door };

std::uint64_t bits_for(Purpose purpose, std::uint64_t seed, std::int64_t x, std::int64_t y) {
  return scramble(hash_place(seed, x, y) + static_cast<std::uint64_t>(purpose));
}

} // namespace

EndlessMaze::EndlessMaze(int chunk_width, int chunk_height, MazeOptions options)
    : chunk_width_(chunk_width), chunk_height_(chunk_height), options_(std::move(options)) {
  if (options_.mask) fail(Fault::argument, "an endless maze cannot have a mask, which could wall in its doors");
  // Bad options should fail here, not when the first chunk is needed.
  const MazeBuilder trial(chunk_width, chunk_height, options_);
}

Maze EndlessMaze::chunk(Cell place) const {
  MazeOptions options = options_;
  options.seed = bits_for(Purpose::passages, options_.seed, place.x, place.y);
  return generate_maze(chunk_width_, chunk_height_, options);
}

std::array<Cell, 4> EndlessMaze::doors(Cell place) const {
  const std::int64_t x = place.x;
  const std::int64_t y = place.y;
  const auto column = [&](std::int64_t chunk_y) {
    return static_cast<int>(bits_for(Purpose::north_door, options_.seed, x, chunk_y) % chunk_width_);
  };
  const auto row = [&](std::int64_t chunk_x) {
    return static_cast<int>(bits_for(Purpose::west_door, options_.seed, chunk_x, y) % chunk_height_);
  };
  return {{{column(y), 0}, {chunk_width_ - 1, row(x + 1)}, {column(y + 1), chunk_height_ - 1}, {0, row(x)}}};
}

Grid EndlessMaze::chunk_grid(Cell place, MazeScale scale) const {
  const Maze maze = chunk(place);
  const Grid walled = maze.to_grid(scale);
  Grid grid(walled.width() - scale.wall, walled.height() - scale.wall);
  each_cell({0, 0, grid.width(), grid.height()}, [&](Cell cell) { grid[cell] = walled[cell]; });

  const auto clear = [&](Cell cell) { grid[cell] = 0; };
  const std::array<Cell, 4> door_cells = doors(place);
  each_cell({maze.floor_of(door_cells[sides::north], scale).x, 0, scale.corridor, scale.wall}, clear);
  each_cell({0, maze.floor_of(door_cells[sides::west], scale).y, scale.wall, scale.corridor}, clear);
  return grid;
}

} // namespace wisp
