#include "engine/platform/offscreen_context.hpp"

#include "engine/platform/gl_surface.hpp"

namespace wisp {

OffscreenContext::OffscreenContext()
    : surface_(std::make_unique<GlSurface>(VideoDriver(Screen::none), "Wisp", Cell{1, 1}, SDL_WINDOW_HIDDEN)) {}

OffscreenContext::~OffscreenContext() = default;

void OffscreenContext::make_current() { surface_->make_current(); }

} // namespace wisp
