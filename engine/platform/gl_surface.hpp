// Private to this folder: what a window and an offscreen context share.
#pragma once

#include <SDL.h>

#include <cstdint>
#include <memory>
#include <string>
#include <utility>

#include "engine/core/geometry.hpp"

namespace wisp {

enum class Screen : std::uint8_t { desktop, none };

/// Keeps SDL's video running. SDL has one driver a process, so the first of these chooses it.
class VideoDriver {
public:
  explicit VideoDriver(Screen screen);
  VideoDriver(VideoDriver&& other) noexcept : screen_(other.screen_), owner_(std::exchange(other.owner_, false)) {}
  ~VideoDriver();

  Screen screen() const { return screen_; }

private:
  Screen screen_;
  bool owner_ = true;
};

/// An SDL window with a current OpenGL 3.3 core context.
class GlSurface {
public:
  GlSurface(VideoDriver driver, const std::string& title, Cell size, std::uint32_t flags);

  SDL_Window* window() const { return window_.get(); }
  void make_current();

private:
  [[noreturn]] void fail_without_opengl(const char* reason) const;

  VideoDriver driver_;
  std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
  std::unique_ptr<void, decltype(&SDL_GL_DeleteContext)> context_{nullptr, SDL_GL_DeleteContext};
};

} // namespace wisp
