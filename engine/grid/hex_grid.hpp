// A map of hexagons, whose east edge may join its west edge.
//
//   const HexGrid planet(Grid(128, 111), HexTop::flat, true);
//   planet.distance({0, 5}, {127, 5}); // 1
#pragma once

#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "engine/grid/hex.hpp"
#include "engine/grid/path.hpp"

namespace wisp {

/// With wrap any column may be given, and every result is from 0 to width - 1. Cells off the map throw.
class HexGrid {
public:
  /// Flat-topped hexagons wrap only with an even width.
  HexGrid(Grid values, HexTop top, bool wrap);

  const Grid& values() const { return values_; }
  HexTop top() const { return top_; }
  bool wraps() const { return wrap_; }

  /// Nothing if it is off the map.
  std::optional<Cell> find(Cell cell) const;
  /// The same, but it throws.
  Cell checked(Cell cell) const;
  void set(Cell cell, std::int32_t value) { values_[checked(cell)] = value; }

  std::optional<Cell> neighbour(Cell cell, int side) const { return find(hex_neighbour(checked(cell), side, top_)); }
  /// In the order of the sides.
  std::vector<Cell> neighbours(Cell cell) const;
  /// In steps, the short way round.
  int distance(Cell a, Cell b) const;
  /// The cells from `nearest` to `farthest` steps away, row by row, each once.
  std::vector<Cell> range(Cell center, int nearest, int farthest) const;
  /// With both ends, each cell a neighbour of the last.
  std::vector<Cell> line(Cell from, Cell to) const;

  friend bool operator==(const HexGrid&, const HexGrid&) = default;

private:
  /// The copy of `cell`, perhaps beyond the seam, that is nearest to `other`.
  Cell copy_near(Cell cell, Cell other) const;

  Grid values_;
  HexTop top_;
  bool wrap_;
};

/// What moving costs. The cell that a search starts from is never entered, so it may be a wall.
struct HexCosts {
  /// From `min_cell_cost` to `max_cell_cost`, or infinity where the step is forbidden.
  std::function<double(Cell from, Cell to)> of_step;
  double least = 0; ///< no step costs less; the higher it is, the less is searched

  /// By the value of the cell that is entered, as on a Grid. `grid` must outlive the result.
  static HexCosts by_value(const HexGrid& grid, CellCosts costs);
};

/// The cheapest way, or nothing.
std::optional<Path> find_hex_path(const HexGrid& grid, Cell from, Cell to, const HexCosts& costs);

/// Every cell that can be reached for `budget` or less, with its cost, cheapest first.
std::vector<std::pair<Cell, double>> hex_reach(const HexGrid& grid, Cell from, double budget, const HexCosts& costs);

} // namespace wisp
