// What blocks the view between some viewers and some targets, as plain data that a graphics card can search.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/geometry.hpp"

namespace wisp {

/// Floats cannot settle a line that passes within the margin of something. `Physics::line_of_sight` does.
enum class Sighting : std::uint8_t { clear, unsure, blocked };

/// Its points are relative to its own centre, where floats are most exact.
struct SightMap {
  static constexpr int in_the_open = 0;
  static constexpr int undecided = -1; ///< in a tile, in two bodies or on an edge: all its lines are unsure

  struct Place {
    Vec2 point;
    int holder = in_the_open; ///< otherwise the body around it, which does not block its view
  };

  /// A side, which blocks from outside only; or with a radius, a circle around `side.from`.
  struct Blocker {
    Segment side;
    double radius = 0;
    int body = 0; ///< from 1; tiles have 0
  };

  std::vector<Place> viewers;
  std::vector<Place> targets;
  std::vector<Blocker> blockers;
  double margin = 0; ///< well above any rounding error of a float, within this map
};

} // namespace wisp
