#include "scripting/runtime/tools/inspector.hpp"

#include <sstream>

#include "engine/core/error.hpp"

namespace wisp {
namespace {

constexpr double margin = 10;
constexpr double heading_height = 2 * Sheet::line_height + 1.5 * margin;
constexpr double row_height = 22;
constexpr double name_share = 0.38;

Rect more_button(const Rect& row) { return {row.right() - row_height, row.y, row_height, row_height}; }
Rect less_button(const Rect& row) { return {row.right() - 2 * row_height, row.y, row_height, row_height}; }

} // namespace

void Inspector::refresh(Playthrough& game, const Console& console) {
  constexpr std::size_t heading_lines = 3;
  std::vector<std::string> lines = split(game.look("Inspector", "describe", {console.target}), '\n');
  lines.resize(std::max(lines.size(), heading_lines));
  title_ = lines[0];
  origin_ = lines[1];
  Rect box;
  const bool has_box = static_cast<bool>(std::istringstream(lines[2]) >> box.x >> box.y >> box.width >> box.height);
  box_ = has_box ? std::optional(box) : std::nullopt;
  rows_.clear();
  for (std::size_t index = heading_lines; index < lines.size(); ++index) {
    std::vector<std::string> parts = split(lines[index], '\t');
    parts.resize(4);
    rows_.push_back({parts[0], parts[1], parts[2], parts[3]});
  }
}

void Inspector::show(Vec2 canvas_point, Playthrough& game, Console& console) {
  console.target =
      game.look("Inspector", "pick", {fmt::format("{}", canvas_point.x), fmt::format("{}", canvas_point.y)});
  shown_ = true;
  scrolled_ = 0;
}

Rect Inspector::area_of_row(std::size_t shown) const {
  return {area_.x + margin / 2, area_.y + heading_height + static_cast<double>(shown) * row_height,
          area_.width - margin, row_height};
}

Rect Inspector::close_button() const {
  return {area_.right() - row_height - margin / 2, area_.y + margin / 2, row_height, row_height};
}

bool Inspector::click(Vec2 point, Console& console) {
  if (!shown_ || !area_.contains(point)) return false;
  if (close_button().contains(point)) {
    shown_ = false;
    console.target.clear();
  }
  const auto first = static_cast<std::size_t>(scrolled_);
  for (std::size_t shown = 0; shown < rows_shown_ && first + shown < rows_.size(); ++shown) {
    const Rect area = area_of_row(shown);
    const Row& row = rows_[first + shown];
    const bool nudges = !row.step.empty() && point.x >= less_button(area).x;
    if (!area.contains(point)) continue;
    if (nudges) {
      const char sign = more_button(area).contains(point) ? '+' : '-';
      console.enter(fmt::format("{} {}= {}", row.code.substr(0, row.code.find(' ')), sign, row.step));
    } else {
      console.set_line(row.code);
    }
  }
  return true;
}

bool Inspector::scroll(Vec2 point, double rows) {
  if (!shown_ || !area_.contains(point)) return false;
  scrolled_ = std::max(0.0, scrolled_ + rows);
  return true;
}

void Inspector::draw(Sheet& sheet, const Rect& room, const Affine& canvas, Vec2 pointer) {
  if (!shown_) return;
  if (box_)
    sheet.box(Rect::spanning(canvas(box_->corner()), canvas(box_->far_corner())).grown(3), transparent, 4, ink::warm,
              2);
  const double room_for_rows = std::max(0.0, room.height - heading_height - 3 * margin);
  rows_shown_ = std::min(rows_.size(), static_cast<std::size_t>(room_for_rows / row_height));
  scrolled_ = std::min(scrolled_, static_cast<double>(rows_.size() - rows_shown_));
  const double wide = std::min(width, room.width / 2);
  area_ = {room.right() - wide - margin, room.y + margin, wide,
           heading_height + static_cast<double>(rows_shown_) * row_height + margin / 2};
  sheet.box(area_, ink::panel, 8, ink::edge);
  const Vec2 corner = area_.corner() + Vec2{margin, margin * 0.7};
  sheet.text(title_, corner, ink::warm, wide - 2 * margin - row_height);
  sheet.text(origin_, corner + Vec2{0, Sheet::line_height}, ink::faint, wide - 2 * margin);
  sheet.centered_text("×", close_button().center(), close_button().contains(pointer) ? ink::text : ink::faint);

  const auto first = static_cast<std::size_t>(scrolled_);
  for (std::size_t shown = 0; shown < rows_shown_; ++shown) {
    draw_row(sheet, rows_[first + shown], area_of_row(shown), area_of_row(shown).contains(pointer));
  }
  if (rows_shown_ == rows_.size()) return;
  const double each = static_cast<double>(rows_shown_) * row_height / static_cast<double>(rows_.size());
  sheet.box({area_.right() - 4, area_of_row(0).y + each * static_cast<double>(first), 2,
             each * static_cast<double>(rows_shown_)},
            ink::faint);
}

void Inspector::draw_row(Sheet& sheet, const Row& row, const Rect& area, bool hovered) {
  const bool has_buttons = hovered && !row.step.empty();
  const double middle = area.x + area.width * name_share;
  const double right = has_buttons ? less_button(area).x : area.right();
  if (hovered) sheet.box(area, ink::raised, 4);
  const Color name_color = row.name.starts_with('@') ? ink::accent : ink::faint;
  sheet.text(row.name, {area.x + margin / 2, area.y + 1}, name_color, middle - area.x - margin);
  sheet.text(row.look, {middle, area.y + 1}, ink::text, right - middle - margin / 2);
  if (!has_buttons) return;
  sheet.centered_text("−", less_button(area).center(), ink::warm);
  sheet.centered_text("+", more_button(area).center(), ink::warm);
}

} // namespace wisp
