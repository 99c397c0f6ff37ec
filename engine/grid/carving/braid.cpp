// Braiding: turns dead ends into loops.
#include "engine/grid/carving/stages.hpp"

namespace wisp::carving {
namespace {

bool is_dead_end(const Maze& maze, Cell cell) { return std::has_single_bit(maze.open_sides(cell)); }

/// The sides worth opening. Those that face another dead end are best, since one opening then mends two.
unsigned ways_out(const Maze& maze, Cell cell) {
  unsigned shut = 0;
  unsigned best = 0;
  for (int side = 0; side < 4; ++side) {
    const Cell beyond = cell + side_steps[side];
    if (!maze.contains(beyond) || has_side(maze.open_sides(cell), side)) continue;
    shut |= 1U << side;
    if (is_dead_end(maze, beyond)) best |= 1U << side;
  }
  return best != 0 ? best : shut;
}

} // namespace

Steps braid(Site& site, double share) {
  std::vector<Cell> dead_ends = site.maze.dead_ends();
  site.random.shuffle(dead_ends);
  long left = std::lround(share * static_cast<double>(dead_ends.size()));
  for (const Cell cell : dead_ends) {
    if (left <= 0) break;
    const unsigned ways = is_dead_end(site.maze, cell) ? ways_out(site.maze, cell) : 0;
    if (ways == 0) continue;
    const int side = site.any_side(ways);
    left -= is_dead_end(site.maze, cell + side_steps[side]) ? 2 : 1;
    site.dig(cell, side);
    co_yield cell;
  }
}

} // namespace wisp::carving
