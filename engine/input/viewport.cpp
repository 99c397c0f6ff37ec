#include "engine/input/viewport.hpp"

#include "engine/core/error.hpp"

namespace wisp {

Viewport Viewport::fit(Cell canvas, Cell drawable, double density, bool pixel_perfect) {
  if (canvas.x < 1 || canvas.y < 1) {
    fail(Fault::argument, "a canvas must be at least 1 pixel wide and high, not {}x{}", canvas.x, canvas.y);
  }
  const Cell room{std::max(drawable.x, 1), std::max(drawable.y, 1)};
  const Vec2 ratios = to_vec2(room) / to_vec2(canvas);
  double scale = std::min(ratios.x, ratios.y);
  if (pixel_perfect && scale >= 1) scale = std::floor(scale);

  const Vec2 size = rounded(to_vec2(canvas) * scale);
  const int width = std::max(static_cast<int>(size.x), 1);
  const int height = std::max(static_cast<int>(size.y), 1);
  return {{(room.x - width) / 2, (room.y - height) / 2, width, height}, scale, density > 0 ? density : 1};
}

} // namespace wisp
