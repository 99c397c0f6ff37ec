// The cheapest ways across a HexGrid.
#include <limits>

#include "engine/core/error.hpp"
#include "engine/grid/hex_grid.hpp"
#include "engine/grid/search/cell_table.hpp"
#include "engine/grid/search/open_list.hpp"

namespace wisp {
namespace {

constexpr double forbidden = std::numeric_limits<double>::infinity();

/// Sums are kept in whole numbers, so that three steps of a third fit a budget of 1.
constexpr double price_of_one = 3 * 7 * 120'000;
std::int64_t price_of(double cost) { return std::llround(cost * price_of_one); }
double cost_of(std::int64_t price) { return static_cast<double>(price) / price_of_one; }

void check_cost(double cost) {
  if (cost == forbidden || (cost >= min_cell_cost && cost <= max_cell_cost)) return;
  fail(Fault::argument, "a cost must be from {} to {}, not {}", min_cell_cost, max_cell_cost, cost);
}

/// A* towards a goal, and without one Dijkstra's search.
class HexSearch {
public:
  HexSearch(const HexGrid& grid, Cell from, std::optional<Cell> goal, const HexCosts& costs)
      : grid_(grid), costs_(costs), goal_(goal), nodes_(grid.values().width(), grid.values().height()) {
    nodes_[from] = {.price = 0, .parent = from};
    open_.push(0, from);
  }

  /// The next cell whose price is certain.
  std::optional<Cell> settle_next() {
    while (!open_.empty()) {
      const Cell cell = open_.pop();
      if (!std::exchange(nodes_[cell].settled, true)) return cell;
    }
    return std::nullopt;
  }

  void spread_from(Cell cell) {
    for (int side = 0; side < hex_sides; ++side) {
      const auto next = grid_.neighbour(cell, side);
      if (!next || nodes_[*next].settled) continue;
      const double cost = costs_.of_step(cell, *next);
      check_cost(cost);
      if (cost == forbidden) continue;
      const std::int64_t total = price(cell) + price_of(cost);
      if (total >= price(*next)) continue;
      nodes_[*next] = {.price = total, .parent = cell};
      open_.push(total + (goal_ ? grid_.distance(*next, *goal_) * price_of(costs_.least) : 0), *next);
    }
  }

  std::int64_t price(Cell cell) const { return nodes_.get(cell).price; }

  Path path_to(Cell cell) const {
    Path path{{cell}, cost_of(price(cell))};
    while (price(path.cells.back()) > 0) path.cells.push_back(nodes_.get(path.cells.back()).parent);
    std::ranges::reverse(path.cells);
    return path;
  }

private:
  struct Node {
    std::int64_t price = std::numeric_limits<std::int64_t>::max();
    Cell parent;
    bool settled = false;
  };

  const HexGrid& grid_;
  const HexCosts& costs_;
  std::optional<Cell> goal_;
  CellTable<Node> nodes_;
  OpenList open_;
};

} // namespace

HexCosts HexCosts::by_value(const HexGrid& grid, CellCosts costs) {
  costs.try_emplace(0, 1);
  double least = max_cell_cost;
  for (const auto& [value, cost] : costs) {
    check_cost(cost);
    least = std::min(least, cost);
  }
  return {[&grid, costs = std::move(costs)](Cell /*from*/, Cell to) {
            const auto found = costs.find(grid.values()[to]);
            return found == costs.end() ? forbidden : found->second;
          },
          least};
}

std::optional<Path> find_hex_path(const HexGrid& grid, Cell from, Cell to, const HexCosts& costs) {
  to = grid.checked(to);
  HexSearch search(grid, grid.checked(from), to, costs);
  while (const auto cell = search.settle_next()) {
    if (*cell == to) return search.path_to(to);
    search.spread_from(*cell);
  }
  return std::nullopt;
}

std::vector<std::pair<Cell, double>> hex_reach(const HexGrid& grid, Cell from, double budget, const HexCosts& costs) {
  HexSearch search(grid, grid.checked(from), std::nullopt, costs);
  std::vector<std::pair<Cell, double>> reached;
  while (const auto cell = search.settle_next()) {
    const double cost = cost_of(search.price(*cell));
    if (cost > budget + 1 / price_of_one) break;
    reached.emplace_back(*cell, cost);
    search.spread_from(*cell);
  }
  return reached;
}

} // namespace wisp
