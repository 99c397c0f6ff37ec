#include "engine/grid/search/solver.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace wisp {

static_assert(Grid::max_side <= std::numeric_limits<std::int16_t>::max(), "a node keeps its parent in 16 bits");

Solver::Solver(Trip trip)
    : trip_(std::move(trip)),
      nodes_(terrain().grid().width(), terrain().grid().height()),
      current_(start()),
      done_(!terrain().open(start()) || !terrain().open(goal())) {
  if (!done_) node(start()).reach_from(start());
}

std::vector<Cell> Solver::cells_marked(Mark mark) const {
  std::vector<Cell> cells;
  nodes_.each([&](Cell cell, const Node& node) {
    if (node.mark == mark) cells.push_back(cell);
  });
  std::ranges::sort(cells);
  return cells;
}

std::optional<Path> Solver::path() const {
  if (!found_) return std::nullopt;
  Path path;
  for (Cell cell = goal(); cell != start();) {
    const Cell parent = nodes_.get(cell).parent();
    for (const Cell step = step_towards(cell, parent); cell != parent; cell = cell + step) {
      path.cells.push_back(cell);
      path.cost += terrain().price(cell).cost_along(step);
    }
  }
  path.cells.push_back(start());
  std::ranges::reverse(path.cells);
  return path;
}

} // namespace wisp
