// Distances and sweeps between convex shapes. They work around the shapes, so they are exact anywhere in a world.
#pragma once

#include <box2d/b2_settings.h>

#include <array>
#include <optional>
#include <span>

#include "engine/core/geometry.hpp"

namespace wisp::sim {

/// All that is within `radius` of a core: a point, a line or a clockwise polygon.
struct Convex {
  static constexpr std::size_t max_corners = b2_maxPolygonVertices;

  std::array<Vec2, max_corners> corners;
  std::size_t count = 0;
  double radius = 0;
  bool one_sided = false; ///< a line with a solid behind it

  static Convex circle(Vec2 center, double radius) { return {{center}, 1, radius}; }
  static Convex line(Vec2 from, Vec2 to, bool one_sided) { return {{from, to}, 2, 0, one_sided}; }
  static Convex polygon(std::span<const Vec2> corners, double radius);

  std::span<const Vec2> core() const { return {corners.data(), count}; }
  Vec2 middle() const;
  Rect bounds() const;
  Convex placed(const Affine& pose) const;
  Convex moved(Vec2 by) const { return placed({.origin = by}); }
};

struct Gap {
  double width = 0; ///< below 0 if they overlap
  Vec2 normal;      ///< toward the first shape
  Vec2 point;       ///< on the second shape, or inside both
  bool cores_meet = false;
  bool between_corners = false; ///< rather than from a side
};

Gap gap_between(const Convex& first, const Convex& second);

struct Impact {
  double fraction = 0; ///< of the travel
  Gap gap;             ///< there: a slight overlap, unless they started with a deeper one
};

/// When `mover` first dents `obstacle`, so that sliding along a surface is no impact.
std::optional<Impact> first_impact(const Convex& mover, Vec2 travel, const Convex& obstacle);

} // namespace wisp::sim
