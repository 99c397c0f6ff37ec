#include "engine/physics/shapes/convex.hpp"

#include <box2d/b2_time_of_impact.h>

#include "engine/physics/shapes/polygon.hpp"
#include "engine/physics/shapes/units.hpp"

namespace wisp::sim {
namespace {

/// What Box2D's floats may be off by, in pixels.
constexpr double float_noise = 0.002;

/// A core as Box2D's distance functions take it. The proxy points into this.
class Core {
public:
  Core(const Convex& shape, Vec2 origin) : count_(static_cast<int>(shape.count)) {
    for (std::size_t i = 0; i < shape.count; ++i) corners_[i] = to_metres(shape.corners[i] - origin);
  }

  b2DistanceProxy proxy(double radius = 0) const {
    b2DistanceProxy result;
    result.Set(corners_.data(), count_, to_metres(radius));
    return result;
  }

private:
  std::array<b2Vec2, Convex::max_corners> corners_{};
  int count_;
};

struct Axis {
  double separation = -std::numeric_limits<double>::infinity();
  Vec2 normal{0, -1};
};

/// The side of `shape` that `other` is furthest beyond.
Axis best_side(const Convex& shape, const Convex& other) {
  Axis best;
  const std::size_t sides = shape.count == 1 ? 0 : shape.one_sided ? 1 : shape.count;
  for (std::size_t i = 0; i < sides; ++i) {
    const Segment side{shape.corners[i], shape.corners[(i + 1) % shape.count]};
    const Vec2 normal = normalized(side.outward());
    if (normal == Vec2{}) continue;
    double separation = INFINITY;
    for (const Vec2 corner : other.core()) separation = std::min(separation, dot(corner - side.from, normal));
    if (separation > best.separation) best = {separation, normal};
  }
  return best;
}

Axis best_axis(const Convex& first, const Convex& second) {
  const Axis of_second = best_side(second, first);
  const Axis of_first = best_side(first, second);
  return of_first.separation > of_second.separation ? Axis{of_first.separation, -of_first.normal} : of_second;
}

b2Sweep straight_sweep(Vec2 travel) {
  b2Sweep sweep{};
  sweep.localCenter = sweep.c0 = {0, 0};
  sweep.c = to_metres(travel);
  sweep.a0 = sweep.a = sweep.alpha0 = 0;
  return sweep;
}

} // namespace

Convex Convex::polygon(std::span<const Vec2> corners, double radius) {
  Convex shape{.count = corners.size(), .radius = radius};
  std::ranges::copy(corners, shape.corners.begin());
  return shape;
}

Vec2 Convex::middle() const {
  Vec2 sum;
  for (const Vec2 corner : core()) sum += corner;
  return sum / static_cast<double>(count);
}

Rect Convex::bounds() const { return bounds_of(core()).grown(radius); }

Convex Convex::placed(const Affine& pose) const {
  Convex shape = *this;
  for (std::size_t i = 0; i < count; ++i) shape.corners[i] = pose(corners[i]);
  return shape;
}

Gap gap_between(const Convex& first, const Convex& second) {
  const Vec2 origin = first.corners[0];
  const Core a(first, origin);
  const Core b(second, origin);
  b2DistanceInput input{a.proxy(), b.proxy(), {}, {}, false};
  input.transformA.SetIdentity();
  input.transformB.SetIdentity();
  b2SimplexCache cache{};
  b2DistanceOutput nearest{};
  b2Distance(&nearest, &cache, &input);

  // Where a side is nearest, its own normal is exact; between two corners only Box2D's answer will do.
  const double apart = to_pixels(nearest.distance);
  const bool cores_meet = apart < float_noise;
  Axis axis = best_axis(first, second);
  const bool between_corners = !cores_meet && axis.separation < apart - float_noise;
  if (between_corners) {
    axis = {apart, normalized(to_pixels(nearest.pointA - nearest.pointB))};
  } else if (std::isinf(axis.separation)) {
    axis.separation = 0;
  }
  const Vec2 point = origin + to_pixels(nearest.pointB) + axis.normal * std::min(second.radius, apart);
  return {axis.separation - first.radius - second.radius, axis.normal, point, cores_meet, between_corners};
}

std::optional<Impact> first_impact(const Convex& mover, Vec2 travel, const Convex& obstacle) {
  const Rect start = mover.bounds();
  if (!start.joined(start.moved(travel)).touches(obstacle.bounds())) return {};

  const Vec2 origin = mover.corners[0];
  const Core a(mover, origin);
  const Core b(obstacle, origin);
  // Box2D stops three slops inside the radii, so two more leave a dent of one.
  const b2TOIInput input{a.proxy(mover.radius + 2 * slop), b.proxy(obstacle.radius), straight_sweep(travel),
                         straight_sweep({}), 1};
  b2TOIOutput output{};
  b2TimeOfImpact(&output, &input);
  if (output.state == b2TOIOutput::e_separated) return {};
  return Impact{output.t, gap_between(mover.moved(travel * output.t), obstacle)};
}

} // namespace wisp::sim
