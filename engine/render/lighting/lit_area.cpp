#include "engine/render/lighting/lit_area.hpp"

namespace wisp {
namespace {

constexpr double tolerance = 1e-6;

/// A wall's band starts this far outside it, so that rounding leaves no crack between it and the floor.
constexpr double overlap = 0.02;

/// Light sinks in at most this many times its own distance from the wall's line. Otherwise a whole band would appear
/// at once as the light crosses that line.
constexpr double steepest_sinking = 4;

} // namespace

std::span<const Vec2> LitArea::triangles(Vec2 eye, double radius, std::span<const Segment> sides, double penetration) {
  eye_ = eye;
  sides_ = sides;
  penetration_ = penetration;
  points_.clear();
  const std::span<const Sighted> outline = visibility_.outline(eye, radius, sides);
  if (outline.empty()) return {};
  const Sighted* before = &outline.back();
  for (const Sighted& piece : outline) {
    // This one has no area until its corners are rounded. Then it fills the crack along a shadow's edge.
    if (before->to != piece.from) add({}, before->to, piece.from);
    add({}, piece.from, piece.to);
    if (penetration > 0 && piece.inward != Vec2{}) {
      add_wall(piece);
      add_inner_corner(*before, piece);
    }
    before = &piece;
  }
  return points_;
}

double LitArea::depth_of(const Sighted& piece) const {
  return std::min(penetration_, dot(piece.from, piece.inward) * steepest_sinking);
}

void LitArea::add_wall(const Sighted& piece) {
  const Affine from_wall{{-piece.inward.y, piece.inward.x}, piece.inward, piece.from};
  const double width = distance(piece.from, piece.to);
  const double depth = depth_of(piece);
  const auto to_wall = [&](Vec2 point) {
    const Vec2 offset = point - eye_ - piece.from;
    return Vec2{dot(offset, from_wall.x_axis), dot(offset, piece.inward)};
  };

  exits_.clear();
  cuts_.assign({0, width});
  for (const Segment& side : sides_) {
    if (dot(side.outward(), piece.inward) <= tolerance) continue;
    const Exit exit{to_wall(side.from), to_wall(side.to)};
    const auto [shallowest, deepest] = std::minmax(exit.from.y, exit.to.y);
    if (exit.to.x <= tolerance || exit.from.x >= width - tolerance || shallowest >= depth || deepest < 0) continue;
    exits_.push_back(exit);
    const double at_full_depth = shallowest < deepest && deepest > depth
                                     ? lerp(exit.from, exit.to, (depth - exit.from.y) / (exit.to.y - exit.from.y)).x
                                     : 0;
    for (const double cut : {exit.from.x, exit.to.x, at_full_depth}) {
      if (cut > 0 && cut < width) cuts_.push_back(cut);
    }
  }
  std::ranges::sort(cuts_);

  for (std::size_t i = 1; i < cuts_.size(); ++i) {
    Vec2 left{cuts_[i - 1], depth};
    Vec2 right{cuts_[i], depth};
    const double middle = (left.x + right.x) / 2;
    for (const Exit& exit : exits_) {
      const auto depth_at = [&](double x) {
        return lerp(exit.from, exit.to, (x - exit.from.x) / (exit.to.x - exit.from.x)).y;
      };
      if (middle <= exit.from.x || middle >= exit.to.x || depth_at(middle) < -tolerance) continue;
      left.y = std::min(left.y, std::max(depth_at(left.x), 0.0));
      right.y = std::min(right.y, std::max(depth_at(right.x), 0.0));
    }
    add(from_wall({left.x, -overlap}), from_wall(left), from_wall(right));
    add(from_wall({left.x, -overlap}), from_wall(right), from_wall({right.x, -overlap}));
  }
}

/// Where two walls meet in a hollow corner, their bands leave a wedge between them.
void LitArea::add_inner_corner(const Sighted& before, const Sighted& after) {
  if (cross(before.inward, after.inward) <= tolerance || distance(before.to, after.from) > overlap) return;
  const Vec2 corner = after.from;
  const auto sunk = [&](Vec2 by) { return by * reach_until_leaving(eye_ + corner, by, sides_); };
  const Vec2 first = sunk(before.inward * depth_of(before));
  const Vec2 last = sunk(after.inward * depth_of(after));
  const Vec2 tip = sunk((first + last) / std::max(1 + dot(before.inward, after.inward), 1.0));
  add(corner, corner + first, corner + tip);
  add(corner, corner + tip, corner + last);
}

} // namespace wisp
