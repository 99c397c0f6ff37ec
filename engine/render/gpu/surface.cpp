#include "engine/render/gpu/surface.hpp"

#include <glad/gl.h>

namespace wisp {
namespace {

/// Gives `low` for what is not a number.
int held_within(double value, int low, int high) {
  return value > low ? static_cast<int>(std::min<double>(value, high)) : low;
}

} // namespace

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
  glViewport(viewport.x, viewport.y, viewport.width, viewport.height);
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
