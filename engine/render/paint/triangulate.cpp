#include "engine/render/paint/triangulate.hpp"

namespace wisp {
namespace {

/// Cuts off ears: corners whose triangle holds no other part of the polygon.
class EarClipper {
public:
  explicit EarClipper(std::span<const Vec2> points) : points_(points), before_(points.size()), after_(points.size()) {
    for (std::size_t i = 0, last = points.size() - 1; i < points.size(); last = i++) {
      before_[i] = last;
      after_[last] = i;
    }
    for (std::size_t i = 0; i < points.size(); ++i) {
      if (turn_at(i) <= 0) dents_.push_back(i);
    }
  }

  std::vector<std::array<std::size_t, 3>> run() {
    std::vector<std::array<std::size_t, 3>> triangles;
    std::size_t corner = 0;
    std::size_t misses = 0;
    for (std::size_t left = points_.size(); left >= 3; corner = after_[corner]) {
      // Only a polygon that crosses itself runs out of ears. From then on any corner will do.
      if (misses <= points_.size()) {
        misses = is_ear(corner) ? 0 : misses + 1;
        if (misses > 0) continue;
      }
      if (turn_at(corner) > 0) triangles.push_back({before_[corner], corner, after_[corner]});
      after_[before_[corner]] = after_[corner];
      before_[after_[corner]] = before_[corner];
      std::erase(dents_, corner);
      --left;
      corner = after_[corner]; // skipping one keeps the triangles small
    }
    return triangles;
  }

private:
  double turn_at(std::size_t corner) const {
    return cross(points_[corner] - points_[before_[corner]], points_[after_[corner]] - points_[corner]);
  }

  bool is_ear(std::size_t corner) const {
    const double turn = turn_at(corner);
    if (turn <= 0) return turn == 0;
    const Vec2 a = points_[before_[corner]];
    const Vec2 b = points_[corner];
    const Vec2 c = points_[after_[corner]];
    return std::ranges::none_of(dents_, [&](std::size_t dent) {
      const Vec2 p = points_[dent];
      return cross(c - b, p - b) >= 0 && cross(a - c, p - c) >= 0 && cross(b - a, p - a) >= 0 && p != a && p != b &&
             p != c;
    });
  }

  std::span<const Vec2> points_;
  std::vector<std::size_t> before_;
  std::vector<std::size_t> after_;
  std::vector<std::size_t> dents_; ///< only these corners can lie inside another's triangle
};

} // namespace

double signed_area(std::span<const Vec2> points) {
  double twice = 0;
  for (std::size_t i = 2; i < points.size(); ++i) twice += cross(points[i - 1] - points[0], points[i] - points[0]);
  return twice / 2;
}

std::vector<std::array<std::size_t, 3>> triangulate(std::span<const Vec2> points) { return EarClipper(points).run(); }

} // namespace wisp
