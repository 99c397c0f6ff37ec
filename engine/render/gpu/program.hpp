#pragma once

#include <string>
#include <string_view>

#include "engine/core/color.hpp"
#include "engine/render/gpu/objects.hpp"

namespace wisp {

struct ShaderSource {
  std::string_view file; ///< for messages
  std::string preamble;  ///< goes before the code, and does not count as its lines
  std::string code;
};

/// A vertex and a fragment shader, linked. Uniforms can be set while it is in use; those that it lacks are ignored.
class Program {
public:
  /// Throws with the file and line of the first mistake.
  Program(const ShaderSource& vertex, const ShaderSource& fragment);

  void use() { glUseProgram(object_.name()); }
  bool has(const char* uniform) { return location(uniform) >= 0; }

  void set(const char* uniform, double number);
  void set(const char* uniform, Vec2 point);
  /// For a vec3 or a vec4.
  void set(const char* uniform, Color color);
  /// For a mat3x2.
  void set(const char* uniform, const Affine& transform);
  void set_texture_unit(const char* uniform, int unit);

private:
  GLint location(const char* uniform) { return glGetUniformLocation(object_.name(), uniform); }

  GlObject object_{GlKind::program};
};

} // namespace wisp
