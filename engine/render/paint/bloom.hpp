// The glow around what is bright.
#pragma once

#include <optional>

#include "engine/render/effect.hpp"
#include "engine/render/gpu/device.hpp"
#include "engine/render/render_target.hpp"

namespace wisp {

class Bloom {
public:
  explicit Bloom(Device& device) : device_(device) {}

  /// The bound texture holds what has been drawn, and `to_screen` leads there from the unit square over `area`.
  void paint(const Effect& effect, const Rect& area, const Affine& to_screen);

private:
  /// Fills the target, and binds its texture for the next pass.
  void fill(const RenderTarget& target, Program& program, const Affine& to_picture, Vec2 stride);

  Device& device_;
  std::optional<RenderTarget> glow_;
  std::optional<RenderTarget> smear_;
};

} // namespace wisp
