#pragma once

#include <span>

#include "engine/render/paint/easel.hpp"

namespace wisp {

/// Plain triangles in device pixels, with a colour at each corner. They join the batch of any atlas page.
class Mesh {
public:
  struct Corner {
    Vec2 at;
    Color color;
  };

  explicit Mesh(const Easel& easel)
      : batch_(easel.batch),
        page_(easel.textures.atlas().page_like(easel.batch.texture())),
        to_canvas_(Vec2{1, 1} / easel.device.surface.scale()),
        visible_(easel.device.surface.visible().grown(1)),
        feather_(easel.device.surface.pixel_perfect ? 0 : 0.5) {}

  /// How far an edge fades to either side. 0 where edges are hard.
  double feather() const { return feather_; }

  /// Whether a shape with these bounds, or its faded edge, may be seen.
  bool shows(const Rect& bounds) const { return visible_.touches(bounds); }

  void quad(const Corner& a, const Corner& b, const Corner& c, const Corner& d) {
    Vertex* next = batch_.add(page_);
    for (const Corner* corner : {&a, &b, &c, &d}) {
      *next++ = vertex_at(corner->at * to_canvas_, Atlas::white_point, corner->color);
    }
  }

  void quad(Vec2 a, Vec2 b, Vec2 c, Vec2 d, Color color) { quad({a, color}, {b, color}, {c, color}, {d, color}); }

  void fill_convex(std::span<const Vec2> points, Color color) {
    if (color == transparent) return;
    for (std::size_t i = 1; i + 1 < points.size(); i += 2) {
      quad(points[0], points[i], points[i + 1], points[std::min(i + 2, points.size() - 1)], color);
    }
  }

  /// Fills the space between two loops that have the same number of points.
  void band(std::span<const Vec2> outer, Color outer_color, std::span<const Vec2> inner, Color inner_color) {
    if (outer_color == transparent && inner_color == transparent) return;
    for (std::size_t to = 0, from = outer.size() - 1; to < outer.size(); from = to++) {
      quad({outer[from], outer_color}, {outer[to], outer_color}, {inner[to], inner_color}, {inner[from], inner_color});
    }
  }

private:
  Batch& batch_;
  unsigned page_;
  Vec2 to_canvas_;
  Rect visible_;
  double feather_;
};

/// For what is thinner than a pixel, and drawn a pixel wide.
inline Color thinned(Color color, double pixels) { return pixels >= 1 ? color : color.faded(pixels > 0 ? pixels : 0); }

} // namespace wisp
