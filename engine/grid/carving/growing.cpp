// The generators that grow one tree outwards from a first cell.
#include "engine/grid/carving/stages.hpp"

namespace wisp::carving {
namespace {

/// Makes the cell part of the maze, and calls noticed(neighbour) for each neighbour that starts waiting.
template <class Noticed>
void settle(Site& site, Cell cell, const Noticed& noticed) {
  site.state[cell] = State::carved;
  for (unsigned left = site.state.sides_with(cell, State::fresh); left != 0; left &= left - 1) {
    const Cell neighbour = cell + side_steps[std::countr_zero(left)];
    site.state[neighbour] = State::waiting;
    noticed(neighbour);
  }
}

/// Links a waiting cell to one of its neighbours in the maze.
void attach(Site& site, Cell cell) { site.dig(cell, site.any_side(site.state.sides_with(cell, State::carved))); }

bool reads_before(Cell a, Cell b) { return a.y < b.y || (a.y == b.y && a.x < b.x); }

/// The first waiting cell from this one on, row by row. There must be one.
Cell hunt(const Site& site, Cell cell) {
  while (site.state[cell] != State::waiting) {
    cell = cell.x + 1 < site.maze.width() ? Cell{cell.x + 1, cell.y} : Cell{0, cell.y + 1};
  }
  return cell;
}

} // namespace

Steps backtracker(Site& site) {
  std::vector<std::uint8_t> ways_back;
  for (const Island island : site.islands()) {
    Cell cell = island.start;
    while (true) {
      const unsigned ways = site.state.sides_with(cell, State::fresh);
      site.state[cell] = ways != 0 ? State::waiting : State::carved;
      co_yield cell;
      if (ways != 0) {
        const int side = site.any_side(ways);
        ways_back.push_back(static_cast<std::uint8_t>(opposite_side(side)));
        cell = site.dig(cell, side);
        continue;
      }
      if (ways_back.empty()) break;
      cell = cell + side_steps[ways_back.back()];
      ways_back.pop_back();
    }
  }
}

Steps prim(Site& site) {
  std::vector<Cell> frontier;
  const auto noticed = [&frontier](Cell cell) { frontier.push_back(cell); };
  for (const Island island : site.islands()) {
    settle(site, island.start, noticed);
    co_yield island.start;
    while (!frontier.empty()) {
      const Cell cell = std::exchange(frontier[site.below(frontier.size())], frontier.back());
      frontier.pop_back();
      attach(site, cell);
      settle(site, cell, noticed);
      co_yield cell;
    }
  }
}

Steps growing_tree(Site& site) {
  std::vector<Cell> active;
  for (const Island island : site.islands()) {
    active.assign(1, island.start);
    site.state[island.start] = State::waiting;
    for (std::size_t oldest = 0; oldest < active.size();) {
      const std::size_t newest = active.size() - 1;
      const std::size_t anywhere = oldest + site.below(active.size() - oldest);
      const std::size_t chosen = site.random.unit() < site.winding ? newest : anywhere;
      Cell cell = active[chosen];
      if (const unsigned ways = site.state.sides_with(cell, State::fresh); ways != 0) {
        cell = site.dig(cell, site.any_side(ways));
        site.state[cell] = State::waiting;
        active.push_back(cell);
      } else if (chosen == newest) {
        site.state[cell] = State::carved;
        active.pop_back();
      } else {
        site.state[cell] = State::carved;
        // The oldest fills the gap, so that the newest stays last.
        active[chosen] = active[oldest++];
      }
      co_yield cell;
    }
  }
}

Steps hunt_and_kill(Site& site) {
  Cell hunt_from; // no waiting cell comes before it
  const auto noticed = [&hunt_from](Cell cell) {
    if (reads_before(cell, hunt_from)) hunt_from = cell;
  };
  for (const Island island : site.islands()) {
    Cell cell = island.start;
    hunt_from = cell;
    settle(site, cell, noticed);
    co_yield cell;
    for (int left = island.size - 1; left > 0; --left) {
      if (const unsigned ways = site.state.sides_with(cell, State::waiting); ways != 0) {
        cell = site.dig(cell, site.any_side(ways));
      } else {
        hunt_from = hunt(site, hunt_from);
        cell = hunt_from;
        attach(site, cell);
      }
      settle(site, cell, noticed);
      co_yield cell;
    }
  }
}

} // namespace wisp::carving
