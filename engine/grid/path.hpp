// Finds a way across a grid, at once or step by step.
//
//   if (auto path = find_path(grid, {0, 0}, {9, 4}, {.diagonal = true})) walk(path->cells);
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/grid/grid.hpp"

namespace wisp {

enum class PathAlgorithm {
  bfs,           ///< the fewest steps, which with diagonals may not be the lowest cost
  dfs,           ///< some path
  dijkstra,      ///< the lowest cost; takes weights
  a_star,        ///< the lowest cost; takes weights
  greedy,        ///< some path, by heading for the goal
  jps,           ///< the lowest cost, and the fastest on open ground
  wall_follower, ///< keeps its right hand on a wall, so among loops it can miss a path that exists; no diagonals
  tremaux,       ///< some path, by walking and chalking passages; no diagonals
  dead_end_fill, ///< fills every dead end of the grid, then takes the fewest steps through the rest; no diagonals
};

/// In the order of the enum, for `index_of_name`.
inline constexpr std::array<std::string_view, 9> path_algorithm_names{
    "bfs", "dfs", "dijkstra", "a_star", "greedy", "jps", "wall_follower", "tremaux", "dead_end_fill"};

/// The cost of stepping into a cell, by its value: from `min_cell_cost` to `max_cell_cost`, or infinity for a wall.
/// Unless listed, 0 costs 1 and every other value is a wall. Costs that differ from each other are "weights".
using CellCosts = std::map<std::int32_t, double>;
inline constexpr double min_cell_cost = 0.01;
inline constexpr double max_cell_cost = 100'000;

struct PathOptions {
  PathAlgorithm algorithm = PathAlgorithm::a_star;
  bool diagonal = false; ///< a diagonal step costs √2 times as much, and never cuts a wall's corner
  CellCosts costs{};
};

struct Path {
  std::vector<Cell> cells; ///< both ends included, each a neighbour of the last
  double cost = 0;

  friend bool operator==(const Path&, const Path&) = default;
};

/// Nothing if there is no way, or if either end is a wall.
/// Throws if an end is outside the grid, or if the algorithm cannot honour the options.
std::optional<Path> find_path(const Grid& grid, Cell from, Cell to, const PathOptions& options = {});

class Solver;

/// `find_path` in slow motion. It searches its own copy of the grid.
class PathSearch {
public:
  PathSearch(Grid grid, Cell from, Cell to, const PathOptions& options = {});
  PathSearch(PathSearch&&) noexcept;
  PathSearch& operator=(PathSearch&&) noexcept;
  ~PathSearch();

  /// Looks at up to `count` more cells. Returns whether there is more to do.
  bool step(std::int64_t count = 1);
  bool done() const;
  std::int64_t steps_taken() const { return steps_taken_; }

  Cell current() const;
  /// The cells dealt with, and those waiting their turn, each in ascending order.
  std::vector<Cell> visited() const;
  std::vector<Cell> frontier() const;
  /// Nothing until the search is done, and nothing then if it found no way.
  std::optional<Path> path() const;

private:
  std::unique_ptr<const Grid> grid_;
  std::unique_ptr<Solver> solver_;
  std::int64_t steps_taken_ = 0;
};

} // namespace wisp
