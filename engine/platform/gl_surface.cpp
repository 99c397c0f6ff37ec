#include "engine/platform/gl_surface.hpp"

#include <glad/gl.h>

#include <string_view>

#include "engine/core/error.hpp"

namespace wisp {
namespace {

[[noreturn]] void fail_without_display(const char* reason) {
  fail(Fault::state, "there is no display to open a window on ({}). To run a game without one, add --headless", reason);
}

/// With no display SDL falls back on a driver that shows nothing, and the game would seem to hang.
bool fell_back_to_no_display() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  const char* const wanted = SDL_GetHint(SDL_HINT_VIDEODRIVER);
  return (driver == "offscreen" || driver == "dummy" || driver == "evdev") && (wanted == nullptr || *wanted == '\0');
}

GLADapiproc find_gl_function(const char* name) { return reinterpret_cast<GLADapiproc>(SDL_GL_GetProcAddress(name)); }

} // namespace

VideoDriver::VideoDriver(Screen screen) : screen_(screen) {
  // SDL would turn Ctrl-C into an event, which a headless or busy game never reads.
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");

  if (screen == Screen::none) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    SDL_ResetHint(SDL_HINT_VIDEODRIVER);
    if (!started) fail(Fault::state, "cannot draw without a display: {}", SDL_GetError());
    return;
  }
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) fail_without_display(SDL_GetError());
  if (fell_back_to_no_display()) {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    fail_without_display("no desktop was found");
  }
}

VideoDriver::~VideoDriver() {
  if (owner_) SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

GlSurface::GlSurface(VideoDriver driver, const std::string& title, Cell size, std::uint32_t flags)
    : driver_(std::move(driver)) {
  SDL_GL_ResetAttributes();
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
    SDL_GL_SetAttribute(channel, 8);
  }
  for (const SDL_GLattr unused : {SDL_GL_DEPTH_SIZE, SDL_GL_STENCIL_SIZE, SDL_GL_MULTISAMPLEBUFFERS}) {
    SDL_GL_SetAttribute(unused, 0);
  }

  window_.reset(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                 flags | SDL_WINDOW_OPENGL));
  if (!window_) fail_without_opengl(SDL_GetError());
  context_.reset(SDL_GL_CreateContext(window_.get()));
  if (!context_) fail_without_opengl(SDL_GetError());
  if (gladLoadGL(find_gl_function) < GLAD_MAKE_VERSION(3, 3)) fail_without_opengl("the driver's is older");
}

void GlSurface::make_current() {
  if (SDL_GL_MakeCurrent(window_.get(), context_.get()) != 0) fail_without_opengl(SDL_GetError());
}

void GlSurface::fail_without_opengl(const char* reason) const {
  const char* const advice = driver_.screen() == Screen::desktop
                                 ? "Update the graphics driver, or add --headless to run without a window"
                                 : "To draw without a display, install Mesa's EGL (libegl-mesa0, libgl1-mesa-dri)";
  fail(Fault::state, "Wisp needs OpenGL 3.3 and could not start it ({}). {}", reason, advice);
}

} // namespace wisp

#ifdef WISP_SANITIZE
/// Keeps the drivers loaded. Otherwise what they hold until the end looks like a leak, in a library without a name.
extern "C" int dlclose(void* /*library*/) noexcept { return 0; }
#endif
