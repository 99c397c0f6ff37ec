#include <glad/gl.h>

#include "engine/core/color.hpp"
#include "engine/platform/offscreen_context.hpp"
#include "tests/engine/platform/unseen_window.hpp"
#include "tests/support/catch.hpp"

using namespace wisp;

namespace {

SDL_Event key(Uint32 type, SDL_Scancode place, SDL_Keycode symbol = SDLK_UNKNOWN) {
  return {.key = {.type = type, .keysym = {.scancode = place, .sym = symbol}}};
}

Color clear_and_read(float red, float green, float blue) {
  GLuint storage = 0;
  GLuint framebuffer = 0;
  glGenRenderbuffers(1, &storage);
  glBindRenderbuffer(GL_RENDERBUFFER, storage);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, 64, 64);
  glGenFramebuffers(1, &framebuffer);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, storage);
  glClearColor(red, green, blue, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  Color pixel;
  glReadPixels(63, 63, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
  return pixel;
}

} // namespace

TEST_CASE_METHOD(UnseenWindow, "a key goes by its place, whatever letter it types") {
  push(key(SDL_KEYDOWN, SDL_SCANCODE_A, SDLK_q));
  push(key(SDL_KEYDOWN, SDL_SCANCODE_VOLUMEUP));
  push({.text = {.type = SDL_TEXTINPUT, .text = "q"}});
  tick();
  CHECK((input.down("left") && !input.down("q")));
  CHECK(input.events().size() == 1);
  CHECK(input.text() == "q");
}

TEST_CASE_METHOD(UnseenWindow, "a tap reaches one tick, however frames and ticks interleave") {
  push(key(SDL_KEYDOWN, SDL_SCANCODE_SPACE));
  window.poll(canvas, false);
  push(key(SDL_KEYUP, SDL_SCANCODE_SPACE));
  tick();
  CHECK((input.pressed("confirm") && input.released("confirm")));
  CHECK(window.take_input().transitions.empty());
}

TEST_CASE_METHOD(UnseenWindow, "a held key is released when the window loses focus") {
  push(key(SDL_KEYDOWN, SDL_SCANCODE_D));
  tick();
  REQUIRE(input.down("right"));
  lose_focus();
  tick();
  CHECK((input.released("right") && !input.down("right")));
}

TEST_CASE_METHOD(UnseenWindow, "a click keeps its own place on the canvas when the pointer moves on") {
  push({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT, .x = 500, .y = 300}});
  push({.motion = {.type = SDL_MOUSEMOTION, .x = 50, .y = 10}});
  push({.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = -2}});
  tick();
  CHECK(input.pressed("mouse_right"));
  CHECK(input.events().at(0).mouse == Vec2{400, 300});
  CHECK(input.mouse() == Vec2{-50, 10});
  CHECK(input.wheel() == Vec2{0, 2});
  tick();
  CHECK((input.mouse() == Vec2{-50, 10} && !input.mouse_moved() && input.wheel() == Vec2{}));
}

TEST_CASE_METHOD(UnseenWindow, "the record carries the window's size and the request to quit") {
  push({.type = SDL_QUIT});
  tick();
  CHECK(input.record().quit_requested);
  CHECK(input.record().window_size == Cell{1000, 600});
  CHECK_THROWS_WITH(window.set_size({0, 600}), mentions("from 1 to"));
}

TEST_CASE("a small canvas is multiplied and a huge one shrinks to the desktop") {
  CHECK(default_window_size({320, 180}, {1920, 1080}) == Cell{1280, 720});
  CHECK(default_window_size({320, 180}, {1024, 768}) == Cell{960, 540});
  CHECK(default_window_size({1280, 720}, {3840, 2160}) == Cell{1280, 720});
  CHECK(default_window_size({4000, 2000}, {1000, 1000}) == Cell{900, 450});
}

TEST_CASE("without a display the error suggests --headless, and an offscreen context still draws") {
  SDL_setenv("SDL_VIDEODRIVER", "absent", 1);
  CHECK_THROWS_WITH(Window(), mentions("--headless"));

  OffscreenContext context;
  GLint profile = 0;
  glGetIntegerv(GL_CONTEXT_PROFILE_MASK, &profile);
  CHECK(profile == GL_CONTEXT_CORE_PROFILE_BIT);
  CHECK(clear_and_read(1, 0, 1) == Color{255, 0, 255});
  {
    const OffscreenContext other;
    CHECK(clear_and_read(0, 1, 0) == Color{0, 255, 0});
  }
  context.make_current();
  CHECK(clear_and_read(0, 0, 1) == Color{0, 0, 255});
}
