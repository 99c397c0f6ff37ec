#include "engine/input/button.hpp"

#include <algorithm>
#include <array>

#include "engine/core/error.hpp"
#include "engine/core/names.hpp"

namespace wisp {
namespace {

using Names = std::array<std::string_view, button_count>;

constexpr std::size_t f13_usage = 104;

/// Gives the space-separated `words` to the buttons from `first` on.
constexpr void name_run(Names& names, std::size_t first, std::string_view words) {
  while (!words.empty()) {
    const std::size_t end = std::min(words.find(' '), words.size());
    names.at(first++) = words.substr(0, end);
    words.remove_prefix(std::min(end + 1, words.size()));
  }
}

constexpr Names own_names = [] {
  Names names;
  names.fill("");
  name_run(names, index_of(Button::a),
           "a b c d e f g h i j k l m n o p q r s t u v w x y z "
           "digit_1 digit_2 digit_3 digit_4 digit_5 digit_6 digit_7 digit_8 digit_9 digit_0 "
           "enter escape backspace tab space minus equals left_bracket right_bracket backslash non_us_hash "
           "semicolon apostrophe backquote comma period slash caps_lock f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 "
           "print_screen scroll_lock pause_break insert home page_up delete end page_down right left down up "
           "num_lock keypad_divide keypad_multiply keypad_minus keypad_plus keypad_enter keypad_1 keypad_2 keypad_3 "
           "keypad_4 keypad_5 keypad_6 keypad_7 keypad_8 keypad_9 keypad_0 keypad_period non_us_backslash "
           "context_menu");
  name_run(names, f13_usage, "f13 f14 f15 f16 f17 f18 f19 f20 f21 f22 f23 f24");
  name_run(names, index_of(Button::left_ctrl),
           "left_ctrl left_shift left_alt left_meta right_ctrl right_shift right_alt right_meta "
           "mouse_left mouse_middle mouse_right mouse_back mouse_forward "
           "pad_a pad_b pad_x pad_y pad_back pad_guide pad_start pad_left_stick pad_right_stick "
           "pad_left_shoulder pad_right_shoulder pad_up pad_down pad_left pad_right "
           "pad_left_stick_left pad_left_stick_right pad_left_stick_up pad_left_stick_down "
           "pad_right_stick_left pad_right_stick_right pad_right_stick_up pad_right_stick_down "
           "pad_left_trigger pad_right_trigger");
  return names;
}();

struct Alias {
  std::string_view name;
  std::string_view meaning;
  std::string_view other_side;
};

constexpr auto aliases = std::to_array<Alias>({
    {"shift", "left_shift", "right_shift"},
    {"ctrl", "left_ctrl", "right_ctrl"},
    {"control", "left_ctrl", "right_ctrl"},
    {"alt", "left_alt", "right_alt"},
    {"meta", "left_meta", "right_meta"},
    {"return", "enter", ""},
    {"esc", "escape", ""},
    {"del", "delete", ""},
    {"grave", "backquote", ""},
    {"arrow_left", "left", ""},
    {"arrow_right", "right", ""},
    {"arrow_up", "up", ""},
    {"arrow_down", "down", ""},
    {"pad_select", "pad_back", ""},
    {"0", "digit_0", ""},
    {"1", "digit_1", ""},
    {"2", "digit_2", ""},
    {"3", "digit_3", ""},
    {"4", "digit_4", ""},
    {"5", "digit_5", ""},
    {"6", "digit_6", ""},
    {"7", "digit_7", ""},
    {"8", "digit_8", ""},
    {"9", "digit_9", ""},
});

struct Entry {
  std::string_view name;
  std::array<Button, 2> sides{};

  std::span<const Button> buttons() const { return {sides.data(), sides[1] == Button::none ? 1U : 2U}; }
};

/// The empty name is that of `Button::none`.
constexpr Button button_called(std::string_view name) {
  return static_cast<Button>(std::find(own_names.begin(), own_names.end(), name) - own_names.begin());
}

constexpr auto entries_by_name = [] {
  constexpr auto unnamed = static_cast<std::size_t>(std::count(own_names.begin(), own_names.end(), ""));
  std::array<Entry, button_count - unnamed + aliases.size()> entries{};
  std::size_t count = 0;
  for (std::size_t index = 0; index < button_count; ++index) {
    if (!own_names[index].empty()) entries.at(count++) = {own_names[index], {static_cast<Button>(index)}};
  }
  for (const Alias& alias : aliases) {
    entries.at(count++) = {alias.name, {button_called(alias.meaning), button_called(alias.other_side)}};
  }
  std::sort(entries.begin(), entries.end(), [](const Entry& x, const Entry& y) { return x.name < y.name; });
  return entries;
}();

static_assert(button_called("keypad_enter") == Button::keypad_enter);
static_assert(button_called("pad_right_trigger") == Button::pad_right_trigger);

/// "left_shift" becomes "Left Shift".
std::string titled(std::string_view name) {
  std::string title(name);
  std::replace(title.begin(), title.end(), '_', ' ');
  for (std::size_t i = 0; i < title.size(); ++i) {
    const bool starts_word = i == 0 || title[i - 1] == ' ';
    if (starts_word && title[i] >= 'a' && title[i] <= 'z') title[i] = static_cast<char>(title[i] - 'a' + 'A');
  }
  return title;
}

std::string prefix_of(Device device) { return device == Device::keyboard ? "" : std::string(name_of(device)) + "_"; }

} // namespace

std::string_view name_of(Device device) {
  constexpr std::array<std::string_view, 3> names{"keyboard", "mouse", "pad"};
  return names.at(static_cast<std::size_t>(device));
}

std::string_view name_of(Button button) { return index_of(button) < button_count ? own_names[index_of(button)] : ""; }

std::string default_label(Button button) {
  constexpr std::string_view punctuation = "-=[]\\#;'`,./"; // the keys that follow Space
  const std::size_t past_space = index_of(button) - index_of(Button::space) - 1;
  if (button > Button::space && past_space < punctuation.size()) return {punctuation[past_space]};

  const std::string_view name = name_of(button);
  if (name.empty()) return "";
  if (name.starts_with("digit_")) return {name.back()};
  const std::string_view short_name = name.substr(prefix_of(device_of(button)).size());
  if (button >= Button::pad_up && button <= Button::pad_right) return "D-pad " + titled(short_name);
  if (device_of(button) == Device::mouse) return titled(short_name) + " Mouse";
  return titled(short_name);
}

std::span<const Button> find_buttons(std::string_view name) {
  const auto* const found = std::ranges::lower_bound(entries_by_name, name, {}, &Entry::name);
  if (found == entries_by_name.end() || found->name != name) return {};
  return found->buttons();
}

std::span<const Button> parse_buttons(std::string_view name) {
  const auto buttons = find_buttons(name);
  if (buttons.empty()) throw Error(Fault::argument, unknown_name("key or button", name, button_names()));
  return buttons;
}

std::span<const Button> parse_buttons(Device device, std::string_view name) {
  const std::string prefix = prefix_of(device);
  for (const auto buttons : {find_buttons(prefix + std::string(name)), find_buttons(name)}) {
    if (!buttons.empty() && device_of(buttons.front()) == device) return buttons;
  }
  std::vector<std::string> choices;
  for (const Entry& entry : entries_by_name) {
    if (device_of(entry.sides[0]) == device) choices.emplace_back(entry.name.substr(prefix.size()));
  }
  const std::string what = device == Device::keyboard ? "key" : std::string(name_of(device)) + " button";
  throw Error(Fault::argument, unknown_name(what, name, choices));
}

Button parse_button(std::string_view name) { return parse_buttons(name).front(); }

std::vector<std::string_view> names_of(Button button) {
  const std::string_view own = name_of(button);
  if (own.empty()) return {};
  std::vector<std::string_view> names{own};
  for (const Alias& alias : aliases) {
    if (alias.meaning == own || alias.other_side == own) names.push_back(alias.name);
  }
  return names;
}

std::vector<std::string> button_names() {
  std::vector<std::string> names;
  names.reserve(entries_by_name.size());
  for (const Entry& entry : entries_by_name) names.emplace_back(entry.name);
  return names;
}

} // namespace wisp
