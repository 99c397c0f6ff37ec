// What can be seen from a cell. Sight is symmetric: of two floor cells, each sees the other or neither does.
#pragma once

#include <limits>
#include <vector>

#include "engine/grid/grid.hpp"

namespace wisp {

struct SightOptions {
  double radius = std::numeric_limits<double>::infinity(); ///< in cells, from centre to centre
  std::vector<std::int32_t> see_through{};                 ///< the values besides 0 that do not block sight
};

/// The visible cells in ascending order, with the viewer's own and the walls that end the view.
/// Throws if the viewer is outside the grid.
std::vector<Cell> field_of_view(const Grid& grid, Cell viewer, const SightOptions& options = {});

/// Whether `field_of_view` would include the target, at the cost of one line. Throws if either is outside the grid.
bool can_see(const Grid& grid, Cell viewer, Cell target, const SightOptions& options = {});

} // namespace wisp
