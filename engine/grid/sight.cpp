// Symmetric shadowcasting, the algorithm described by Albert Ford. Slopes are exact fractions.
#include "engine/grid/sight.hpp"

#include <cstdlib>

#include "engine/core/error.hpp"
#include "engine/grid/directions.hpp"

namespace wisp {
namespace {

/// Columns across for each row of depth.
struct Slope {
  int across = 0;
  int deep = 1;
};

/// The part of one row of a quadrant that light reaches.
struct Beam {
  int depth = 1;
  Slope start{-1, 1};
  Slope end{1, 1};

  int first_column() const { return floor_divide(2 * depth * start.across + start.deep, 2 * start.deep); }
  int last_column() const { return -floor_divide(end.deep - 2 * depth * end.across, 2 * end.deep); }
  bool covers_centre(int column) const {
    return column * start.deep >= depth * start.across && column * end.deep <= depth * end.across;
  }
};

/// The slope to the edge that a cell shares with the column before it.
Slope edge_before(int column, int depth) { return {2 * column - 1, 2 * depth}; }

class View {
public:
  View(const Grid& grid, Cell viewer, const SightOptions& options)
      : grid_(&grid), viewer_(viewer), radius_(options.radius), see_through_(options.see_through) {
    grid.check_contains(viewer);
    if (std::isnan(radius_) || radius_ < 0)
      fail(Fault::argument, "the radius of sight must be 0 or more, not {}", radius_);
    std::ranges::sort(see_through_);
  }

  /// Calls reveal(cell) for what a beam lights, to the given depth, in the quadrant that faces `forward`.
  template <class Reveal>
  void cast(Cell forward, Beam first, int max_depth, const Reveal& reveal) const {
    std::vector<Beam> beams{first};
    while (!beams.empty()) {
      const Beam beam = beams.back();
      beams.pop_back();
      if (beam.depth <= max_depth && beam.depth <= radius_) light_row(forward, beam, beams, reveal);
    }
  }

private:
  template <class Reveal>
  void light_row(Cell forward, const Beam& beam, std::vector<Beam>& beams, const Reveal& reveal) const {
    const int first = beam.first_column();
    const int last = beam.last_column();
    bool in_gap = false;
    for (int column = first; column <= last; ++column) {
      const Cell offset{forward.x * beam.depth - forward.y * column, forward.y * beam.depth + forward.x * column};
      const Cell cell = viewer_ + offset;
      const bool inside = grid_->contains(cell);
      const bool clear = inside && is_clear((*grid_)[cell]);
      if (inside && (!clear || beam.covers_centre(column)) && length(to_vec2(offset)) <= radius_) reveal(cell);
      if (clear && !in_gap) {
        beams.push_back({beam.depth + 1, column == first ? beam.start : edge_before(column, beam.depth), beam.end});
      } else if (!clear && in_gap) {
        beams.back().end = edge_before(column, beam.depth);
      }
      in_gap = clear;
    }
  }

  bool is_clear(std::int32_t value) const { return value == 0 || std::ranges::binary_search(see_through_, value); }

  const Grid* grid_;
  Cell viewer_;
  double radius_;
  std::vector<std::int32_t> see_through_;
};

} // namespace

std::vector<Cell> field_of_view(const Grid& grid, Cell viewer, const SightOptions& options) {
  const View view(grid, viewer, options);
  std::vector<Cell> cells{viewer};
  for (const Cell forward : side_steps)
    view.cast(forward, {}, Grid::max_side, [&](Cell cell) { cells.push_back(cell); });
  // Quadrants share their diagonals, and two beams can light one wall.
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

bool can_see(const Grid& grid, Cell viewer, Cell target, const SightOptions& options) {
  const View view(grid, viewer, options);
  grid.check_contains(target);
  const Cell offset = target - viewer;
  bool seen = target == viewer;
  for (const Cell forward : side_steps) {
    const int depth = offset.x * forward.x + offset.y * forward.y;
    const int column = offset.y * forward.x - offset.x * forward.y;
    if (seen || std::abs(column) > depth) continue;
    Beam beam;
    if (column > -depth) beam.start = edge_before(column, depth);
    if (column < depth) beam.end = edge_before(column + 1, depth);
    view.cast(forward, beam, depth, [&](Cell cell) { seen = seen || cell == target; });
  }
  return seen;
}

} // namespace wisp
