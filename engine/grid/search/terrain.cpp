#include "engine/grid/search/terrain.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "engine/core/error.hpp"
#include "engine/grid/autotile.hpp"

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

inline std::uint8_t Terrain::open_neighbours(Cell cell) const {
  const Grid& grid = *grid_;
  if (only_zero_is_open_ && grid.contains(cell - Cell{1, 1}) && grid.contains(cell + Cell{1, 1})) {
    // The usual case, with no branch to mispredict.
    const auto bit = [&](int way) { return static_cast<unsigned>(grid[cell + neighbour_steps[way]] == 0) << way; };
    return static_cast<std::uint8_t>(bit(0) | bit(1) | bit(2) | bit(3) | bit(4) | bit(5) | bit(6) | bit(7));
  }
  return neighbour_mask(cell, [&](Cell neighbour) { return open(neighbour); });
}

unsigned Terrain::moves_among(std::uint8_t open_mask) const {
  constexpr unsigned side_bits = 0b0101'0101;
  const unsigned between_open_sides = std::rotl(open_mask, 1) & std::rotr(open_mask, 1);
  return open_mask & (diagonal_ ? side_bits | between_open_sides : side_bits);
}

unsigned Terrain::moves(Cell cell) const { return moves_among(open_neighbours(cell)); }

unsigned Terrain::onward_moves(Cell cell, Cell heading) const {
  // Masks turned so that bit 0 is straight ahead.
  enum : std::uint8_t {
    ahead = 1,
    ahead_right = 2,
    right = 4,
    back_right = 8,
    back_left = 32,
    left = 64,
    ahead_left = 128
  };
  const int way = way_of(heading);
  const std::uint8_t open_mask = open_neighbours(cell);
  const std::uint8_t around = std::rotr(open_mask, way);
  unsigned wanted = ahead;
  if ((around & (right | back_right)) == right) wanted |= right | ahead_right;
  if ((around & (left | back_left)) == left) wanted |= left | ahead_left;
  if (sweeps(heading)) wanted = diagonal_ ? ahead | ahead_left | ahead_right : ahead | left | right;
  return std::rotl(static_cast<std::uint8_t>(wanted), way) & moves_among(open_mask);
}

} // namespace wisp
