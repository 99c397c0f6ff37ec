// Where a canvas sits in a window: centred, as large as fits, with bars on the sides that are left over.
#pragma once

#include "engine/core/geometry.hpp"

namespace wisp {

struct Viewport {
  Area area;          ///< in device pixels, from the window's top left
  double scale = 1;   ///< device pixels to a canvas pixel
  double density = 1; ///< device pixels to a point of the window

  /// `pixel_perfect` keeps to whole multiples, unless the window is smaller than the canvas.
  /// The area is never empty, even for a minimised window.
  static Viewport fit(Cell canvas, Cell drawable, double density, bool pixel_perfect);

  Vec2 to_canvas(Vec2 window_point) const { return (window_point * density - to_vec2({area.x, area.y})) / scale; }
};

} // namespace wisp
