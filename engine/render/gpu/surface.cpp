#include "engine/render/gpu/surface.hpp"

#include <glad/gl.h>

#include "engine/render/gpu/software.hpp"

namespace wisp {
namespace {

/// Gives `low` for what is not a number.
int held_within(double value, int low, int high) {
  return value > low ? static_cast<int>(std::min<double>(value, high)) : low;
}

/// What OpenGL is told that the viewport is.
Area widened(Area viewport) {
  constexpr int margin = software_viewport_side / 4;
  if (std::max(viewport.width, viewport.height) > 2 * margin || !draws_in_software()) return viewport;
  return {viewport.x - margin, viewport.y - margin, software_viewport_side, software_viewport_side};
}

} // namespace

Affine Surface::to_clip_space() const {
  const Area wide = widened(viewport);
  const Vec2 per_pixel = Vec2{2, 2} / wide.size();
  const Vec2 top_left = to_vec2({viewport.x - wide.x, viewport.y + viewport.height - wide.y});
  const Vec2 per_unit = per_pixel * scale();
  return {{per_unit.x, 0}, {0, -per_unit.y}, top_left * per_pixel - Vec2{1, 1}};
}

Area Surface::pixels_within(const Rect& rect) const {
  const Vec2 near = snapped(rect.corner() * scale());
  const Vec2 far = snapped(rect.far_corner() * scale());
  const int left = held_within(near.x, clip.x, clip.x + clip.width);
  const int top = held_within(near.y, clip.y, clip.y + clip.height);
  return {left, top, held_within(far.x, left, clip.x + clip.width) - left,
          held_within(far.y, top, clip.y + clip.height) - top};
}

void Surface::bind() const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  const Area wide = widened(viewport);
  glViewport(wide.x, wide.y, wide.width, wide.height);
  const Area scissor = to_framebuffer(clip);
  glEnable(GL_SCISSOR_TEST);
  glScissor(scissor.x, scissor.y, scissor.width, scissor.height);
}

void Surface::clear(Color premultiplied) const {
  bind();
  glClearColor(premultiplied.r / 255.0F, premultiplied.g / 255.0F, premultiplied.b / 255.0F, premultiplied.a / 255.0F);
  glClear(GL_COLOR_BUFFER_BIT);
}

} // namespace wisp
