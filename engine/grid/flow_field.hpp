// The way to the nearest goal from every cell at once: one search that a whole crowd can follow.
//
//   const FlowField field(grid, {player}, {.diagonal = true});
//   if (auto next = field.next(monster)) monster = *next;
#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "engine/grid/path.hpp"

namespace wisp {

struct FlowOptions {
  bool diagonal = false; ///< as in PathOptions, like `costs`
  CellCosts costs{};
  double max_distance = std::numeric_limits<double>::infinity(); ///< cells farther than this count as cut off
};

/// Keeps no reference to the grid. Each question gives nothing for a cell that is a wall, cut off or outside the grid.
class FlowField {
public:
  /// Goals that are walls are left out. Throws if one is outside the grid.
  FlowField(const Grid& grid, const std::vector<Cell>& goals, const FlowOptions& options = {});

  int width() const { return width_; }
  int height() const { return height_; }

  /// The cost of the cheapest path to a goal.
  std::optional<double> distance(Cell cell) const;
  /// The neighbour to step to. Nothing at a goal.
  std::optional<Cell> next(Cell cell) const;
  std::optional<Path> path_from(Cell cell) const;
  /// The cell with the greatest distance: a good place for an exit.
  std::optional<Cell> farthest() const { return farthest_; }

private:
  /// Values of `ways_` besides the indices of `neighbour_steps`.
  static constexpr std::uint8_t at_goal = 8;
  static constexpr std::uint8_t cut_off = 9;

  std::size_t index_of(Cell cell) const { return static_cast<std::size_t>(cell.y) * width_ + cell.x; }
  std::uint8_t way_from(Cell cell) const;

  int width_;
  int height_;
  std::vector<std::uint8_t> ways_;
  std::vector<double> distances_;
  std::optional<Cell> farthest_;
};

} // namespace wisp
