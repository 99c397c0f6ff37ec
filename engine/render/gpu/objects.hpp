// Owners of OpenGL's objects.
#pragma once

#include <glad/gl.h>

#include <cstdint>
#include <utility>

#include "engine/core/geometry.hpp"

namespace wisp {

enum class GlKind : std::uint8_t { texture, buffer, vertex_array, sampler, renderbuffer, program };

/// Makes its object when the name is first asked for.
class GlObject {
public:
  explicit GlObject(GlKind kind) : kind_(kind) {}
  GlObject(GlObject&& other) noexcept : kind_(other.kind_), name_(std::exchange(other.name_, 0)) {}
  GlObject& operator=(GlObject&& other) noexcept {
    std::swap(kind_, other.kind_);
    std::swap(name_, other.name_);
    return *this;
  }
  ~GlObject();

  bool exists() const { return name_ != 0; }
  GLuint name();

private:
  GlKind kind_;
  GLuint name_ = 0;
};

/// The longest side that the graphics card allows a texture.
int longest_texture_side();

/// Binds `texture` and gives it RGBA storage, with undefined contents. Throws if the graphics card cannot.
void allocate_texture(GLuint texture, Cell size);

/// Describes a member of the vertices in the bound buffer. Bytes arrive as fractions, and other types as they are.
void describe_attribute(GLuint location, int count, GLenum type, std::size_t stride, std::size_t offset);

} // namespace wisp
