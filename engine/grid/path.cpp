#include "engine/grid/path.hpp"

#include <utility>

#include "engine/core/error.hpp"
#include "engine/grid/search/solver.hpp"

namespace wisp {
namespace {

struct SolverKind {
  std::unique_ptr<Solver> (*make)(Trip);
  bool takes_diagonals = false;
  bool takes_weights = false;
};

constexpr std::array<SolverKind, path_algorithm_names.size()> solver_kinds{{
    {.make = make_bfs, .takes_diagonals = true},
    {.make = make_dfs, .takes_diagonals = true},
    {.make = make_dijkstra, .takes_diagonals = true, .takes_weights = true},
    {.make = make_a_star, .takes_diagonals = true, .takes_weights = true},
    {.make = make_greedy, .takes_diagonals = true},
    {.make = make_jps, .takes_diagonals = true},
    {.make = make_wall_follower},
    {.make = make_tremaux},
    {.make = make_dead_end_fill},
}};

std::unique_ptr<Solver> make_solver(const Grid& grid, Cell from, Cell to, const PathOptions& options) {
  grid.check_contains(from);
  grid.check_contains(to);
  const auto number = static_cast<std::size_t>(options.algorithm);
  const SolverKind& kind = solver_kinds.at(number);
  Terrain terrain(grid, options.diagonal, options.costs);
  if (terrain.diagonal() && !kind.takes_diagonals) {
    fail(Fault::argument, ":{} cannot move diagonally. Leave diagonal off, or use :a_star.",
         path_algorithm_names[number]);
  }
  if (terrain.weighted() && !kind.takes_weights) {
    fail(Fault::argument, ":{} needs every open cell to cost the same. Use :a_star or :dijkstra for costs that differ.",
         path_algorithm_names[number]);
  }
  return kind.make({std::move(terrain), from, to});
}

} // namespace

std::optional<Path> find_path(const Grid& grid, Cell from, Cell to, const PathOptions& options) {
  const std::unique_ptr<Solver> solver = make_solver(grid, from, to, options);
  while (!solver->done()) solver->step();
  return solver->path();
}

PathSearch::PathSearch(Grid grid, Cell from, Cell to, const PathOptions& options)
    : grid_(std::make_unique<const Grid>(std::move(grid))), solver_(make_solver(*grid_, from, to, options)) {}

PathSearch::PathSearch(PathSearch&&) noexcept = default;
PathSearch& PathSearch::operator=(PathSearch&&) noexcept = default;
PathSearch::~PathSearch() = default;

bool PathSearch::step(std::int64_t count) {
  if (count < 0) fail(Fault::argument, "a search cannot step backwards: the count must be 0 or more, not {}", count);
  for (; count > 0 && !done(); --count, ++steps_taken_) solver_->step();
  return !done();
}

bool PathSearch::done() const { return solver_->done(); }
Cell PathSearch::current() const { return solver_->current(); }
std::vector<Cell> PathSearch::visited() const { return solver_->cells_marked(Solver::Mark::visited); }
std::vector<Cell> PathSearch::frontier() const { return solver_->cells_marked(Solver::Mark::frontier); }
std::optional<Path> PathSearch::path() const { return solver_->path(); }

} // namespace wisp
