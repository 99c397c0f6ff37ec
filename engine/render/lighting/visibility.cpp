#include "engine/render/lighting/visibility.hpp"

#include <array>

namespace wisp {
namespace {

constexpr double tolerance = 1e-9;

/// Where sight runs out is a polygon of 16 sides around the circle. These are the slopes to a quarter of its corners.
constexpr double sixteenth_turn = std::numbers::sqrt2 - 1;
constexpr std::array<double, 5> rim_slopes{-1, -sixteenth_turn, 0, sixteenth_turn, 1};

/// `sign` is 1 for sides that the ray leaves by, and -1 for those that it enters by.
double reach_until(Vec2 start, Vec2 direction, std::span<const Segment> sides, double sign) {
  double reach = 1;
  for (const Segment& side : sides) {
    const double approach = dot(side.outward(), direction);
    if (!(approach * sign > 0)) continue;
    const double travelled = dot(side.outward(), side.from - start) / approach;
    const double along = cross(side.from - start, direction) / approach;
    if (travelled >= -tolerance && along >= -tolerance && along <= 1 + tolerance) reach = std::min(reach, travelled);
  }
  return std::max(reach, 0.0);
}

} // namespace

std::span<const Sighted> Visibility::outline(Vec2 eye, double radius, std::span<const Segment> sides) {
  facing_.clear();
  for (const Segment& side : sides) {
    // Seen from outside, a side runs anticlockwise.
    const Segment seen{side.to - eye, side.from - eye};
    if (cross(seen.from, seen.to) > tolerance) facing_.push_back(seen);
  }
  outline_.clear();
  for (const Vec2 ahead : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
    const Affine from_quarter{ahead, {-ahead.y, ahead.x}};
    spans_.clear();
    for (std::size_t i = 1; i < rim_slopes.size(); ++i) {
      const Vec2 middle = normalized(normalized({1, rim_slopes[i - 1]}) + normalized({1, rim_slopes[i]}));
      spans_.push_back({rim_slopes[i - 1], rim_slopes[i], middle / radius});
    }
    for (const Segment& side : facing_) {
      add_wall({dot(ahead, side.from), cross(ahead, side.from)}, {dot(ahead, side.to), cross(ahead, side.to)});
    }
    for (const Span& span : spans_) {
      outline_.push_back({from_quarter(Vec2{1, span.from} / span.nearness(span.from)),
                          from_quarter(Vec2{1, span.to} / span.nearness(span.to)),
                          span.is_wall ? from_quarter(normalized(span.line)) : Vec2{}});
    }
  }
  return outline_;
}

void Visibility::add_wall(Vec2 from, Vec2 to) {
  // The wall covers the slopes whose rays are clockwise of `from` and anticlockwise of `to`.
  Span wall{.from = -1, .to = 1, .is_wall = true};
  for (const Vec2 limit : {from, -to}) {
    if (limit.x > 0) wall.from = std::max(wall.from, limit.y / limit.x);
    if (limit.x < 0) wall.to = std::min(wall.to, limit.y / limit.x);
    if (limit.x == 0 && limit.y > 0) return;
  }
  if (!(wall.from < wall.to)) return;
  wall.line = Vec2{to.y - from.y, from.x - to.x} / cross(from, to);
  merge(wall);
}

void Visibility::merge(const Span& wall) {
  merged_.clear();
  for (const Span& old : spans_) {
    const double from = std::max(old.from, wall.from);
    const double to = std::min(old.to, wall.to);
    const double lead_at_start = wall.nearness(from) - old.nearness(from);
    const double lead_at_end = wall.nearness(to) - old.nearness(to);
    if (from >= to || !(lead_at_start > 0 || lead_at_end > 0)) {
      keep(old, old.from, old.to);
      continue;
    }
    const double crossing = from + (to - from) * lead_at_start / (lead_at_start - lead_at_end);
    const double first = lead_at_start >= 0 ? from : std::min(crossing, to);
    const double last = lead_at_end >= 0 ? to : std::min(crossing, to);
    keep(old, old.from, first);
    keep(wall, first, last);
    keep(old, last, old.to);
  }
  spans_.swap(merged_);
}

void Visibility::keep(const Span& span, double from, double to) {
  if (!(to - from > tolerance)) return;
  if (!merged_.empty() && merged_.back().line == span.line) {
    merged_.back().to = to;
  } else {
    merged_.push_back({from, to, span.line, span.is_wall});
  }
}

double reach_until_entering(Vec2 start, Vec2 direction, std::span<const Segment> sides) {
  return reach_until(start, direction, sides, -1);
}

double reach_until_leaving(Vec2 start, Vec2 direction, std::span<const Segment> sides) {
  return reach_until(start, direction, sides, 1);
}

} // namespace wisp
