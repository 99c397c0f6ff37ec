// A player who does things at random, but mostly things that mean something: a game's own actions, and its controls.
#pragma once

#include <array>
#include <sstream>

#include "engine/core/time.hpp"
#include "scripting/runtime/runtime.hpp"

class Monkey {
public:
  explicit Monkey(std::uint64_t seed) : random_(seed) {}

  wisp::InputRecord next(wisp::Runtime& game) {
    constexpr wisp::Cell usual_window{1280, 720};
    constexpr std::uint64_t frames_between_deeds = 4;
    input_ = input_.carried_over();
    input_.wall_time += wisp::tick_seconds;
    if (input_.window_size.x == 0) input_.window_size = usual_window;
    let_go();
    if (random_.below(frames_between_deeds) == 0) act(game);
    return input_;
  }

private:
  using Button = wisp::Button;

  struct Held {
    Button button;
    std::uint64_t frames;
  };

  /// Leaving is rare, or little of the run would be spent in play.
  void act(wisp::Runtime& game) {
    constexpr std::array moves{Button::left,  Button::right, Button::up,   Button::down,
                               Button::enter, Button::space, Button::pad_a};
    constexpr std::array<const char*, 7> words{"a", "[color=", "7", "żółć 雪", "%{name} %s", "'; --", "\"\\"};
    const std::uint64_t roll = random_.below(200);
    if (roll < 70) return press(pick(moves));
    if (roll < 100) return click(a_control(game), Button::mouse_left);
    if (roll < 140) return click(anywhere(game), roll < 132 ? Button::mouse_left : Button::mouse_right);
    if (roll < 175) return press(any_button());
    if (roll < 176) return press(Button::escape);
    if (roll < 184) input_.mouse = anywhere(game);
    if (roll >= 184 && roll < 190) input_.text = pick(words);
    if (roll >= 190 && roll < 194) input_.wheel = {0, between(-3, 3)};
    if (roll >= 194 && roll < 198)
      input_.axes.left_stick = roll == 194 ? wisp::Vec2{between(-1, 1), 0.5} : wisp::Vec2{};
    if (roll == 198) input_.focus_lost = true;
    if (roll == 199) input_.window_size = {static_cast<int>(between(200, 2500)), static_cast<int>(between(200, 1500))};
  }

  void press(Button button) {
    constexpr std::uint64_t longest_hold = 30;
    if (button == Button::none || std::ranges::count(held_, button, &Held::button) > 0) return;
    input_.transitions.push_back({button, wisp::Stroke::press});
    held_.push_back({button, random_.below(4) == 0 ? random_.below(longest_hold) : 0});
  }

  void let_go() {
    std::vector<Held> still;
    for (const Held& each : held_) {
      if (each.frames == 0) input_.transitions.push_back({each.button, wisp::Stroke::release});
      if (each.frames > 0) still.push_back({each.button, each.frames - 1});
    }
    held_ = std::move(still);
  }

  void click(wisp::Vec2 point, Button button) {
    input_.mouse = point;
    press(button);
  }

  /// Debug mode shows how long frames took, which no replay can repeat.
  Button any_button() {
    const auto button = static_cast<Button>(random_.below(wisp::button_count));
    return wisp::name_of(button).empty() || button == Button::f3 ? any_button() : button;
  }

  wisp::Vec2 anywhere(wisp::Runtime& game) {
    constexpr double letterbox = 10;
    const wisp::Cell canvas = game.host().stage.canvas;
    return {between(-letterbox, canvas.x + letterbox), between(-letterbox, canvas.y + letterbox)};
  }

  wisp::Vec2 a_control(wisp::Runtime& game) {
    std::vector<wisp::Vec2> points{anywhere(game)};
    std::istringstream listed(game.ask("Lookout", "controls"));
    for (wisp::Vec2 point; listed >> point.x >> point.y;) points.push_back(point);
    return pick(points);
  }

  double between(double low, double high) {
    constexpr std::uint64_t steps = 4096;
    return low + (high - low) * static_cast<double>(random_.below(steps)) / steps;
  }

  template <class Choices>
  typename Choices::value_type pick(const Choices& choices) {
    return choices[random_.below(choices.size())];
  }

  wisp::Random random_;
  wisp::InputRecord input_;
  std::vector<Held> held_;
};
