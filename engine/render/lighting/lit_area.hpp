// Triangles that cover what a point of light shines on. Needs no OpenGL.
#pragma once

#include "engine/render/lighting/visibility.hpp"

namespace wisp {

/// The floor is a fan around the light. A wall is lit straight inwards from the part of it that the light meets, so a
/// corridor's walls have an even band, however flat the rays that graze them.
class LitArea {
public:
  /// Three points for each triangle, relative to `eye`. Triangles within walls may overlap. The result lasts until the
  /// next call.
  std::span<const Vec2> triangles(Vec2 eye, double radius, std::span<const Segment> sides, double penetration);

private:
  /// The far side of a wall: x runs along the lit piece, and y into the wall.
  struct Exit {
    Vec2 from;
    Vec2 to;
  };

  double depth_of(const Sighted& piece) const;
  void add_wall(const Sighted& piece);
  void add_inner_corner(const Sighted& before, const Sighted& after);
  void add(Vec2 a, Vec2 b, Vec2 c) { points_.insert(points_.end(), {a, b, c}); }

  Visibility visibility_;
  Vec2 eye_;
  std::span<const Segment> sides_;
  double penetration_ = 0;
  std::vector<Exit> exits_;
  std::vector<double> cuts_;
  std::vector<Vec2> points_;
};

} // namespace wisp
