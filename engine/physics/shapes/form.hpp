// A body's shape, checked and prepared, around the body's position.
#pragma once

#include "engine/physics/options.hpp"
#include "engine/physics/shapes/convex.hpp"
#include "engine/physics/shapes/polygon.hpp"

namespace wisp::sim {

inline double distance_to(Segment side, Vec2 point) {
  const Vec2 along = side.to - side.from;
  const double size = dot(along, along);
  const double fraction = size > 0 ? std::clamp(dot(point - side.from, along) / size, 0.0, 1.0) : 0;
  return distance(lerp(side.from, side.to, fraction), point);
}

struct Form {
  enum class Kind { circle, polygon, chain, loop };

  /// Throws if the shape makes no sense.
  static Form of(const BodyShape& shape, Vec2 center);

  bool hollow() const { return kind == Kind::chain || kind == Kind::loop; }
  bool contains(Vec2 point) const;

  /// Calls `visit(Segment)` for each side. A circle is a polygon here.
  template <class Visit>
  void each_side(Visit visit) const {
    if (kind == Kind::circle) return sim::each_side(circle_outline(), visit);
    if (kind != Kind::chain) return sim::each_side(outline, visit);
    for (std::size_t i = 1; i < outline.size(); ++i) visit(Segment{outline[i - 1], outline[i]});
  }

  Points circle_outline() const;

  /// A piece with its true corners. Obstacles use these, so that two leave no groove and a ramp has no lip.
  const Convex& sharp_piece(std::size_t index) const { return kind == Kind::polygon ? sharp[index] : pieces[index]; }

  Kind kind = Kind::polygon;
  Points outline;             ///< empty for a circle
  std::vector<Convex> pieces; ///< a polygon's have rounded corners; a chain's are its sides in order
  std::vector<Convex> sharp;
  Rect bounds;
  Vec2 center;        ///< of mass
  double inertia = 0; ///< around `center`, for a mass of 1
  double reach = 0;   ///< no part is further from the body's position
};

} // namespace wisp::sim
