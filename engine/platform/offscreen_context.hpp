#pragma once

#include <memory>

namespace wisp {

class GlSurface;

/// A current OpenGL 3.3 core context that needs no display, with glad loaded. Draw to a framebuffer object.
class OffscreenContext {
public:
  /// Throws if the machine has no EGL driver.
  OffscreenContext();
  ~OffscreenContext();
  OffscreenContext(const OffscreenContext&) = delete;
  OffscreenContext& operator=(const OffscreenContext&) = delete;

  /// Needed only after another context was made.
  void make_current();

private:
  std::unique_ptr<GlSurface> surface_;
};

} // namespace wisp
