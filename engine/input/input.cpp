#include "engine/input/input.hpp"

#include <algorithm>

#include "engine/core/error.hpp"
#include "engine/core/names.hpp"

namespace wisp {
namespace {

/// Rises from 0 at the edge of the dead zone, so that slow movement is still possible.
double past_dead_zone(double travel, double dead_zone) {
  return travel > dead_zone ? std::min(1.0, (travel - dead_zone) / (1 - dead_zone)) : 0;
}

/// The zone is round: a square one would pull a stick toward the axes.
Vec2 past_dead_zone(Vec2 stick) {
  const double travel = length(stick);
  if (!std::isfinite(travel)) return {};
  return normalized(stick) * past_dead_zone(travel, Input::stick_dead_zone);
}

bool includes(std::span<const Button> buttons, Button button) {
  return std::ranges::find(buttons, button) != buttons.end();
}

} // namespace

Input::Input() {
  bind("left", {Button::a, Button::left, Button::pad_left, Button::pad_left_stick_left});
  bind("right", {Button::d, Button::right, Button::pad_right, Button::pad_left_stick_right});
  bind("up", {Button::w, Button::up, Button::pad_up, Button::pad_left_stick_up});
  bind("down", {Button::s, Button::down, Button::pad_down, Button::pad_left_stick_down});
  bind("confirm", {Button::enter, Button::space, Button::keypad_enter, Button::pad_a});
  bind("cancel", {Button::escape, Button::pad_b});
}

void Input::apply(const InputRecord& record) {
  mouse_moved_ = record.mouse != record_.mouse;
  if (mouse_moved_ || record.wheel != Vec2{}) last_device_ = Device::mouse;
  if (!record.labels.empty()) labels_ = record.labels;
  record_ = record;
  events_.clear();
  down_before_ = down_;
  swallowed_ &= down_;
  axes_ = {past_dead_zone(record.axes.left_stick), past_dead_zone(record.axes.right_stick),
           past_dead_zone(record.axes.left_trigger, trigger_dead_zone),
           past_dead_zone(record.axes.right_trigger, trigger_dead_zone)};
  for (const Transition& transition : record.transitions) take(transition);

  if (!record.focus_lost) return;
  axes_ = {};
  for (std::size_t index = 0; index < button_count; ++index) {
    take(Transition{static_cast<Button>(index), Stroke::release});
  }
}

void Input::take(const Transition& transition) {
  const Button button = transition.button;
  const Stroke stroke = transition.stroke;
  // A press needs the button up, and a repeat or release needs it down: so presses and releases always alternate.
  if (name_of(button).empty() || down(button) == (stroke == Stroke::press)) return;

  Held others = down_;
  others.reset(index_of(button));
  const auto affects = [&](std::span<const Button> group) {
    return includes(group, button) && (stroke == Stroke::repeat || !any_of(others, group));
  };
  InputEvent event{button, stroke, transition.mouse.value_or(record_.mouse)};
  for (const std::string& action : action_order_) {
    if (affects(buttons(action))) event.actions.push_back(action);
  }
  for (const std::string_view name : names_of(button)) {
    if (!has_action(name) && affects(find_buttons(name))) event.key_names.emplace_back(name);
  }
  events_.push_back(std::move(event));

  down_[index_of(button)] = stroke != Stroke::release;
  if (stroke != Stroke::press) return;
  swallowed_.reset(index_of(button));
  last_device_ = device_of(button);
}

void Input::bind(std::string_view action, std::span<const Button> buttons) {
  if (action.empty()) fail(Fault::argument, "an action needs a name, such as :jump");
  if (buttons.size() > most_buttons_per_action) {
    fail(Fault::limit, "the action :{} has {} buttons; the most is {}", action, buttons.size(),
         most_buttons_per_action);
  }
  std::vector<Button> distinct;
  for (const Button button : buttons) {
    if (name_of(button).empty()) fail(Fault::argument, "there is no button number {}", index_of(button));
    if (!includes(distinct, button)) distinct.push_back(button);
  }
  std::string name(action);
  if (!has_action(name)) {
    if (bindings_.size() >= most_actions) fail(Fault::limit, "a game can have at most {} actions", most_actions);
    action_order_.push_back(name);
  }
  bindings_[std::move(name)] = std::move(distinct);
}

std::span<const Button> Input::buttons(std::string_view name) const {
  if (const auto action = bindings_.find(name); action != bindings_.end()) return action->second;
  if (const auto keys = find_buttons(name); !keys.empty()) return keys;

  std::vector<std::string> names = button_names();
  names.insert(names.begin(), action_order_.begin(), action_order_.end());
  std::string message = unknown_name("action or key", name, names);
  // Among so many keys one is often close by chance.
  if (!nearest_name(name, action_order_)) {
    message += fmt::format(" A new action is declared in the game block: action :{}, keys: [:space]", name);
  }
  throw Error(Fault::argument, message);
}

Button Input::first_button(std::string_view name) const {
  const auto group = buttons(name);
  if (group.empty()) fail(Fault::state, "the action :{} has no key or button", name);
  return group.front();
}

bool Input::any_of(const Held& held, std::span<const Button> buttons) {
  return std::ranges::any_of(buttons, [&](Button button) { return held[index_of(button)]; });
}

bool Input::happened(Stroke stroke, std::span<const Button> buttons) const {
  Held held = down_before_ & ~swallowed_;
  for (const InputEvent& event : events_) {
    if (!includes(buttons, event.button) || swallowed_[index_of(event.button)]) continue;
    held.reset(index_of(event.button));
    if (event.stroke == stroke && !any_of(held, buttons)) return true;
    held[index_of(event.button)] = event.stroke != Stroke::release;
  }
  return false;
}

double Input::strength(std::string_view name) const {
  double strongest = 0;
  for (const Button button : buttons(name)) {
    if (swallowed_[index_of(button)]) continue;
    const double travel = axes_.travel(button);
    // A test may hold a stick's direction without giving its axis.
    strongest = std::max(strongest, travel == 0 && down(button) ? 1.0 : travel);
  }
  return strongest;
}

double Input::axis(std::string_view negative, std::string_view positive) const {
  const double back = strength(negative);
  return strength(positive) - back;
}

Vec2 Input::direction() const {
  const Vec2 pushed{axis("left", "right"), axis("up", "down")};
  return length(pushed) > 1 ? normalized(pushed) : pushed;
}

std::string Input::label(std::string_view name) const {
  const auto group = buttons(name);
  if (group.empty()) return "";
  // Keyboard and mouse are used together, so a prompt does not change as the hand moves between them.
  const auto in_use = std::ranges::find_if(
      group, [&](Button button) { return (device_of(button) == Device::pad) == (last_device_ == Device::pad); });
  return label(in_use == group.end() ? group.front() : *in_use);
}

std::string Input::label(Button button) const {
  const auto printed = std::ranges::find(labels_, button, &KeyLabel::key);
  return printed == labels_.end() ? default_label(button) : printed->label;
}

} // namespace wisp
