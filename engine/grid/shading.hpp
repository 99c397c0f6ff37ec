// Colours a grid, a pixel for each cell: a minimap, or a landscape with sunlit slopes.
#pragma once

#include <map>
#include <vector>

#include "engine/core/color.hpp"
#include "engine/grid/grid.hpp"

namespace wisp {

struct ShadingOptions {
  std::map<std::int32_t, Color> colors; ///< each holds from its value up to the next; the first holds below it too
  bool blend = false;                   ///< fades from each colour to the next
  double relief = 0; ///< how much brighter a cell is for each unit that it rises away from the north-west
};

/// Row by row. Throws if there are no colours.
std::vector<Color> shade(const Grid& grid, const ShadingOptions& options);

} // namespace wisp
