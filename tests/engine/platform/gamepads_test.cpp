#include <optional>

#include "tests/engine/platform/unseen_window.hpp"
#include "tests/support/catch.hpp"

using namespace wisp;

namespace {

/// Plugged in for as long as it lives.
class VirtualPad {
public:
  VirtualPad() {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // an unseen window never has focus
    joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                           SDL_CONTROLLER_BUTTON_MAX, 0));
    REQUIRE(joystick_ != nullptr);
  }

  ~VirtualPad() {
    for (int index = SDL_NumJoysticks() - 1; index >= 0; --index) {
      if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(joystick_)) SDL_JoystickDetachVirtual(index);
    }
    SDL_JoystickClose(joystick_);
  }

  void hold(SDL_GameControllerButton button, bool down = true) {
    SDL_JoystickSetVirtualButton(joystick_, button, down ? SDL_PRESSED : SDL_RELEASED);
  }
  void move(SDL_GameControllerAxis axis, double travel) {
    SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(travel * SDL_JOYSTICK_AXIS_MAX));
  }

private:
  SDL_Joystick* joystick_;
};

struct WindowWithPad : UnseenWindow {
  WindowWithPad() { tick(); }

  std::optional<VirtualPad> pad{std::in_place};
};

} // namespace

TEST_CASE_METHOD(WindowWithPad, "a pad plugged in during play drives actions") {
  pad->hold(SDL_CONTROLLER_BUTTON_A);
  pad->hold(SDL_CONTROLLER_BUTTON_DPAD_UP);
  pad->move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
  tick();
  CHECK((input.pressed("confirm") && input.pressed("pad_right_trigger")));
  CHECK(input.direction() == Vec2{0, -1});
  CHECK(input.last_device() == Device::pad);
}

TEST_CASE_METHOD(WindowWithPad, "a stick trembling at half way presses once") {
  int presses = 0;
  for (const double travel : {0.3, 0.52, 0.47, 0.53, 0.45, 0.6}) {
    pad->move(SDL_CONTROLLER_AXIS_LEFTX, travel);
    tick();
    if (input.pressed("right")) ++presses;
  }
  CHECK(presses == 1);
  CHECK(input.axis("left", "right") == Approx(0.5).margin(0.001));
}

TEST_CASE_METHOD(WindowWithPad, "unplugging or losing focus releases what a pad held") {
  pad->hold(SDL_CONTROLLER_BUTTON_B);
  pad->move(SDL_CONTROLLER_AXIS_LEFTY, 1);
  tick();
  REQUIRE((input.down("cancel") && input.down("down")));
  SECTION("unplugging") { pad.reset(); }
  SECTION("losing focus") { lose_focus(); }
  tick();
  CHECK(input.released("cancel"));
  tick();
  CHECK(input.direction() == Vec2{});
}

TEST_CASE_METHOD(WindowWithPad, "two pads act as one") {
  VirtualPad second;
  tick();
  pad->hold(SDL_CONTROLLER_BUTTON_A);
  second.hold(SDL_CONTROLLER_BUTTON_A);
  tick();
  CHECK(input.events().size() == 1);
  pad->hold(SDL_CONTROLLER_BUTTON_A, false);
  tick();
  CHECK(input.down("confirm"));
}
