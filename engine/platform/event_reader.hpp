// Private to this folder: turns SDL's events into input records.
#pragma once

#include <SDL.h>

#include <optional>

#include "engine/input/input_record.hpp"
#include "engine/input/viewport.hpp"
#include "engine/platform/gamepads.hpp"

namespace wisp {

class EventReader {
public:
  /// SDL's video must be running.
  EventReader();

  void start_gamepads() { gamepads_.start(); }

  /// Empties SDL's queue, which the caller has pumped, into the pending record.
  void read(const Viewport& viewport, Cell window_size);
  InputRecord take();

private:
  void read(const SDL_Event& event, const Viewport& viewport);
  void read_key(const SDL_KeyboardEvent& event);
  void read_click(const SDL_MouseButtonEvent& event, const Viewport& viewport);
  void read_layout();

  InputRecord pending_;
  std::optional<Vec2> pointer_; ///< in the window's points, so that a resize moves it on the canvas
  Gamepads gamepads_;
};

} // namespace wisp
