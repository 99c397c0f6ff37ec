// What is needed to turn pictures, shapes and text into quads.
#pragma once

#include "engine/render/gpu/batch.hpp"
#include "engine/render/gpu/texture_cache.hpp"

namespace wisp {

struct Easel {
  Device& device;
  Batch& batch;
  TextureCache& textures;
  Fonts& fonts;
};

/// Turns a figure's colours into those of vertices.
struct Ink {
  Color tint = white;
  bool adds = false;

  Color operator()(Color color) const {
    Color mixed = (color * tint).premultiplied();
    if (adds) mixed.a = 0;
    return mixed;
  }
};

} // namespace wisp
