// The input that a game reads, made from one record a tick.
#pragma once

#include <bitset>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/input/input_record.hpp"

namespace wisp {

/// A press, repeat or release of this tick. A handler for any name in `actions` or `key_names` should hear it.
struct InputEvent {
  Button button = Button::none;
  Stroke stroke = Stroke::press;
  Vec2 mouse;                         ///< where the pointer was
  std::vector<std::string> actions;   ///< those that it newly pressed or released, or repeats, in the order of binding
  std::vector<std::string> key_names; ///< the same for the button's name and aliases, unless an action shadows them
};

/// A `name` is an action's, or else a button's. Any other throws with the nearest.
class Input {
public:
  static constexpr std::size_t most_actions = 1024;
  static constexpr std::size_t most_buttons_per_action = 64;
  static constexpr double stick_dead_zone = 0.2;
  static constexpr double trigger_dead_zone = 0.05;

  /// Binds left, right, up, down, confirm and cancel.
  Input();

  /// Once a tick.
  void apply(const InputRecord& record);

  /// Makes an action or replaces its buttons. It may have none.
  void bind(std::string_view action, std::span<const Button> buttons);
  void bind(std::string_view action, std::initializer_list<Button> buttons) { bind(action, std::span(buttons)); }

  /// In the order in which they were first bound.
  const std::vector<std::string>& actions() const { return action_order_; }
  bool has_action(std::string_view name) const { return bindings_.contains(name); }
  /// Valid until the next `bind`.
  std::span<const Button> buttons(std::string_view name) const;
  /// Throws if the action has no buttons.
  Button first_button(std::string_view name) const;

  /// Hides a press of this tick from `down`, `pressed`, `released` and `strength`, until the button's next press.
  void swallow(Button button) { swallowed_.set(index_of(button)); }
  /// Swallowed or not.
  bool held(std::string_view name) const { return any_of(down_, buttons(name)); }

  bool down(std::string_view name) const { return any_of(down_ & ~swallowed_, buttons(name)); }
  bool down(Button button) const { return index_of(button) < button_count && down_[index_of(button)]; }
  /// A tap shorter than a tick is both pressed and released, and not down.
  bool pressed(std::string_view name) const { return happened(Stroke::press, buttons(name)); }
  bool released(std::string_view name) const { return happened(Stroke::release, buttons(name)); }

  /// From 0 to 1: 1 for a held key, anything between for a stick or trigger.
  double strength(std::string_view name) const;
  double axis(std::string_view negative, std::string_view positive) const;
  /// From the actions left, right, up and down. Its length is at most 1.
  Vec2 direction() const;

  /// This tick's, in order.
  const std::vector<InputEvent>& events() const { return events_; }
  Vec2 mouse() const { return record_.mouse; }
  bool mouse_moved() const { return mouse_moved_; }
  Vec2 wheel() const { return record_.wheel; }
  const std::string& text() const { return record_.text; }
  /// The last one applied, with the window's size, the wall time and the request to quit.
  const InputRecord& record() const { return record_; }

  Device last_device() const { return last_device_; }
  /// What to show the player: the first button on the device in use. Empty if the action has no buttons.
  std::string label(std::string_view name) const;
  std::string label(Button button) const;

private:
  using Held = std::bitset<button_count>;

  static bool any_of(const Held& held, std::span<const Button> buttons);
  bool happened(Stroke stroke, std::span<const Button> buttons) const;
  void take(const Transition& transition);

  std::map<std::string, std::vector<Button>, std::less<>> bindings_;
  std::vector<std::string> action_order_;
  InputRecord record_;
  std::vector<InputEvent> events_;
  std::vector<KeyLabel> labels_;
  Held down_;
  Held down_before_; ///< as the tick began
  Held swallowed_;
  PadAxes axes_; ///< past the dead zones
  Device last_device_ = Device::keyboard;
  bool mouse_moved_ = false;
};

} // namespace wisp
