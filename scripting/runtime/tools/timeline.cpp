#include "scripting/runtime/tools/timeline.hpp"

#include "engine/core/error.hpp"
#include "engine/core/time.hpp"

namespace wisp {
namespace {

constexpr double margin = 6;
constexpr double button_width = 58;
constexpr double counter_width = 150;

/// Each button is one of the keys.
constexpr std::array<std::string_view, 4> button_keys{"f6", "f7", "f8", "f9"};

long heading_for(const Playthrough& game) { return game.goal().value_or(game.frame()); }

void toggle_pause(Playthrough& game) {
  if (!game.paused()) return game.pause();
  const bool watching = game.is_replaying() && game.frame() < game.length();
  watching ? game.play_on() : game.resume();
}

void next_speed(Playthrough& game) {
  constexpr std::array speeds{0.5, 0.25, 0.1};
  const auto* const slower = std::ranges::find_if(speeds, [&](double speed) { return speed < game.speed(); });
  game.set_speed(slower == speeds.end() ? 1 : *slower);
}

void draw_arrow(Sheet& sheet, Vec2 center, double direction, Color color) {
  sheet.polygon({center + Vec2{-4 * direction, -6}, center + Vec2{5 * direction, 0}, center + Vec2{-4 * direction, 6}},
                color);
}

void draw_bar(Sheet& sheet, Vec2 center, Color color) { sheet.box(Rect::around(center, {2, 12}), color); }

} // namespace

bool Timeline::press(std::string_view key, bool shift, bool ctrl, Playthrough& game) {
  constexpr long long_stride = 10 * ticks_per_second;
  const long stride = ctrl ? long_stride : shift ? ticks_per_second : 1;
  if (key == "f6") toggle_pause(game);
  if (key == "f7") game.seek(heading_for(game) - stride);
  if (key == "f8") game.seek(heading_for(game) + stride);
  if (key == "f9") next_speed(game);
  return std::ranges::find(button_keys, key) != button_keys.end();
}

Rect Timeline::button(std::size_t index) const {
  const double width = index + 1 == button_keys.size() ? button_width * 1.4 : button_width;
  return {area_.x + margin + static_cast<double>(index) * (button_width + margin / 2), area_.y + margin, width,
          area_.height - 2 * margin};
}

Rect Timeline::track() const {
  const double left = button(button_keys.size() - 1).right() + 3 * margin;
  return {left, area_.y, std::max(1.0, area_.right() - counter_width - left), area_.height};
}

long Timeline::frame_at(double x, const Playthrough& game) const {
  return std::lround(std::clamp((x - track().x) / track().width, 0.0, 1.0) * static_cast<double>(game.length()));
}

bool Timeline::grab(Vec2 point, Playthrough& game) {
  if (!area_.contains(point)) return false;
  for (std::size_t index = 0; index < button_keys.size(); ++index) {
    if (button(index).contains(point)) press(button_keys.at(index), false, false, game);
  }
  held_ = track().grown(margin).contains(point);
  if (held_) game.pause();
  return true;
}

void Timeline::let_go(Vec2 point, Playthrough& game) {
  if (std::exchange(held_, false)) game.seek(frame_at(point.x, game));
}

bool Timeline::scroll(Vec2 point, double notches, Playthrough& game) {
  if (!area_.contains(point)) return false;
  game.seek(heading_for(game) + std::lround(notches));
  return true;
}

void Timeline::draw_slim(Sheet& sheet, const Rect& area) {
  area_ = {};
  sheet.box(area, ink::accent.faded(0.6));
}

void Timeline::draw(Sheet& sheet, const Rect& area, Vec2 pointer, const Playthrough& game) {
  area_ = area;
  sheet.box(area, ink::well);
  draw_buttons(sheet, pointer, game);
  draw_track(sheet, pointer, game);
  const std::string counter = fmt::format("{} / {}", game.frame(), game.length());
  sheet.text(counter, {area.right() - sheet.width_of(counter) - 2 * margin, area.center().y - Sheet::line_height / 2},
             game.frame() < game.length() ? ink::warm : ink::text);
}

void Timeline::draw_buttons(Sheet& sheet, Vec2 pointer, const Playthrough& game) const {
  constexpr double icon_x = 16;
  constexpr double label_x = 18;
  for (std::size_t index = 0; index < button_keys.size(); ++index) {
    const Rect rect = button(index);
    sheet.box(rect, ink::raised.faded(rect.contains(pointer) ? 1 : 0.5), 5);
    sheet.centered_text(fmt::format("F{}", button_keys.at(index).substr(1)), {rect.right() - label_x, rect.center().y},
                        ink::faint);
  }
  const auto icon = [&](std::size_t index) { return rounded({button(index).x + icon_x, area_.center().y}); };
  if (game.paused()) {
    draw_arrow(sheet, icon(0), 1, ink::warm);
  } else {
    for (const double side : {-3, 3}) sheet.box(Rect::around(icon(0) + Vec2{side, 0}, {4, 12}), ink::text);
  }
  for (const auto& [index, direction] : {std::pair{1U, -1.0}, std::pair{2U, 1.0}}) {
    draw_arrow(sheet, icon(index) - Vec2{2 * direction, 0}, direction, ink::text);
    draw_bar(sheet, icon(index) + Vec2{5 * direction, 0}, ink::text);
  }
  sheet.centered_text(fmt::format("{:g}×", game.speed()), icon(3) + Vec2{11, 0},
                      game.speed() == 1 ? ink::text : ink::warm);
}

void Timeline::draw_track(Sheet& sheet, Vec2 pointer, const Playthrough& game) const {
  const Rect line = Rect::around(track().center(), {track().width, 4});
  const auto x_of = [&](long frame) {
    const double length = static_cast<double>(std::max({game.length(), heading_for(game), 1L}));
    return line.x + line.width * static_cast<double>(frame) / length;
  };
  sheet.box(line, ink::raised, 2);
  sheet.box({line.x, line.y, x_of(game.frame()) - line.x, line.height}, ink::accent, 2);
  const long pointed = frame_at(pointer.x, game);
  sheet.box(Rect::around({x_of(held_ ? pointed : heading_for(game)), line.center().y}, {12, 12}), ink::text, 6);
  if (!held_ && !track().contains(pointer)) return;
  const std::string label = fmt::format("frame {}, {:.1f} s", pointed, static_cast<double>(pointed) * tick_seconds);
  const Vec2 center{x_of(pointed), area_.y - Sheet::line_height * 0.7};
  sheet.box(Rect::around(center, {sheet.width_of(label) + 3 * margin, Sheet::line_height + 2}), ink::well, 5,
            ink::edge);
  sheet.centered_text(label, center, ink::text);
}

} // namespace wisp
