// Generates a maze, at once or step by step.
//
//   const Grid level = generate_maze(20, 15, {.algorithm = MazeAlgorithm::wilson, .seed = 7}).to_grid();
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/grid/maze.hpp"

namespace wisp {

enum class MazeAlgorithm {
  backtracker,   ///< long winding passages and few dead ends
  prim,          ///< spreads from one cell, with many short dead ends
  kruskal,       ///< joins scattered pieces, with many short dead ends
  wilson,        ///< every maze is equally likely; slow to start
  aldous_broder, ///< every maze is equally likely; slow to finish
  eller,         ///< one row at a time
  hunt_and_kill, ///< long winding passages and the fewest dead ends
  growing_tree,  ///< between backtracker and prim, by `MazeOptions::winding`
  sidewinder,    ///< one corridor along the top, and never a dead end going north
  binary_tree,   ///< corridors along the top and the right, and a diagonal grain
  division,      ///< builds long straight walls across open ground
};

/// In the order of the enum, for `index_of_name`.
inline constexpr std::array<std::string_view, 11> maze_algorithm_names{
    "backtracker",   "prim",         "kruskal",    "wilson",      "aldous_broder", "eller",
    "hunt_and_kill", "growing_tree", "sidewinder", "binary_tree", "division"};

struct RoomOptions {
  static constexpr int max_count = 10'000;
  static constexpr int max_side = 64;
  static constexpr int max_doors = 64;

  int count = 0; ///< placed at random and apart from each other; fewer if there is no space
  int min_size = 2;
  int max_size = 4;
  int doors = 2;             ///< for each room, where there is space; more if the maze needs them to hold together
  std::vector<Area> fixed{}; ///< placed first, and not part of `count`
};

struct MazeOptions {
  MazeAlgorithm algorithm = MazeAlgorithm::backtracker;
  std::uint64_t seed = 0;
  double braid = 0;     ///< the share of dead ends to open into loops, from 0 to 1
  double winding = 0.5; ///< how often growing_tree goes on from its newest cell and not a random one, from 0 to 1
  RoomOptions rooms{};
  std::optional<Grid> mask{}; ///< as large as the maze, which fills the cells that are 0; each island is its own maze
};

/// Without braiding or rooms the maze is perfect: exactly one way leads from any cell to any other.
/// The random walks (wilson, aldous_broder) throw Fault::limit on a shape that would take them more than a few seconds.
Maze generate_maze(int width, int height, const MazeOptions& options = {});

/// `generate_maze` in slow motion. It ends with the same maze.
class MazeBuilder {
public:
  MazeBuilder(int width, int height, const MazeOptions& options = {});
  MazeBuilder(MazeBuilder&&) noexcept;
  MazeBuilder& operator=(MazeBuilder&&) noexcept;
  ~MazeBuilder();

  /// Makes up to `count` more moves, each to a cell or at a wall. Returns whether there is more to do.
  bool step(std::int64_t count = 1);
  bool done() const;
  std::int64_t steps_taken() const;

  /// The maze so far.
  const Maze& maze() const;
  /// Where the last step was.
  Cell current() const;
  /// The cells that the algorithm means to come back to, in ascending order: its stack, frontier or unfinished walk.
  std::vector<Cell> frontier() const;

private:
  struct Work;
  std::unique_ptr<Work> work_;
};

} // namespace wisp
