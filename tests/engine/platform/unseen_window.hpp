#pragma once

#include <SDL2/SDL.h>

#include "engine/input/input.hpp"
#include "engine/platform/window.hpp"

/// An 800×600 canvas in a 1000×600 window that needs no display, and the input that a game would read from it.
struct UnseenWindow {
  static constexpr wisp::Cell canvas{800, 600};

  static wisp::Window open() {
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
    return wisp::Window({.canvas = canvas, .size = wisp::Cell{1000, 600}});
  }

  UnseenWindow() {
    window.swap();
    tick();
  }

  void tick() {
    window.poll(canvas, false);
    input.apply(window.take_input());
  }

  static void push(SDL_Event event) { SDL_PushEvent(&event); }
  static void lose_focus() { push({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}}); }

  wisp::Window window = open();
  wisp::Input input;
};
