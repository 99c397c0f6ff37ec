#include "engine/grid/search/terrain.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "engine/core/error.hpp"

namespace wisp {

StepPrice StepPrice::of(double cost) {
  // Their ratio is √2 to twelve digits, and the dearest path across the largest grid still fits in 63 bits.
  constexpr double straight_unit = 470'832;
  constexpr double diagonal_unit = 665'857;
  return {std::llround(cost * straight_unit), std::llround(cost * diagonal_unit), cost};
}

Terrain::Terrain(const Grid& grid, bool diagonal, const CellCosts& costs) : grid_(&grid), diagonal_(diagonal) {
  CellCosts with_floor = costs;
  with_floor.try_emplace(0, 1);
  for (const auto& [value, cost] : with_floor) {
    if (cost == std::numeric_limits<double>::infinity()) continue;
    if (std::isnan(cost) || cost < min_cell_cost || cost > max_cell_cost) {
      fail(Fault::argument, "the cost of cells with value {} must be from {} to {}, or infinity for a wall, not {}",
           value, min_cell_cost, max_cell_cost, cost);
    }
    open_values_.push_back(value);
    prices_.push_back(StepPrice::of(cost));
    weighted_ = weighted_ || cost != prices_.front().cost;
    if (prices_.size() == 1 || cost < cheapest_.cost) cheapest_ = prices_.back();
  }
  prices_.emplace_back();
  only_zero_is_open_ = open_values_.size() == 1 && open_values_.front() == 0;
  if (diagonal) diagonal_saving_ = 2 * cheapest_.straight - cheapest_.diagonal;
}

const StepPrice& Terrain::price_of(std::int32_t value) const {
  const auto found = std::ranges::lower_bound(open_values_, value);
  return found != open_values_.end() && *found == value ? prices_[found - open_values_.begin()] : prices_.back();
}

unsigned Terrain::moves(Cell cell) const {
  constexpr unsigned side_bits = 0b0101'0101;
  const Grid& grid = *grid_;
  unsigned mask = 0;
  if (only_zero_is_open_ && grid.contains(cell - Cell{1, 1}) && grid.contains(cell + Cell{1, 1})) {
    // The usual case, with no branch to mispredict.
    const auto bit = [&](int way) { return static_cast<unsigned>(grid[cell + neighbour_steps[way]] == 0) << way; };
    mask = bit(0) | bit(1) | bit(2) | bit(3) | bit(4) | bit(5) | bit(6) | bit(7);
  } else {
    for (unsigned way = 0; way < neighbour_steps.size(); way += diagonal_ ? 1 : 2) {
      mask |= static_cast<unsigned>(open(cell + neighbour_steps[way])) << way;
    }
  }
  const auto byte = static_cast<std::uint8_t>(mask);
  const unsigned between_open_sides = std::rotl(byte, 1) & std::rotr(byte, 1);
  return mask & (diagonal_ ? side_bits | between_open_sides : side_bits);
}

} // namespace wisp
