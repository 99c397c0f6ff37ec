// The little that `Renderer::sprite` needs in order to be inline.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/color.hpp"

namespace wisp {

/// The far edge of a texture, in `TexturePoint`'s units. A power of two keeps an atlas's texels exact.
inline constexpr int texture_span = 32768;

struct TexturePoint {
  std::uint16_t u = 0;
  std::uint16_t v = 0;
};

struct Vertex {
  float x = 0; ///< canvas pixels
  float y = 0;
  TexturePoint at;
  Color color; ///< premultiplied; with an alpha of 0 it adds
};

/// Where some pixels are on the graphics card.
struct Placement {
  unsigned texture = 0; ///< 0 if they are not there
  float width = 0;
  float height = 0;
  TexturePoint near;
  TexturePoint far;
};

/// The quads that the next draw call will take: four vertices each, clockwise from the top left.
struct QuadQueue {
  Vertex* next = nullptr;
  Vertex* end = nullptr;
  unsigned texture = 0;
};

inline void write_quad(Vertex* corners, float left, float top, float right, float bottom, const Placement& from,
                       Color color) {
  const TexturePoint near = from.near;
  const TexturePoint far = from.far;
  corners[0] = {left, top, near, color};
  corners[1] = {right, top, {far.u, near.v}, color};
  corners[2] = {right, bottom, far, color};
  corners[3] = {left, bottom, {near.u, far.v}, color};
}

} // namespace wisp
