// The generators that wander at random, and so make every possible maze equally likely.
#include "engine/grid/carving/stages.hpp"

namespace wisp::carving {
namespace {

/// The side by which a walk last left each cell.
using Exits = Bordered<std::uint8_t>;

/// Forgets the loop that a walk has just closed by coming back to this cell.
void erase_loop(Site& site, const Exits& exits, Cell start) {
  for (Cell cell = start + side_steps[exits[start]]; cell != start; cell = cell + side_steps[exits[cell]]) {
    site.state[cell] = State::fresh;
  }
}

} // namespace

Steps aldous_broder(Site& site) {
  for (const Island island : site.islands()) {
    Cell cell = island.start;
    site.state[cell] = State::carved;
    co_yield cell;
    for (int left = island.size - 1; left > 0;) {
      // Trying any side and bouncing off walls is as fair as choosing among the usable ones, and faster.
      const int side = site.below(side_steps.size());
      const Cell next = cell + side_steps[side];
      if (!site.usable(next)) continue;
      if (site.state[next] == State::fresh) {
        site.dig(cell, side);
        site.state[next] = State::carved;
        --left;
      }
      cell = next;
      co_yield next;
    }
  }
}

Steps wilson(Site& site) {
  for (const Island island : site.islands()) site.state[island.start] = State::carved;
  Exits exits(site.maze, 0);
  const int width = site.maze.width();
  for (int index = 0; index < width * site.maze.height(); ++index) {
    const Cell start{index % width, index / width};
    if (site.state[start] != State::fresh) continue;
    for (Cell cell = start; site.state[cell] != State::carved;) {
      if (site.state[cell] == State::waiting) erase_loop(site, exits, cell);
      site.state[cell] = State::waiting;
      co_yield cell;
      const int side = site.any_side(site.usable_sides(cell));
      exits[cell] = static_cast<std::uint8_t>(side);
      cell = cell + side_steps[side];
    }
    for (Cell cell = start; site.state[cell] != State::carved;) {
      site.state[cell] = State::carved;
      cell = site.dig(cell, exits[cell]);
      co_yield cell;
    }
  }
}

} // namespace wisp::carving
