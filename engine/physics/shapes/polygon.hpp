// Tidying, measuring and cutting up polygons.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/core/geometry.hpp"

namespace wisp::sim {

using Points = std::vector<Vec2>;

/// Clockwise, without repeated points or points in the middle of a side. Throws if it is no proper polygon.
Points tidy_polygon(const Points& points);

/// Without repeated points. Throws if too few are left.
Points tidy_chain(const Points& points, bool loop);

/// Convex parts of a tidy polygon, each with at most `max_corners`.
std::vector<Points> convex_parts(const Points& polygon, std::size_t max_corners);

/// A convex polygon with each side moved inward, unless a side would vanish.
std::optional<Points> inset(const Points& convex, double by);

/// Positive if clockwise.
double signed_area(std::span<const Vec2> polygon);
Vec2 centroid(std::span<const Vec2> polygon);
/// The moment of inertia around the centroid, for a mass of 1.
double unit_inertia(std::span<const Vec2> polygon);
/// Of at least one point.
Rect bounds_of(std::span<const Vec2> points);
bool encloses(std::span<const Vec2> polygon, Vec2 point);

/// Calls `visit(Segment)` for each side, the one back to the first point too.
template <class Visit>
void each_side(std::span<const Vec2> polygon, Visit visit) {
  for (std::size_t i = 0; i < polygon.size(); ++i) visit(Segment{polygon[i], polygon[(i + 1) % polygon.size()]});
}

} // namespace wisp::sim
