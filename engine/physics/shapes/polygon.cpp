#include "engine/physics/shapes/polygon.hpp"

#include "engine/core/error.hpp"
#include "engine/physics/limits.hpp"

namespace wisp::sim {
namespace {

using namespace physics_limits;

/// Points closer than this to each other, or to the line between their neighbours, add nothing.
constexpr double weld_distance = 0.01;

/// Positive where a clockwise outline is convex.
double turn(Vec2 before, Vec2 corner, Vec2 after) { return cross(corner - before, after - corner); }

Vec2 before(const Points& points, std::size_t i) { return points[(i + points.size() - 1) % points.size()]; }
Vec2 after(const Points& points, std::size_t i) { return points[(i + 1) % points.size()]; }
void erase_at(Points& points, std::size_t i) { points.erase(points.begin() + static_cast<std::ptrdiff_t>(i)); }

Points without_repeats(const Points& points, bool closed, std::size_t limit, std::string_view kind) {
  if (points.size() > limit) fail(Fault::limit, "a {} can have {} points, not {}", kind, limit, points.size());
  Points kept;
  for (const Vec2 point : points) {
    check_vector("a shape's point", point, max_size);
    if (kept.empty() || distance(kept.back(), point) >= weld_distance) kept.push_back(point);
  }
  while (closed && kept.size() > 1 && distance(kept.front(), kept.back()) < weld_distance) kept.pop_back();
  return kept;
}

void drop_straight_corners(Points& points) {
  for (std::size_t i = 0; points.size() >= 3 && i < points.size();) {
    const Vec2 from = before(points, i);
    const Vec2 to = after(points, i);
    const double longest = std::max({distance(from, to), distance(from, points[i]), distance(points[i], to)});
    if (std::abs(turn(from, points[i], to)) <= weld_distance * longest) {
      erase_at(points, i);
      i = 0;
    } else {
      ++i;
    }
  }
}

bool sides_meet(Segment a, Segment b) {
  const auto straddles = [](Segment line, Segment other) {
    return turn(line.from, line.to, other.from) * turn(line.from, line.to, other.to) <= 0;
  };
  return Rect::spanning(a.from, a.to).touches(Rect::spanning(b.from, b.to)) && straddles(a, b) && straddles(b, a);
}

bool crosses_itself(const Points& points) {
  for (std::size_t i = 0; i < points.size(); ++i) {
    const std::size_t end = i == 0 ? points.size() - 1 : points.size();
    for (std::size_t j = i + 2; j < end; ++j) {
      if (sides_meet({points[i], after(points, i)}, {points[j], after(points, j)})) return true;
    }
  }
  return false;
}

bool is_convex(const Points& points) {
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (turn(before(points, i), points[i], after(points, i)) < 0) return false;
  }
  return true;
}

bool is_ear(const Points& points, std::size_t i) {
  const Vec2 a = before(points, i);
  const Vec2 b = points[i];
  const Vec2 c = after(points, i);
  return turn(a, b, c) > 0 && std::ranges::none_of(points, [&](Vec2 p) {
           return p != a && p != b && p != c && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0;
         });
}

/// Cuts the shortest ear each time, which avoids slivers.
std::vector<Points> triangles(Points left) {
  std::vector<Points> parts;
  while (left.size() >= 3) {
    std::optional<std::size_t> best;
    double shortest = INFINITY;
    for (std::size_t i = 0; i < left.size(); ++i) {
      const double cut = distance(before(left, i), after(left, i));
      if (cut >= shortest || !is_ear(left, i)) continue;
      best = i;
      shortest = cut;
    }
    if (!best) break;
    parts.push_back({before(left, *best), left[*best], after(left, *best)});
    erase_at(left, *best);
  }
  return parts;
}

/// Both as one, if they share a side.
std::optional<Points> joined(const Points& a, const Points& b) {
  for (std::size_t i = 0; i < a.size(); ++i) {
    for (std::size_t j = 0; j < b.size(); ++j) {
      if (a[i] != after(b, j) || after(a, i) != b[j]) continue;
      Points both;
      for (std::size_t k = 1; k < a.size(); ++k) both.push_back(a[(i + k) % a.size()]);
      for (std::size_t k = 1; k < b.size(); ++k) both.push_back(b[(j + k) % b.size()]);
      return both;
    }
  }
  return {};
}

} // namespace

Points tidy_polygon(const Points& points) {
  Points tidy = without_repeats(points, true, max_polygon_points, "polygon");
  drop_straight_corners(tidy);
  if (tidy.size() < 3) fail(Fault::argument, "a polygon needs at least 3 points that are not on one line");
  if (crosses_itself(tidy)) fail(Fault::argument, "a polygon's sides must not cross or touch each other");
  const double area = signed_area(tidy);
  if (std::abs(area) < min_size * length(bounds_of(tidy).size()) / 2) {
    fail(Fault::argument, "a polygon must be at least {} px thick", min_size);
  }
  if (area < 0) std::ranges::reverse(tidy);
  return tidy;
}

Points tidy_chain(const Points& points, bool loop) {
  Points tidy = without_repeats(points, loop, max_chain_points, "chain");
  const std::size_t needed = loop ? 3 : 2;
  if (tidy.size() < needed) fail(Fault::argument, "this chain needs at least {} different points", needed);
  return tidy;
}

std::vector<Points> convex_parts(const Points& polygon, std::size_t max_corners) {
  if (polygon.size() <= max_corners && is_convex(polygon)) return {polygon};
  std::vector<Points> parts = triangles(polygon);
  for (std::size_t i = 0; i < parts.size(); ++i) {
    for (std::size_t j = i + 1; j < parts.size(); ++j) {
      std::optional<Points> both = joined(parts[i], parts[j]);
      if (!both || both->size() > max_corners || !is_convex(*both)) continue;
      parts[i] = std::move(*both);
      parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(j));
      j = i;
    }
  }
  for (Points& part : parts) drop_straight_corners(part);
  std::erase_if(parts, [](const Points& part) { return part.size() < 3; });
  return parts;
}

std::optional<Points> inset(const Points& convex, double by) {
  // A sharp corner recedes much further than its sides do.
  constexpr double max_recession = 4;
  Points inner;
  for (std::size_t i = 0; i < convex.size(); ++i) {
    const Vec2 first = normalized(Segment{before(convex, i), convex[i]}.outward());
    const Vec2 second = normalized(Segment{convex[i], after(convex, i)}.outward());
    const Vec2 recession = (first + second) * (by / (1 + dot(first, second)));
    if (!(length(recession) <= max_recession)) return {};
    inner.push_back(convex[i] - recession);
  }
  for (std::size_t i = 0; i < convex.size(); ++i) {
    const Vec2 side = after(convex, i) - convex[i];
    if (dot(after(inner, i) - inner[i], side) < dot(side, side) / 2) return {};
  }
  return inner;
}

double signed_area(std::span<const Vec2> polygon) {
  double twice = 0;
  each_side(polygon, [&](Segment side) { twice += cross(side.from - polygon[0], side.to - polygon[0]); });
  return twice / 2;
}

Vec2 centroid(std::span<const Vec2> polygon) {
  Vec2 sum;
  each_side(polygon, [&](Segment side) {
    const Vec2 a = side.from - polygon[0];
    const Vec2 b = side.to - polygon[0];
    sum += (a + b) * cross(a, b);
  });
  return polygon[0] + sum / (6 * signed_area(polygon));
}

double unit_inertia(std::span<const Vec2> polygon) {
  const Vec2 middle = centroid(polygon);
  double sum = 0;
  each_side(polygon, [&](Segment side) {
    const Vec2 a = side.from - middle;
    const Vec2 b = side.to - middle;
    sum += cross(a, b) * (dot(a, a) + dot(a, b) + dot(b, b));
  });
  return sum / (12 * signed_area(polygon));
}

Rect bounds_of(std::span<const Vec2> points) {
  Vec2 low = points[0];
  Vec2 high = low;
  for (const Vec2 point : points) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  }
  return Rect::from(low, high - low);
}

bool encloses(std::span<const Vec2> polygon, Vec2 point) {
  bool inside = false;
  each_side(polygon, [&](Segment side) {
    if ((side.from.y > point.y) == (side.to.y > point.y)) return;
    const double fraction = (point.y - side.from.y) / (side.to.y - side.from.y);
    if (point.x < lerp(side.from, side.to, fraction).x) inside = !inside;
  });
  return inside;
}

} // namespace wisp::sim
