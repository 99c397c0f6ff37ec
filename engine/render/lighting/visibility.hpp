// What a point of light reaches. Needs no OpenGL.
#pragma once

#include <span>
#include <vector>

#include "engine/core/geometry.hpp"

namespace wisp {

/// A piece of the edge of what can be seen, clockwise around the eye and relative to it.
struct Sighted {
  Vec2 from;
  Vec2 to;
  Vec2 inward; ///< the unit normal into the wall that it is part of; zero where sight just runs out
};

/// Keeps its memory from one use to the next.
class Visibility {
public:
  /// No outline reaches further than this many radii.
  static constexpr double furthest_sight = 1.02;

  /// The exact outline of what `eye` sees, out to at least `radius`. Sides may cross, and only those that face
  /// the eye hide anything. The result lasts until the next call.
  std::span<const Sighted> outline(Vec2 eye, double radius, std::span<const Segment> sides);

private:
  /// Looking along (1, slope), one over the distance to a straight wall is linear in the slope. So the nearest walls of
  /// a quarter turn are the upper envelope of some straight lines.
  struct Span {
    double from = 0; ///< slopes
    double to = 0;
    Vec2 line;
    bool is_wall = false;

    double nearness(double slope) const { return line.x + line.y * slope; }
  };

  void add_wall(Vec2 from, Vec2 to);
  void merge(const Span& wall);
  void keep(const Span& span, double from, double to);

  std::vector<Segment> facing_;
  std::vector<Span> spans_;
  std::vector<Span> merged_;
  std::vector<Sighted> outline_;
};

/// How far a ray goes from `start` along `direction`, in multiples of that and at most 1, before it enters a solid.
double reach_until_entering(Vec2 start, Vec2 direction, std::span<const Segment> sides);

/// The same, before it leaves one.
double reach_until_leaving(Vec2 start, Vec2 direction, std::span<const Segment> sides);

} // namespace wisp
