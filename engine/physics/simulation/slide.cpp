#include "engine/physics/simulation/slide.hpp"

#include "engine/physics/shapes/units.hpp"
#include "engine/physics/simulation/contacts.hpp"

namespace wisp::sim {
namespace {

constexpr int max_bumps = 5;
/// Floats would blur a longer sweep.
constexpr double longest_leg = 512;
/// An impact shows only as a dent, so a sweep looks a little further than it goes.
constexpr double look_ahead = 1;
/// An overlap up to this is rounding, and is undone. A deeper one just cannot grow.
constexpr double deepest_dent = 1.5 * slop;
constexpr double negligible = 1e-7;

struct Hit {
  const Body* obstacle = nullptr;
  Gap gap;
  double free = 0; ///< how far the way is clear; below 0 if they overlap already
  double rank = 0;
};

/// The first thing in the way of one straight leg.
class Sweep {
public:
  Sweep(std::span<const Convex> pieces, const Affine& pose, Vec2 travel) : travel_(travel) {
    for (const Convex& piece : pieces) {
      const Rect bounds = pieces_.emplace_back(piece.placed(pose)).bounds();
      area_ = pieces_.size() == 1 ? bounds : area_.joined(bounds);
    }
    area_ = area_.joined(area_.moved(travel));
  }

  std::optional<Hit> run(const Space& space, const Blocks& blocks) {
    space.each_solid_piece(area_, [&](const Body& body, std::size_t piece) {
      if (!body.is_obstacle() || !blocks(body)) return;
      test(body, body.form.sharp_piece(piece).placed(body.pose()), body.options.one_way);
    });
    for (const auto& field : space.fields) {
      if (!blocks(field->body)) continue;
      field->each_edge(area_, [&](const SolidEdge& edge) {
        test(field->body, Convex::line(edge.from, edge.to, true), edge.one_way);
      });
    }
    return first_;
  }

private:
  bool opposes(Vec2 normal) const { return dot(travel_, normal) < -negligible; }

  bool faces(const Convex& edge, const Convex& mover) const {
    const Vec2 outward = normalized(Segment{edge.corners[0], edge.corners[1]}.outward());
    if (!opposes(outward)) return false;
    // What stands on a sharp peak has its middle behind one of the peak's sides, and yet is not inside.
    return dot(mover.middle() - edge.corners[0], outward) >= 0 || gap_between(mover, edge).width >= -deepest_dent;
  }

  void test(const Body& body, const Convex& obstacle, bool one_way) {
    for (const Convex& mover : pieces_) {
      if (obstacle.one_sided && !faces(obstacle, mover)) continue;
      const auto impact = first_impact(mover, travel_, obstacle);
      if (!impact || !opposes(impact->gap.normal)) continue;
      if (one_way && (!is_top_side(impact->gap.normal) || impact->gap.width < -one_way_depth)) continue;
      keep(body, *impact);
    }
  }

  void keep(const Body& body, const Impact& impact) {
    // Backing out of the dent gives where the two first touch.
    const double dented = impact.fraction * length(travel_);
    const double free = dented - impact.gap.width / dot(normalized(travel_), impact.gap.normal);
    // A corner counts only from its dent on, so that a side that is flush with it comes first.
    const double rank = impact.gap.between_corners ? dented : free;
    if (!first_ || rank < first_->rank) first_ = {&body, impact.gap, free, rank};
  }

  std::vector<Convex> pieces_;
  Vec2 travel_;
  Rect area_;
  std::optional<Hit> first_;
};

/// Removes the last bits' worth of error, so that stopping at a wall on a whole pixel gives a whole number.
Vec2 cleaned(Vec2 point) {
  constexpr double grid = 1024;
  const auto clean = [](double value) {
    const double near = std::round(value * grid) / grid;
    return std::abs(near - value) < negligible ? near : value;
  };
  return {clean(point.x), clean(point.y)};
}

} // namespace

Slide slide(const Space& space, std::span<const Convex> pieces, Affine pose, Vec2 delta, const Blocks& blocks) {
  Slide result{.end = pose.origin + delta};
  Vec2 left = delta;
  while (length(left) > negligible && result.bumps.size() < max_bumps) {
    const Vec2 start = pose.origin;
    const Vec2 direction = normalized(left);
    const double leg = std::min(length(left), longest_leg);
    const auto hit = Sweep(pieces, pose, direction * (leg + look_ahead)).run(space, blocks);

    const double free = hit ? hit->free : leg;
    const Vec2 gone = direction * std::clamp(free, 0.0, leg);
    pose.origin += gone;
    left -= gone;
    if (free < leg) {
      const Gap& gap = hit->gap;
      const double dent = std::min(free, 0.0) * dot(direction, gap.normal);
      if (dent <= deepest_dent) pose.origin += gap.normal * dent;
      left -= gap.normal * dot(left, gap.normal);
      // Wedged in a corner, or turned back on itself, it stops.
      const bool wedged = !result.bumps.empty() && free < slop && dot(left, result.bumps.back().normal) < -negligible;
      if (wedged || dot(left, delta) <= 0) left = {};
      result.bumps.push_back({hit->obstacle, gap.normal, gap.point});
    }
    result.legs.push_back({start, pose.origin});
  }
  if (!result.bumps.empty()) result.end = cleaned(pose.origin);
  return result;
}

Slide slide(const Space& space, const Body& body, Vec2 delta, const Body* except) {
  return slide(space, body.form.pieces, body.pose(), delta,
               [&](const Body& other) { return &other != except && body.enabled && body.meets(other); });
}

} // namespace wisp::sim
