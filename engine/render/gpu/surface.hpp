#pragma once

#include "engine/core/color.hpp"
#include "engine/core/geometry.hpp"

namespace wisp {

/// To the nearest whole pixel. Halves go up, even after arithmetic has left them a little short.
inline Vec2 snapped(Vec2 point) {
  constexpr double tolerance = 1e-6;
  return rounded(point + Vec2{tolerance, tolerance});
}

constexpr bool is_upright(const Affine& transform) { return transform.x_axis.y == 0 && transform.y_axis.x == 0; }

/// Maps the unit square onto `rect`.
constexpr Affine covering(const Rect& rect) { return {{rect.width, 0}, {0, rect.height}, rect.corner()}; }

/// The pixels that a canvas is drawn on. Device pixels count from the canvas's top left.
struct Surface {
  unsigned framebuffer = 0;
  Area viewport; ///< in the framebuffer, from its bottom left
  Cell canvas{1, 1};
  bool pixel_perfect = false;
  Area clip{0, 0, viewport.width, viewport.height}; ///< in device pixels

  Vec2 scale() const { return viewport.size() / to_vec2(canvas); }
  Affine to_device() const { return covering(Rect::from({}, scale())); }
  Affine to_clip_space() const;
  Rect visible() const { return Rect::from(to_vec2({clip.x, clip.y}), clip.size()); }

  /// The device pixels of a rectangle of the canvas that lie within the clip.
  Area pixels_within(const Rect& rect) const;
  Rect to_canvas(Area pixels) const {
    return Rect::from(to_vec2({pixels.x, pixels.y}) / scale(), pixels.size() / scale());
  }
  Area to_framebuffer(Area pixels) const {
    return {viewport.x + pixels.x, viewport.y + viewport.height - pixels.y - pixels.height, pixels.width,
            pixels.height};
  }

  /// Sends drawing here, within the clip.
  void bind() const;
  /// Binds the surface and fills the clip.
  void clear(Color premultiplied) const;
};

} // namespace wisp
