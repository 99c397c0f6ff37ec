#include "scripting/runtime/tools/tools.hpp"

#include "engine/core/error.hpp"
#include "engine/core/time.hpp"
#include "scripting/runtime/tools/readout.hpp"

namespace wisp {
namespace {

constexpr int news_duration = 3 * ticks_per_second;

bool types_a_character(Button button) {
  const bool letter_or_digit = button >= Button::a && button < Button::enter;
  const bool punctuation = button >= Button::space && button <= parse_button("slash");
  return letter_or_digit || punctuation || (name_of(button).starts_with("keypad_") && button != Button::keypad_enter);
}

std::string_view take_character(std::string_view& text) {
  const std::string_view first = text.substr(0, after_characters(text, 0));
  text.remove_prefix(first.size());
  return first;
}

} // namespace

Tools::Tools(const std::filesystem::path& shared_assets, const Log& log)
    : shaders_(shared_assets / "shaders"), fonts_(shared_assets), console_(log.output) {}

Log Tools::listening(const Log& log) {
  const auto also = [this](const Log::Sink& sink, Color color) {
    return [this, sink, color](std::string_view text) {
      sink(text);
      console_.print(text, color);
    };
  };
  return {also(log.output, ink::text), also(log.errors, ink::warm)};
}

bool Tools::has_timeline(Playthrough& game) const {
  const bool out_of_step = (game.paused() || game.speed() != 1) && !game.is_replaying();
  return open_ || out_of_step || game.goal() || game.run().runtime().host().stage.debug;
}

bool Tools::is_visible(Playthrough& game) const { return news_ticks_ > 0 || has_timeline(game); }

InputRecord Tools::filter(const InputRecord& input, Playthrough& game) {
  pointer_ = canvas_to_sheet_(input.mouse);
  InputRecord rest = input;
  rest.transitions.clear();
  std::string_view text = input.text;
  bool was_open = open_;
  for (const Transition& each : input.transitions) {
    down_[index_of(each.button)] = each.stroke != Stroke::release;
    // What is composed, as with an accent or an input method, comes with no key of its own.
    const bool is_last = std::ranges::none_of(
        &each, input.transitions.data() + input.transitions.size(),
        [](const Transition& later) { return later.stroke != Stroke::release && types_a_character(later.button); });
    if (open_ && is_last && text != "`") console_.type(std::exchange(text, {}));
    const bool is_click = device_of(each.button) == Device::mouse;
    const bool taken = is_click ? take_click(each, each.mouse.value_or(input.mouse), game) : take_key(each, text, game);
    was_open = was_open || open_;
    if (!taken && !open_) rest.transitions.push_back(each);
  }
  if (input.focus_lost) down_.reset();
  if (input.wheel.y != 0 && take_wheel(input.wheel.y, game)) rest.wheel = {};
  if (open_ && text != "`") console_.type(text);
  if (was_open) {
    rest.text.clear();
    rest.wheel = {};
    rest.axes = {};
  }
  if (!open_ && !timeline_.is_held()) games_mouse_ = input.mouse;
  rest.mouse = games_mouse_;

  console_.tick(game);
  news_ticks_ = std::max(news_ticks_ - 1, 0);
  seek_ticks_ = game.goal() ? seek_ticks_ + 1 : 0;
  for (std::string& sentence : game.take_news()) {
    news_ = std::move(sentence);
    news_ticks_ = news_duration;
  }
  return rest;
}

/// A record has its keys and its text apart. Giving each key its character puts "a", Enter, "b" back in order.
bool Tools::take_key(const Transition& key, std::string_view& text, Playthrough& game) {
  const std::string_view name = name_of(key.button);
  if (key.stroke == Stroke::release) return name == "backquote";
  if (name == "backquote") {
    take_character(text);
    if (key.stroke == Stroke::press) set_open(!open_, game);
    return true;
  }
  const bool ctrl = is_down(Button::left_ctrl, Button::right_ctrl) && !is_down(Button::left_alt, Button::right_alt);
  const bool steps = name == "f7" || name == "f8";
  if (has_timeline(game) && (steps || key.stroke == Stroke::press) &&
      Timeline::press(name, is_down(Button::left_shift, Button::right_shift), ctrl, game)) {
    return true;
  }
  const std::string_view character = types_a_character(key.button) && !ctrl ? take_character(text) : "";
  if (!open_) return false;
  if (key.button == Button::escape) {
    set_open(false, game);
  } else if (!character.empty()) {
    console_.type(character);
  } else {
    console_.press(name, ctrl, game);
    if (ctrl && name == "v") console_.type(std::exchange(text, {}));
  }
  return true;
}

bool Tools::take_click(const Transition& click, Vec2 canvas_point, Playthrough& game) {
  if (click.button != Button::mouse_left || !has_timeline(game)) return false;
  const Vec2 point = canvas_to_sheet_(canvas_point);
  if (click.stroke == Stroke::release) {
    timeline_.let_go(point, game);
    return false;
  }
  if (timeline_.grab(point, game)) return true;
  if (open_ && !inspector_.click(point, console_) && !console_area_.contains(point)) {
    inspector_.show(canvas_point, game, console_);
  }
  return open_;
}

bool Tools::take_wheel(double notches, Playthrough& game) {
  constexpr double lines_in_a_notch = 2;
  if (has_timeline(game) && timeline_.scroll(pointer_, notches, game)) return true;
  if (open_ && !inspector_.scroll(pointer_, notches * lines_in_a_notch)) console_.scroll(-notches * lines_in_a_notch);
  return open_;
}

void Tools::set_open(bool open, Playthrough& game) {
  open_ = open;
  if (open) game.release_keys();
}

void Tools::draw(DrawTarget target, const Viewport& viewport, Playthrough& game,
                 const std::function<void(const RenderTarget*)>& draw_game) {
  constexpr double roomy_height = 1000;
  const auto* window = std::get_if<WindowTarget>(&target);
  const Cell wanted = window != nullptr ? window->drawable_size : std::get<const RenderTarget*>(target)->size();
  const Cell pixels{std::max(wanted.x, 1), std::max(wanted.y, 1)};
  if (!game_picture_ || game_picture_->size() != pixels) game_picture_.emplace(pixels);
  readout_ = game.goal() || game.error() != nullptr ? "" : game.look("DebugOverlay", "hand_over", {});
  if (!game.goal()) draw_game(&*game_picture_);

  const double zoom = std::max(viewport.density, pixels.y / roomy_height);
  canvas_to_sheet_ =
      Affine::from(to_vec2({viewport.area.x, viewport.area.y}) / zoom, 0, Vec2{1, 1} * viewport.scale / zoom);
  lay_out(to_vec2(pixels) / zoom, game);

  if (window != nullptr) target = WindowTarget{pixels, Viewport::fit(pixels, pixels, viewport.density, false)};
  if (!renderer_) renderer_ = std::make_unique<Renderer>(pictures_, fonts_, shaders_);
  renderer_->begin_frame({.target = target, .canvas = pixels});
  renderer_->draw(*game_picture_, Rect::from({}, to_vec2(pixels)));
  renderer_->draw(sheet_.sketch(), Affine::from({}, 0, {zoom, zoom}));
  renderer_->end_frame();
}

void Tools::lay_out(Vec2 size, Playthrough& game) {
  constexpr double console_share = 0.33;
  constexpr double least_console = 120;
  sheet_.clear();
  const Rect bar{0, size.y - Timeline::height, size.x, Timeline::height};
  draw_readout(sheet_, readout_, canvas_to_sheet_);
  if (open_) {
    const double height = std::round(std::max(least_console, size.y * console_share));
    console_area_ = {0, bar.y - height, size.x, height};
    if (!game.goal()) inspector_.refresh(game, console_);
    inspector_.draw(sheet_, {0, 0, size.x, console_area_.y}, canvas_to_sheet_, pointer_);
    console_.draw(sheet_, console_area_, inspector_.title());
  }
  const bool in_use = open_ || game.paused() || game.speed() != 1 || bar.contains(pointer_);
  if (has_timeline(game) && in_use) {
    timeline_.draw(sheet_, bar, pointer_, game);
  } else {
    timeline_.draw_slim(sheet_,
                        {0, size.y - Timeline::slim_height, has_timeline(game) ? size.x : 0, Timeline::slim_height});
  }
  // A short rewind is over before a notice could be read.
  constexpr int patience_ticks = 10;
  if (game.goal() && seek_ticks_ > patience_ticks) {
    draw_progress(size, game);
  } else if (news_ticks_ > 0 && !open_) {
    draw_news(size);
  }
}

void Tools::draw_progress(Vec2 size, const Playthrough& game) {
  constexpr Vec2 card_size{340, 66};
  constexpr double margin = 16;
  const long goal = std::max(game.goal().value_or(1), 1L);
  const Rect card = Rect::around(rounded({size.x / 2, size.y / 3}), card_size);
  const Rect track{card.x + margin, card.bottom() - margin - 6, card.width - 2 * margin, 6};
  const double done = static_cast<double>(game.frame()) / static_cast<double>(goal);
  sheet_.box(card, ink::panel, 8, ink::edge);
  sheet_.centered_text(fmt::format("Going to frame {}: {:.0f}%", goal, done * 100), {card.center().x, card.y + 22},
                       ink::text);
  sheet_.box(track, ink::raised, 3);
  sheet_.box({track.x, track.y, track.width * done, track.height}, ink::accent, 3);
}

void Tools::draw_news(Vec2 size) {
  constexpr double margin = 14;
  constexpr double fade_ticks = 20;
  const double alpha = std::min(1.0, news_ticks_ / fade_ticks);
  const double width = std::min(sheet_.width_of(news_) + 1, size.x - 4 * margin);
  const Rect pill = Rect::around(rounded({size.x / 2, 2 * margin}), {width + 2 * margin, 2 * margin});
  sheet_.box(pill, ink::panel.faded(alpha), margin, ink::edge.faded(alpha));
  sheet_.text(news_, {pill.x + margin, pill.center().y - Sheet::line_height / 2}, ink::text.faded(alpha), width);
}

} // namespace wisp
