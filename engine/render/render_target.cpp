#include "engine/render/render_target.hpp"

#include "engine/core/error.hpp"
#include "engine/render/gpu/objects.hpp"

namespace wisp {
namespace {

/// Binds a framebuffer for a while, without disturbing a frame that is being drawn.
class Visit {
public:
  explicit Visit(GLuint framebuffer) : clips_(glIsEnabled(GL_SCISSOR_TEST) == GL_TRUE) {
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &before_);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glDisable(GL_SCISSOR_TEST);
  }
  ~Visit() {
    glBindFramebuffer(GL_FRAMEBUFFER, before_);
    if (clips_) glEnable(GL_SCISSOR_TEST);
  }
  Visit(const Visit&) = delete;
  Visit& operator=(const Visit&) = delete;

private:
  bool clips_;
  GLint before_ = 0;
};

Color straightened(Color color) {
  if (color.a == 255 || color.a == 0) return color;
  const auto divided = [&](int value) {
    return static_cast<std::uint8_t>(std::min((value * 255 + color.a / 2) / color.a, 255));
  };
  return {divided(color.r), divided(color.g), divided(color.b), color.a};
}

} // namespace

RenderTarget::RenderTarget(Cell size) : size_(size) {
  if (size.x < 1 || size.y < 1) {
    fail(Fault::argument, "a picture to draw into must be at least 1 pixel wide and high, not {}x{}", size.x, size.y);
  }
  glGenTextures(1, &texture_);
  try {
    allocate_texture(texture_, size);
  } catch (const Error&) {
    glDeleteTextures(1, &texture_);
    throw;
  }
  glGenFramebuffers(1, &framebuffer_);
  const Visit visit(framebuffer_);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT);
}

RenderTarget::~RenderTarget() {
  glDeleteFramebuffers(1, &framebuffer_);
  glDeleteTextures(1, &texture_);
}

Image RenderTarget::read_pixels() const {
  Image image(size_.x, size_.y);
  const Visit visit(framebuffer_);
  glReadPixels(0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels().data());
  const auto row = [&](std::size_t y) { return image.pixels().subspan(y * size_.x, size_.x); };
  for (int y = 0; y < size_.y / 2; ++y) std::ranges::swap_ranges(row(y), row(size_.y - 1 - y));
  for (Color& pixel : image.pixels()) pixel = straightened(pixel);
  return image;
}

void finish_drawing() { glFinish(); }

} // namespace wisp
