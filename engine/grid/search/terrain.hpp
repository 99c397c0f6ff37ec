// A grid as a search sees it: where one may step, and at what price.
#pragma once

#include <bit>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "engine/grid/directions.hpp"
#include "engine/grid/path.hpp"

namespace wisp {

/// Searches add up whole numbers, so that equal routes tie exactly and alike on every machine.
struct StepPrice {
  std::int64_t straight = 0;
  std::int64_t diagonal = 0;
  double cost = 0; ///< as the caller gave it; 0 for a wall

  static StepPrice of(double cost);
  std::int64_t along(Cell step) const { return step.x != 0 && step.y != 0 ? diagonal : straight; }
  double cost_along(Cell step) const { return step.x != 0 && step.y != 0 ? cost * std::numbers::sqrt2 : cost; }
};

/// Calls visit(step) for each step in a mask of `neighbour_steps`.
template <class Visit>
void each_step(unsigned mask, const Visit& visit) {
  for (; mask != 0; mask &= mask - 1) visit(neighbour_steps[std::countr_zero(mask)]);
}

class Terrain {
public:
  /// The grid must outlive the terrain. Throws if a cost is out of range.
  Terrain(const Grid& grid, bool diagonal, const CellCosts& costs);

  const Grid& grid() const { return *grid_; }
  bool diagonal() const { return diagonal_; }
  bool weighted() const { return weighted_; }

  /// False outside the grid.
  bool open(Cell cell) const { return grid_->contains(cell) && open_value((*grid_)[cell]); }
  bool open_value(std::int32_t value) const { return only_zero_is_open_ ? value == 0 : price_of(value).cost > 0; }

  /// The price of stepping into an open cell.
  const StepPrice& price(Cell cell) const { return weighted_ ? price_of((*grid_)[cell]) : cheapest_; }

  /// The least that a trip could cost.
  std::int64_t estimate(Cell from, Cell to) const {
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    return (across + down) * cheapest_.straight - std::min(across, down) * diagonal_saving_;
  }

  /// The steps allowed from a cell of the grid, as a mask of `neighbour_steps`.
  unsigned moves(Cell cell) const;

  /// Whether a step is of the kind that `onward_moves` takes first: diagonal, or vertical when there are no diagonals.
  bool sweeps(Cell step) const { return step.y != 0 && (step.x != 0 || !diagonal_); }

  /// The `moves` worth trying after arriving by `heading`, when there are no weights. Of all the equally short routes
  /// they keep only the one that sweeps first, which turns otherwise only at the end of a wall.
  unsigned onward_moves(Cell cell, Cell heading) const;

  /// Calls visit(step) for each step allowed from a cell of the grid.
  template <class Visit>
  void each_move(Cell cell, const Visit& visit) const {
    each_step(moves(cell), visit);
  }

private:
  const StepPrice& price_of(std::int32_t value) const;
  std::uint8_t open_neighbours(Cell cell) const;
  unsigned moves_among(std::uint8_t open_mask) const;

  const Grid* grid_;
  bool diagonal_;
  bool weighted_ = false;
  bool only_zero_is_open_ = false;
  std::vector<std::int32_t> open_values_; ///< ascending
  std::vector<StepPrice> prices_;         ///< one for each open value, then the wall's
  StepPrice cheapest_;
  std::int64_t diagonal_saving_ = 0;
};

} // namespace wisp
