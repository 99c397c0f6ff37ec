#include "engine/render/gpu/objects.hpp"

#include "engine/core/error.hpp"
#include "engine/render/gpu/software.hpp"

namespace wisp {

GlObject::~GlObject() {
  if (name_ == 0) return;
  switch (kind_) {
    case GlKind::texture: glDeleteTextures(1, &name_); break;
    case GlKind::buffer: glDeleteBuffers(1, &name_); break;
    case GlKind::vertex_array: glDeleteVertexArrays(1, &name_); break;
    case GlKind::sampler: glDeleteSamplers(1, &name_); break;
    case GlKind::renderbuffer: glDeleteRenderbuffers(1, &name_); break;
    case GlKind::program: glDeleteProgram(name_); break;
  }
}

GLuint GlObject::name() {
  if (name_ != 0) return name_;
  switch (kind_) {
    case GlKind::texture: glGenTextures(1, &name_); break;
    case GlKind::buffer: glGenBuffers(1, &name_); break;
    case GlKind::vertex_array: glGenVertexArrays(1, &name_); break;
    case GlKind::sampler: glGenSamplers(1, &name_); break;
    case GlKind::renderbuffer: glGenRenderbuffers(1, &name_); break;
    case GlKind::program: name_ = glCreateProgram(); break;
  }
  return name_;
}

int longest_texture_side() {
  GLint side = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
  return side;
}

void allocate_texture(GLuint texture, Cell size) {
  const int longest = longest_texture_side();
  if (std::max(size.x, size.y) > longest) {
    fail(Fault::limit, "this graphics card can draw pictures of at most {0}x{0} pixels, not {1}x{2}", longest, size.x,
         size.y);
  }
  glBindTexture(GL_TEXTURE_2D, texture);
  // llvmpipe's fast rectangles need the channels stored in this order. Uploads are converted.
  const bool software = draws_in_software();
  glTexImage2D(GL_TEXTURE_2D, 0, software ? GL_RGBA : GL_RGBA8, size.x, size.y, 0, software ? GL_BGRA : GL_RGBA,
               GL_UNSIGNED_BYTE, nullptr);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST); // or the driver makes room for mipmaps
  if (glGetError() == GL_OUT_OF_MEMORY) {
    fail(Fault::limit, "the graphics card has no memory left for a picture of {}x{} pixels", size.x, size.y);
  }
}

void describe_attribute(GLuint location, int count, GLenum type, std::size_t stride, std::size_t offset) {
  glEnableVertexAttribArray(location);
  glVertexAttribPointer(location, count, type, type == GL_UNSIGNED_BYTE ? GL_TRUE : GL_FALSE,
                        static_cast<GLsizei>(stride), reinterpret_cast<const void*>(offset));
}

} // namespace wisp
