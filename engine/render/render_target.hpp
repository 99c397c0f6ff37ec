#pragma once

#include "engine/files/image.hpp"

namespace wisp {

/// A texture to draw into. Its OpenGL context must be current for every call, and when it is destroyed.
class RenderTarget {
public:
  /// Transparent at first. Throws if the graphics card cannot make one of this size.
  explicit RenderTarget(Cell size);
  ~RenderTarget();
  RenderTarget(const RenderTarget&) = delete;
  RenderTarget& operator=(const RenderTarget&) = delete;

  Cell size() const { return size_; }

  /// Call it between frames.
  Image read_pixels() const;

  unsigned framebuffer() const { return framebuffer_; }
  /// Premultiplied, with the bottom row first.
  unsigned texture() const { return texture_; }

private:
  Cell size_;
  unsigned texture_ = 0;
  unsigned framebuffer_ = 0;
};

/// Waits until the graphics card has done all that it was asked, so that a frame without a window can be timed.
void finish_drawing();

} // namespace wisp
