// Everything that a player can press, in one small range of numbers, and its name in a script.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wisp {

/// A key is its USB HID usage number: a place on the keyboard, whatever the layout prints there.
/// Only the keys that C++ needs are named here; `parse_button` finds them all.
enum class Button : std::uint16_t {
  none = 0,
  a = 4,
  d = 7,
  s = 22,
  w = 26,
  enter = 40,
  escape = 41,
  backspace = 42,
  tab = 43,
  space = 44,
  f3 = 60,
  f5 = 62,
  f11 = 68,
  f12 = 69,
  right = 79,
  left = 80,
  down = 81,
  up = 82,
  keypad_enter = 88,
  left_ctrl = 224,
  left_shift,
  left_alt,
  left_meta,
  right_ctrl,
  right_shift,
  right_alt,
  right_meta,

  mouse_left,
  mouse_middle,
  mouse_right,
  mouse_back,
  mouse_forward,

  pad_a,
  pad_b,
  pad_x,
  pad_y,
  pad_back,
  pad_guide,
  pad_start,
  pad_left_stick,
  pad_right_stick,
  pad_left_shoulder,
  pad_right_shoulder,
  pad_up,
  pad_down,
  pad_left,
  pad_right,

  pad_left_stick_left,
  pad_left_stick_right,
  pad_left_stick_up,
  pad_left_stick_down,
  pad_right_stick_left,
  pad_right_stick_right,
  pad_right_stick_up,
  pad_right_stick_down,
  pad_left_trigger,
  pad_right_trigger,
};

enum class Device : std::uint8_t { keyboard, mouse, pad };

constexpr std::size_t index_of(Button button) { return static_cast<std::size_t>(button); }
inline constexpr std::size_t button_count = index_of(Button::pad_right_trigger) + 1;

constexpr Device device_of(Button button) {
  if (button >= Button::pad_a) return Device::pad;
  return button >= Button::mouse_left ? Device::mouse : Device::keyboard;
}

/// A direction of a stick, or a trigger.
constexpr bool is_analog(Button button) { return button >= Button::pad_left_stick_left; }

/// "keyboard", "mouse" or "pad".
std::string_view name_of(Device device);

/// "space", "mouse_left", "pad_a". Empty for a number that is no button.
std::string_view name_of(Button button);

/// What to show a player whose keyboard is QWERTY: "Left Shift". `Input::label` knows the real layout.
std::string default_label(Button button);

/// One button, two for a name such as "shift" that means either side, or none for an unknown name. Never allocates.
std::span<const Button> find_buttons(std::string_view name);

/// As `find_buttons`, but an unknown name throws with the nearest one.
std::span<const Button> parse_buttons(std::string_view name);

/// Reads the short forms of `keys: [:space], mouse: :left, pad: :a`. Full names work too.
std::span<const Button> parse_buttons(Device device, std::string_view name);

/// The first of `parse_buttons`.
Button parse_button(std::string_view name);

/// Every name that includes the button: its own, then its aliases.
std::vector<std::string_view> names_of(Button button);

/// Every name and alias.
std::vector<std::string> button_names();

} // namespace wisp
