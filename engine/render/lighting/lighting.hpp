// Adds lights up in a buffer, and multiplies the picture by it.
#pragma once

#include <optional>

#include "engine/render/gpu/device.hpp"
#include "engine/render/light.hpp"
#include "engine/render/lighting/lit_area.hpp"
#include "engine/render/render_target.hpp"

namespace wisp {

class Lighting {
public:
  explicit Lighting(Device& device) : device_(device) {}

  void apply(const LightScene& scene);

private:
  /// As light.vert reads it.
  struct LightVertex {
    std::array<float, 3> position; ///< canvas pixels, and the layer
    std::array<float, 2> offset;   ///< from the light, in radii, with x along its beam
    std::array<float, 3> color;
    std::array<float, 2> beam;
  };

  Surface prepare_buffer();
  void add_lights(const LightScene& scene);
  void add_soft_light(const LightScene& scene, const SceneLight& source);
  void queue(const Light& light, const Affine& to_canvas, Vec2 shift, std::span<const Vec2> triangles);
  void flush(const Shader& shader, Mixing mixing);
  void multiply(const LightScene& scene);

  Device& device_;
  std::optional<RenderTarget> buffer_;
  GlObject layers_{GlKind::renderbuffer};
  int layer_ = 0;
  LitArea lit_area_;
  std::vector<LightVertex> vertices_;
  GlObject layout_{GlKind::vertex_array};
  GlObject vertex_buffer_{GlKind::buffer};
};

} // namespace wisp
