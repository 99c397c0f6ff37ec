// Rays and sight, against true outlines rather than Box2D's skinned shapes.
#include "engine/physics/limits.hpp"
#include "engine/physics/state.hpp"

namespace wisp {

using physics_limits::check_point;
using sim::Body;

namespace {

/// Keeps the nearest hit of all that it is tested against.
class Ray {
public:
  Ray(Vec2 from, Vec2 to) : from_(from), along_(to - from) {}

  /// `wanted(const Body&)` chooses what it can hit.
  template <class Wanted>
  std::optional<RayHit> cast(const sim::Space& space, bool hits_one_way, Wanted wanted) {
    // In stretches, so that a long ray that hits early does not trace half the map.
    constexpr double stretch = 256;
    constexpr double max_stretches = 256;
    const double count = std::min(std::ceil(length(along_) / stretch), max_stretches);
    for (int i = 0; i < count && !(hit_ && nearest_ <= i / count); ++i) {
      const Rect area = Rect::spanning(from_ + along_ * (i / count), from_ + along_ * ((i + 1) / count)).grown(seam);
      for (const Body* body : space.solids(area, wanted)) test(*body);
      for (const auto& field : space.fields) {
        if (!wanted(field->body)) continue;
        field->each_edge(area, [&](const SolidEdge& edge) {
          if (hits_one_way || !edge.one_way) test(field->body, {edge.from, edge.to});
        });
      }
    }
    return hit_;
  }

private:
  /// Sides reach this many pixels beyond their ends, so that no ray slips between two.
  static constexpr double seam = 1e-7;

  void test(const Body& body) {
    const Affine pose = body.pose();
    if (body.form.contains(pose.undo(from_))) return;
    if (body.form.kind == sim::Form::Kind::circle)
      return test(body, pose(body.form.center), body.form.pieces[0].radius);
    body.form.each_side([&](Segment side) {
      test(body, {pose(side.from), pose(side.to)});
      if (body.form.hollow()) test(body, {pose(side.to), pose(side.from)});
    });
  }

  void test(const Body& body, Segment side) {
    const Vec2 outward = side.outward();
    const double approach = dot(along_, outward);
    if (approach >= 0) return;
    const double fraction = dot(side.from - from_, outward) / approach;
    if (fraction < 0 || fraction > nearest_) return;
    const double size = length(outward);
    const Vec2 direction = (side.to - side.from) / size;
    const double offset = dot(from_ - side.from + along_ * fraction, direction);
    if (offset >= -seam && offset <= size + seam) keep(body, fraction, side.from + direction * offset, outward / size);
  }

  void test(const Body& body, Vec2 center, double radius) {
    const Vec2 direction = normalized(along_);
    const double beside = cross(direction, center - from_);
    if (std::abs(beside) > radius) return;
    const double ahead = dot(direction, center - from_) - std::sqrt(radius * radius - beside * beside);
    const Vec2 point = from_ + direction * ahead;
    if (ahead >= 0) keep(body, ahead / length(along_), point, normalized(point - center));
  }

  void keep(const Body& body, double fraction, Vec2 point, Vec2 normal) {
    if (fraction > nearest_ || (hit_ && fraction == nearest_)) return;
    if (body.options.one_way && !sim::is_top_side(normal)) return;
    nearest_ = fraction;
    hit_ = {body.owner, point, normal};
  }

  Vec2 from_;
  Vec2 along_;
  double nearest_ = 1;
  std::optional<RayHit> hit_;
};

} // namespace

std::optional<RayHit> Physics::raycast(Vec2 from, Vec2 to, const QueryFilter& filter) const {
  check_point("a ray's start", from);
  check_point("a ray's end", to);
  return Ray(from, to).cast(state_->space, true, [&](const Body& body) { return sim::passes(body, filter); });
}

bool Physics::line_of_sight(Vec2 from, Vec2 to, const QueryFilter& filter) const {
  // A point on a surface can be seen, and can see.
  constexpr double clearance = 1e-3;
  check_point("a point of view", from);
  check_point("a point to look at", to);
  if (distance(from, to) <= 2 * clearance) return true;
  const Vec2 inward = normalized(to - from) * clearance;
  for (const auto& field : state_->space.fields) {
    if (sim::passes(field->body, filter) && field->tiles.solid_at(from + inward)) return false;
  }
  const auto blocks = [&](const Body& body) {
    if (!body.is_obstacle() || body.options.one_way || !sim::passes(body, filter)) return false;
    return body.tiles || !body.form.contains(body.pose().undo(to - inward));
  };
  return !Ray(from + inward, to - inward).cast(state_->space, false, blocks);
}

} // namespace wisp
