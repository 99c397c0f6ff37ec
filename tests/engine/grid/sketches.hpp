// Grids to test on, and a slow but plain search to compare with.
#pragma once

#include <limits>
#include <map>
#include <string_view>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/grid/directions.hpp"
#include "engine/grid/path.hpp"

inline constexpr double no_way = std::numeric_limits<double>::infinity();
inline constexpr int wall = 1;
inline constexpr int water = 2;

/// `#` is a wall, `~` is water and anything else is floor.
inline wisp::Grid sketch(const std::vector<std::string_view>& rows) {
  wisp::Grid grid(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
  wisp::each_cell({0, 0, grid.width(), grid.height()}, [&](wisp::Cell cell) {
    const char letter = rows[cell.y][cell.x];
    if (letter == '#' || letter == '~') grid[cell] = letter == '#' ? wall : water;
  });
  return grid;
}

inline std::vector<wisp::Cell> cells_of(const auto& rectangle) {
  std::vector<wisp::Cell> cells;
  wisp::each_cell({0, 0, rectangle.width(), rectangle.height()}, [&](wisp::Cell cell) { cells.push_back(cell); });
  return cells;
}

/// Anything from open ground to ground that is nearly half walls, with some water.
inline wisp::Grid random_grid(wisp::Random& random, int longest_side) {
  constexpr double most_walls = 0.4;
  constexpr double water_share = 0.2;
  const int width = 1 + static_cast<int>(random.below(longest_side));
  wisp::Grid grid(width, 1 + static_cast<int>(random.below(longest_side)));
  const double walls = random.unit() * most_walls;
  for (const wisp::Cell cell : cells_of(grid)) {
    if (random.unit() < walls) grid[cell] = random.unit() < water_share ? water : wall;
  }
  return grid;
}

inline wisp::Cell random_cell(wisp::Random& random, const wisp::Grid& grid) {
  return {static_cast<int>(random.below(grid.width())), static_cast<int>(random.below(grid.height()))};
}

/// The rules of movement, written out again with none of the engine's code.
struct Walker {
  const wisp::Grid& grid;
  bool diagonal = false;
  wisp::CellCosts costs{};
  double diagonal_length = std::numbers::sqrt2;

  double cost_of(wisp::Cell cell) const {
    if (!grid.contains(cell)) return no_way;
    if (costs.contains(grid[cell])) return costs.at(grid[cell]);
    return grid[cell] == 0 ? 1 : no_way;
  }

  double step_cost(wisp::Cell from, wisp::Cell to) const {
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    if (cost_of(from) == no_way) return no_way;
    if (across + down == 1) return cost_of(to);
    const bool clear =
        diagonal && across == 1 && down == 1 && cost_of({from.x, to.y}) + cost_of({to.x, from.y}) < no_way;
    return clear ? cost_of(to) * diagonal_length : no_way;
  }

  /// `no_way` if any step is against the rules.
  double cost_along(const std::vector<wisp::Cell>& cells) const {
    double cost = 0;
    for (std::size_t i = 1; i < cells.size(); ++i) cost += step_cost(cells[i - 1], cells[i]);
    return cost;
  }

  /// The lowest cost from each cell that can reach one of the goals.
  std::map<wisp::Cell, double> costs_to(const std::vector<wisp::Cell>& goals) const {
    std::map<wisp::Cell, double> best;
    std::multimap<double, wisp::Cell> waiting;
    for (const wisp::Cell goal : goals) {
      if (cost_of(goal) < no_way) waiting.emplace(0, goal);
    }
    while (!waiting.empty()) {
      const auto [cost, cell] = *waiting.begin();
      waiting.erase(waiting.begin());
      if (!best.emplace(cell, cost).second) continue;
      for (const wisp::Cell step : wisp::neighbour_steps) {
        const double more = step_cost(cell + step, cell);
        if (more < no_way) waiting.emplace(cost + more, cell + step);
      }
    }
    return best;
  }
};
