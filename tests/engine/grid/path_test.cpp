#include "engine/grid/path.hpp"

#include "engine/grid/flow_field.hpp"
#include "engine/grid/maze_builder.hpp"
#include "tests/engine/grid/sketches.hpp"
#include "tests/support/catch.hpp"

using namespace wisp;
using enum PathAlgorithm;

namespace {

constexpr std::uint64_t trials = 300;
constexpr int longest_side = 24;

std::string_view name_of(PathAlgorithm algorithm) { return path_algorithm_names[static_cast<std::size_t>(algorithm)]; }

void check_walkable(const Path& path, const Walker& walker, Cell from, Cell to) {
  REQUIRE(path.cells.front() == from);
  REQUIRE(path.cells.back() == to);
  REQUIRE(path.cost == Approx(walker.cost_along(path.cells)));
}

/// Calls judge(path, lowest cost) for each trip that has a way. All must agree with `walker` on which those are.
void compare_on_random_grids(const PathOptions& options, double diagonal_length, const auto& judge) {
  std::uint64_t found = 0;
  for (std::uint64_t seed = 0; seed < trials; ++seed) {
    CAPTURE(name_of(options.algorithm), options.diagonal, seed);
    Random random(seed);
    const Grid grid = random_grid(random, longest_side);
    const Cell to = random_cell(random, grid);
    const auto best = Walker{grid, options.diagonal, options.costs, diagonal_length}.costs_to({to});
    for (int trip = 0; trip < 4; ++trip) {
      const Cell from = random_cell(random, grid);
      const std::optional<Path> path = find_path(grid, from, to, options);
      REQUIRE(path.has_value() == best.contains(from));
      if (!path) continue;
      check_walkable(*path, {grid, options.diagonal, options.costs}, from, to);
      judge(*path, best.at(from));
      ++found;
    }
  }
  CHECK(found > trials);
}

void check_lowest_cost(const PathOptions& options) {
  compare_on_random_grids(options, std::numbers::sqrt2,
                          [](const Path& path, double lowest) { REQUIRE(path.cost == Approx(lowest)); });
}

void check_fewest_steps(const PathOptions& options) {
  compare_on_random_grids(options, 1,
                          [](const Path& path, double fewest) { REQUIRE(path.cells.size() == fewest + 1); });
}

void check_some_path(const PathOptions& options) {
  compare_on_random_grids(options, std::numbers::sqrt2, [](const Path&, double) {});
}

} // namespace

TEST_CASE("the exact solvers find the lowest cost") {
  check_lowest_cost({.algorithm = GENERATE(dijkstra, a_star, jps), .diagonal = GENERATE(false, true)});
}

TEST_CASE("weights count, whether they are below or above the floor's") {
  const PathAlgorithm algorithm = GENERATE(dijkstra, a_star);
  const bool diagonal = GENERATE(false, true);
  check_lowest_cost({algorithm, diagonal, {{water, 0.25}}});
  check_lowest_cost({algorithm, diagonal, {{water, 3}, {wall, 7.5}}});
}

TEST_CASE("the flooding solvers take the fewest steps") {
  check_fewest_steps({.algorithm = bfs});
  check_fewest_steps({.algorithm = bfs, .diagonal = true});
  check_fewest_steps({.algorithm = dead_end_fill});
}

TEST_CASE("the other solvers find a way whenever there is one") {
  check_some_path({.algorithm = tremaux});
  for (const bool diagonal : {false, true}) {
    check_some_path({dfs, diagonal});
    check_some_path({greedy, diagonal});
  }
}

TEST_CASE("a wall follower ends on any grid, and walks only where it may") {
  for (std::uint64_t seed = 0; seed < trials; ++seed) {
    Random random(seed);
    const Grid grid = random_grid(random, longest_side);
    const Cell from = random_cell(random, grid);
    const Cell to = random_cell(random, grid);
    if (const auto path = find_path(grid, from, to, {wall_follower})) check_walkable(*path, {grid}, from, to);
  }
}

TEST_CASE("every solver finds the one way through a perfect maze, at once or step by step") {
  const Grid grid = generate_maze(12, 9, {.seed = GENERATE(1U, 2U, 3U)}).to_grid();
  const std::optional<Path> only_way = find_path(grid, {1, 1}, {23, 17});
  REQUIRE(only_way);
  for (std::size_t number = 0; number < path_algorithm_names.size(); ++number) {
    CAPTURE(path_algorithm_names[number]);
    const PathOptions options{static_cast<PathAlgorithm>(number)};
    CHECK(find_path(grid, {1, 1}, {23, 17}, options) == only_way);
    PathSearch search(grid, {1, 1}, {23, 17}, options);
    while (search.step()) REQUIRE_FALSE(search.path());
    CHECK(search.path() == only_way);
    CHECK(search.current() == Cell{23, 17});
  }
}

TEST_CASE("a search shows its work") {
  PathSearch search(Grid(5, 1), {2, 0}, {4, 0}, {bfs});
  CHECK(search.step());
  CHECK(search.visited() == std::vector<Cell>{{2, 0}});
  CHECK(search.frontier() == std::vector<Cell>{{1, 0}, {3, 0}});
  CHECK(search.steps_taken() == 1);
}

TEST_CASE("a search that cannot be honoured is refused") {
  const Grid grid(4, 4);
  CHECK_THROWS_WITH(find_path(grid, {0, 0}, {4, 0}), mentions("cell [4, 0] is outside the grid"));
  CHECK_THROWS_WITH(find_path(grid, {0, 0}, {1, 1}, {tremaux, true}), mentions(":tremaux cannot move diagonally"));
  CHECK_THROWS_WITH(find_path(grid, {0, 0}, {1, 1}, {jps, true, {{water, 2}}}), mentions("Use :a_star or :dijkstra"));
  CHECK_THROWS_WITH(find_path(grid, {0, 0}, {1, 1}, {.costs = {{water, -1}}}), mentions("with value 2 must be from"));
}

TEST_CASE("a flow field leads from every cell to its nearest goal") {
  const FlowOptions options{GENERATE(false, true), {{water, 3}}, GENERATE(no_way, 5.0)};
  for (std::uint64_t seed = 0; seed < trials / 10; ++seed) {
    CAPTURE(options.diagonal, options.max_distance, seed);
    Random random(seed);
    const Grid grid = random_grid(random, longest_side);
    const std::vector<Cell> goals{random_cell(random, grid), random_cell(random, grid)};
    const Walker walker{grid, options.diagonal, options.costs};
    auto best = walker.costs_to(goals);
    std::erase_if(best, [&](const auto& entry) { return entry.second > options.max_distance; });

    const FlowField field(grid, goals, options);
    for (const Cell cell : cells_of(grid)) {
      REQUIRE(field.distance(cell).has_value() == best.contains(cell));
      if (!best.contains(cell)) continue;
      const Path path = field.path_from(cell).value();
      check_walkable(path, walker, cell, path.cells.back() == goals[0] ? goals[0] : goals[1]);
      REQUIRE(path.cost == Approx(best.at(cell)));
      REQUIRE(best.at(field.farthest().value()) >= Approx(path.cost));
    }
  }
}

TEST_CASE("a flow field has no answer at a goal, in a wall or outside") {
  const FlowField field(sketch({"..#."}), {{0, 0}});
  CHECK(field.next({1, 0}) == Cell{0, 0});
  for (const int x : {-1, 0, 2, 3, 4}) CHECK_FALSE(field.next({x, 0}));
  CHECK_FALSE(FlowField(Grid(2, 2), {}).farthest());
  CHECK_THROWS_WITH(FlowField(Grid(2, 2), {{2, 2}}), mentions("outside the grid"));
}
