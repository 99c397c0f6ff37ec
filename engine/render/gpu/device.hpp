// What all kinds of drawing share: the surface, the shaders and the samplers.
#pragma once

#include <array>
#include <filesystem>
#include <map>

#include "engine/render/gpu/program.hpp"
#include "engine/render/gpu/surface.hpp"

namespace wisp {

/// Two files of the shader folder, and a macro that chooses a variant of them.
struct Shader {
  std::string_view vertex;
  std::string_view fragment;
  std::string_view variant;

  friend auto operator<=>(const Shader&, const Shader&) = default;
};

enum class Sampling : std::uint8_t { nearest, linear, repeating };

/// How a shader's colour meets the one that is there.
struct Mixing {
  GLenum source = GL_ONE;
  GLenum destination = GL_ONE_MINUS_SRC_ALPHA;
  GLenum source_alpha = source;
  GLenum destination_alpha = destination;
};

inline constexpr Mixing mix_over{};
inline constexpr Mixing mix_replace{GL_ONE, GL_ZERO};

/// Each draw sets all the state that it needs, apart from the surface's.
class Device {
public:
  explicit Device(std::filesystem::path shader_folder) : folder_(std::move(shader_folder)) {}

  Surface surface;
  Sampling picture_sampling = Sampling::linear;
  int draw_calls = 0;

  ShaderSource read(std::string_view file) const;
  /// Compiles it the first time.
  Program& use(const Shader& shader, Mixing mixing = mix_over);
  static void use(Program& program, Mixing mixing = mix_over);

  void bind_texture(GLuint texture, Sampling sampling, int unit = 0);

  /// Draws the unit square with a program whose vertex shader is like square.vert.
  void draw_square(Program& program, const Affine& to_canvas);

private:
  std::filesystem::path folder_;
  std::map<Shader, Program> programs_;
  std::array<GlObject, 3> samplers_{GlObject(GlKind::sampler), GlObject(GlKind::sampler), GlObject(GlKind::sampler)};
  GlObject no_vertices_{GlKind::vertex_array};
};

} // namespace wisp
