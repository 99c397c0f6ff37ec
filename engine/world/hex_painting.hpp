// Paints a map of hexagons as one picture, in which terrains flow into each other and no hexagon shows.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "engine/files/image.hpp"
#include "engine/grid/hex_grid.hpp"

namespace wisp {

/// What covers the hexagons of one value.
struct HexCoat {
  Color color = transparent;
  const Image* picture = nullptr; ///< in place of the colour; it repeats from the painting's (0, 0)
  bool sea = false;
};

/// Lengths are in pixels of the painting.
struct HexPainting {
  std::map<std::int32_t, HexCoat> coats; ///< each holds from its value up to the next; the first holds below it too
  Vec2 hexagon;                          ///< the box around one
  double blend = 0.5;                    ///< how much of the way between two centres a fade from coat to coat takes
  double ragged = 0;                     ///< how far borders wander, as a share of a hexagon
  double mottle = 0;                     ///< how much lighter and darker broad patches are
  std::vector<Color> shore;              ///< evenly spaced from the middle of a sea cell to that of a land cell
  std::uint64_t seed = 0;
};

/// Any two areas of one painting fit together. The map's outermost cells go on beyond its edges.
Image paint_hexes(const HexGrid& grid, const HexPainting& painting, Area area);

} // namespace wisp
