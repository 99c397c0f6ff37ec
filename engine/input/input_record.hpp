// All that varies in one tick. The same seed and the same records give the same game.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/geometry.hpp"
#include "engine/core/net_event.hpp"
#include "engine/input/button.hpp"

namespace wisp {

/// `repeat` is the keyboard's own repeating of a held key.
enum class Stroke : std::uint8_t { press, repeat, release };

struct Transition {
  Button button = Button::none;
  Stroke stroke = Stroke::press;
  std::optional<Vec2> mouse; ///< where a click was; the pointer may have moved on before the tick

  friend bool operator==(const Transition&, const Transition&) = default;
};

struct KeyLabel {
  Button key = Button::none;
  std::string label;

  friend bool operator==(const KeyLabel&, const KeyLabel&) = default;
};

/// As the device gives them, without a dead zone: sticks from -1 to 1 with y down, triggers from 0 to 1.
struct PadAxes {
  Vec2 left_stick;
  Vec2 right_stick;
  double left_trigger = 0;
  double right_trigger = 0;

  /// How far a trigger, or a stick in one direction, is pushed. 0 for any other button.
  constexpr double travel(Button button) const {
    switch (button) {
      case Button::pad_left_stick_left: return std::max(0.0, -left_stick.x);
      case Button::pad_left_stick_right: return std::max(0.0, left_stick.x);
      case Button::pad_left_stick_up: return std::max(0.0, -left_stick.y);
      case Button::pad_left_stick_down: return std::max(0.0, left_stick.y);
      case Button::pad_right_stick_left: return std::max(0.0, -right_stick.x);
      case Button::pad_right_stick_right: return std::max(0.0, right_stick.x);
      case Button::pad_right_stick_up: return std::max(0.0, -right_stick.y);
      case Button::pad_right_stick_down: return std::max(0.0, right_stick.y);
      case Button::pad_left_trigger: return left_trigger;
      case Button::pad_right_trigger: return right_trigger;
      default: return 0;
    }
  }

  friend constexpr bool operator==(const PadAxes&, const PadAxes&) = default;
};

struct InputRecord {
  // What happened during the tick.
  std::vector<Transition> transitions; ///< in order; a stick or trigger pushed past half way is pressed here too
  Vec2 wheel;                          ///< in notches; y is positive when scrolling down the page
  std::string text;                    ///< typed, as UTF-8
  std::vector<KeyLabel> labels;        ///< the whole keyboard layout when it changes; otherwise empty
  std::vector<NetEvent> network;       ///< in order
  bool focus_lost = false;             ///< releases everything, after the transitions
  bool quit_requested = false;

  // How things stand at its end.
  Vec2 mouse; ///< in canvas pixels; outside the canvas when over the letterbox
  PadAxes axes;
  Cell window_size;     ///< in the desktop's points
  double wall_time = 0; ///< seconds since 1970

  bool has_press(Button button) const {
    return std::ranges::any_of(
        transitions, [&](const Transition& each) { return each.button == button && each.stroke == Stroke::press; });
  }

  /// The record of a following tick in which nothing happens.
  InputRecord carried_over() const {
    return {.mouse = mouse, .axes = axes, .window_size = window_size, .wall_time = wall_time};
  }

  friend bool operator==(const InputRecord&, const InputRecord&) = default;
};

} // namespace wisp
