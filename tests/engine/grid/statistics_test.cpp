// What many mazes have in common. The seeds are fixed, so the results are too.
#include <map>
#include <vector>

#include "engine/grid/maze_builder.hpp"
#include "tests/support/catch.hpp"

using namespace wisp;

namespace {

/// How often each maze of 3×3 comes up.
std::map<std::vector<unsigned>, int> tally_small_mazes(MazeAlgorithm algorithm, int count) {
  std::map<std::vector<unsigned>, int> tally;
  for (int seed = 0; seed < count; ++seed) {
    const Maze maze = generate_maze(3, 3, {.algorithm = algorithm, .seed = static_cast<std::uint64_t>(seed)});
    std::vector<unsigned> shape;
    each_cell({0, 0, 3, 3}, [&](Cell cell) { shape.push_back(maze.open_sides(cell)); });
    ++tally[shape];
  }
  return tally;
}

} // namespace

TEST_CASE("mazes of 20x20 have the published numbers of dead ends") {
  // One maze differs from the next by about 5, and the published figures are rough: the textbook sidewinder's true
  // mean is 109.5.
  constexpr double tolerance = 2;
  constexpr double sidewinder_tolerance = 3;
  constexpr int mazes = 500;
  const std::map<MazeAlgorithm, double> published{{MazeAlgorithm::wilson, 116},     {MazeAlgorithm::aldous_broder, 115},
                                                  {MazeAlgorithm::sidewinder, 107}, {MazeAlgorithm::binary_tree, 100},
                                                  {MazeAlgorithm::backtracker, 42}, {MazeAlgorithm::hunt_and_kill, 39}};
  for (const auto& entry : published) {
    std::size_t dead_ends = 0;
    for (std::uint64_t seed = 0; seed < mazes; ++seed) {
      dead_ends += generate_maze(20, 20, {.algorithm = entry.first, .seed = seed}).dead_ends().size();
    }
    INFO(maze_algorithm_names.at(static_cast<std::size_t>(entry.first)));
    const double margin = entry.first == MazeAlgorithm::sidewinder ? sidewinder_tolerance : tolerance;
    CHECK(static_cast<double>(dead_ends) / mazes == Approx(entry.second).margin(margin));
  }
}

TEST_CASE("the random walks, and not their look-alike, make all 192 mazes of 3x3 equally often") {
  constexpr int shapes = 192;
  constexpr int each = 400;
  // With 191 degrees of freedom, a fair generator passes this value of chi-squared once in a thousand tries.
  constexpr double critical_value = 257;
  const MazeAlgorithm algorithm = GENERATE(MazeAlgorithm::wilson, MazeAlgorithm::aldous_broder, MazeAlgorithm::kruskal);
  const auto tally = tally_small_mazes(algorithm, shapes * each);
  double chi_squared = 0;
  for (const auto& [shape, count] : tally) chi_squared += static_cast<double>((count - each) * (count - each)) / each;
  CAPTURE(algorithm, chi_squared);
  CHECK(tally.size() == shapes);
  CHECK((chi_squared < critical_value) == (algorithm != MazeAlgorithm::kruskal));
}
