#include "engine/platform/window.hpp"

#include "engine/core/error.hpp"
#include "engine/platform/event_reader.hpp"
#include "engine/platform/gl_surface.hpp"

namespace wisp {
namespace {

constexpr int narrowest_unscaled_canvas = 960;
constexpr Cell comfortable_window{1440, 810};
constexpr double share_of_small_desktop = 0.9; // leaves room for the title bar
constexpr int usual_refresh_rate = 60;

Cell checked_size(const char* what, Cell size) {
  if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > Window::longest_side) {
    fail(Fault::argument, "the sides of a {} must be from 1 to {} pixels, not {}x{}", what, Window::longest_side,
         size.x, size.y);
  }
  return size;
}

Cell desktop_size(int display) {
  SDL_Rect bounds{};
  if (SDL_GetDisplayUsableBounds(display, &bounds) != 0 || bounds.w < 1 || bounds.h < 1) return comfortable_window;
  return {bounds.w, bounds.h};
}

GlSurface open_surface(const WindowOptions& options) {
  VideoDriver driver(Screen::desktop);
  const Cell size =
      options.size ? checked_size("window", *options.size) : default_window_size(options.canvas, desktop_size(0));
  std::uint32_t flags = 0;
  if (options.resizable) flags |= SDL_WINDOW_RESIZABLE;
  if (options.high_density) flags |= SDL_WINDOW_ALLOW_HIGHDPI;
  if (options.fullscreen) flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
  return {std::move(driver), options.title, size, flags};
}

} // namespace

Cell default_window_size(Cell canvas, Cell desktop) {
  checked_size("canvas", canvas);
  if (canvas.x > desktop.x || canvas.y > desktop.y) {
    const Vec2 room = to_vec2(desktop) * share_of_small_desktop;
    const Area area = Viewport::fit(canvas, {static_cast<int>(room.x), static_cast<int>(room.y)}, 1, false).area;
    return {area.width, area.height};
  }
  if (canvas.x >= narrowest_unscaled_canvas) return canvas;
  const Cell room{std::min(desktop.x, comfortable_window.x), std::min(desktop.y, comfortable_window.y)};
  const int multiple = std::max(1, std::min(room.x / canvas.x, room.y / canvas.y));
  return {canvas.x * multiple, canvas.y * multiple};
}

struct Window::Parts {
  explicit Parts(const WindowOptions& options) : surface(open_surface(options)) {}

  GlSurface surface;
  EventReader events;
  bool frame_shown = false;
  bool vsync = false;
};

Window::Window(const WindowOptions& options) : parts_(std::make_unique<Parts>(options)) { set_vsync(options.vsync); }

Window::~Window() = default;

void Window::poll(Cell canvas, bool pixel_perfect) {
  if (parts_->frame_shown) parts_->events.start_gamepads();
  SDL_PumpEvents(); // first, so that the sizes below are those that the events speak of
  parts_->events.read(viewport(canvas, pixel_perfect), size());
}

InputRecord Window::take_input() { return parts_->events.take(); }

void Window::swap() {
  SDL_GL_SwapWindow(parts_->surface.window());
  parts_->frame_shown = true;
}

Cell Window::size() const {
  Cell points;
  SDL_GetWindowSize(parts_->surface.window(), &points.x, &points.y);
  return points;
}

Cell Window::drawable_size() const {
  Cell pixels;
  SDL_GL_GetDrawableSize(parts_->surface.window(), &pixels.x, &pixels.y);
  return pixels;
}

Viewport Window::viewport(Cell canvas, bool pixel_perfect) const {
  const Cell pixels = drawable_size();
  return Viewport::fit(canvas, pixels, static_cast<double>(pixels.x) / std::max(size().x, 1), pixel_perfect);
}

bool Window::minimized() const { return (SDL_GetWindowFlags(parts_->surface.window()) & SDL_WINDOW_MINIMIZED) != 0; }

bool Window::fullscreen() const { return (SDL_GetWindowFlags(parts_->surface.window()) & SDL_WINDOW_FULLSCREEN) != 0; }

bool Window::vsync() const { return parts_->vsync; }

int Window::refresh_rate() const {
  SDL_DisplayMode mode{};
  const bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(parts_->surface.window()), &mode) == 0;
  return known && mode.refresh_rate > 0 ? mode.refresh_rate : usual_refresh_rate;
}

void Window::set_title(const std::string& title) { SDL_SetWindowTitle(parts_->surface.window(), title.c_str()); }

void Window::set_icon(std::span<const Color> pixels, Cell size) {
  std::vector<Color> copy(pixels.begin(), pixels.end());
  const int pitch = size.x * static_cast<int>(sizeof(Color));
  SDL_Surface* const icon =
      SDL_CreateRGBSurfaceWithFormatFrom(copy.data(), size.x, size.y, 0, pitch, SDL_PIXELFORMAT_RGBA32);
  SDL_SetWindowIcon(parts_->surface.window(), icon);
  SDL_FreeSurface(icon);
}

void Window::set_size(Cell size) {
  checked_size("window", size);
  SDL_SetWindowSize(parts_->surface.window(), size.x, size.y);
}

void Window::fit_to(Cell canvas) {
  const int display = SDL_GetWindowDisplayIndex(parts_->surface.window());
  const Cell wanted = default_window_size(canvas, desktop_size(display));
  if (wanted == size()) return;
  set_size(wanted);
  const auto centred = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(std::max(display, 0)));
  SDL_SetWindowPosition(parts_->surface.window(), centred, centred);
}

void Window::set_fullscreen(bool on) {
  SDL_SetWindowFullscreen(parts_->surface.window(), on ? std::uint32_t{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0);
}

void Window::set_vsync(bool on) { parts_->vsync = SDL_GL_SetSwapInterval(on ? 1 : 0) == 0 && on; }

} // namespace wisp
