#include "engine/grid/flow_field.hpp"

#include "engine/core/error.hpp"
#include "engine/grid/search/cell_table.hpp"
#include "engine/grid/search/open_list.hpp"
#include "engine/grid/search/terrain.hpp"

namespace wisp {
namespace {

struct Progress {
  std::int64_t price = std::numeric_limits<std::int64_t>::max();
  bool settled = false;
};

/// So that rounding does not cut off a cell at exactly the greatest distance.
constexpr double rounding_allowance = 1 + 1e-9;

} // namespace

FlowField::FlowField(const Grid& grid, const std::vector<Cell>& goals, const FlowOptions& options)
    : width_(grid.width()), height_(grid.height()), ways_(grid.values().size(), cut_off), distances_(ways_.size()) {
  if (std::isnan(options.max_distance) || options.max_distance < 0) {
    fail(Fault::argument, "a flow field's greatest distance must be 0 or more, not {}", options.max_distance);
  }
  const double reach = options.max_distance * rounding_allowance;
  const Terrain terrain(grid, options.diagonal, options.costs);
  CellTable<Progress> progress(width_, height_);
  OpenList open;
  const auto offer = [&](Cell cell, std::int64_t price, double cost, int way) {
    Progress& best = progress[cell];
    if (price >= best.price || cost > reach) return;
    best.price = price;
    ways_[index_of(cell)] = static_cast<std::uint8_t>(way);
    distances_[index_of(cell)] = cost;
    open.push(price, cell);
  };

  for (const Cell goal : goals) {
    grid.check_contains(goal);
    if (terrain.open(goal)) offer(goal, 0, 0, at_goal);
  }
  while (!open.empty()) {
    const Cell cell = open.pop();
    Progress& here = progress[cell];
    if (here.settled) continue;
    here.settled = true;
    farthest_ = cell;
    // The search runs against the flow, so each step is paid for by the cell that it comes from.
    const StepPrice& entry = terrain.price(cell);
    const double so_far = distances_[index_of(cell)];
    for (unsigned left = terrain.moves(cell); left != 0; left &= left - 1) {
      const int way = std::countr_zero(left);
      const Cell step = neighbour_steps[way];
      offer(cell + step, here.price + entry.along(step), so_far + entry.cost_along(step), opposite_neighbour(way));
    }
  }
}

std::uint8_t FlowField::way_from(Cell cell) const {
  return Area{0, 0, width_, height_}.contains(cell) ? ways_[index_of(cell)] : cut_off;
}

std::optional<double> FlowField::distance(Cell cell) const {
  if (way_from(cell) == cut_off) return std::nullopt;
  return distances_[index_of(cell)];
}

std::optional<Cell> FlowField::next(Cell cell) const {
  const std::uint8_t way = way_from(cell);
  if (way >= neighbour_steps.size()) return std::nullopt;
  return cell + neighbour_steps[way];
}

std::optional<Path> FlowField::path_from(Cell cell) const {
  if (way_from(cell) == cut_off) return std::nullopt;
  Path path{.cost = distances_[index_of(cell)]};
  for (std::optional<Cell> at = cell; at; at = next(*at)) path.cells.push_back(*at);
  return path;
}

} // namespace wisp
