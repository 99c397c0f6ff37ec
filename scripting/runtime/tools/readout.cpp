#include "scripting/runtime/tools/readout.hpp"

#include <sstream>

namespace wisp {
namespace {

constexpr double margin = 6;

Vec2 size_of(Sheet& sheet, const std::vector<std::string>& lines) {
  double width = 0;
  for (const std::string& line : lines) width = std::max(width, sheet.width_of(line));
  return {width + 2 * margin, static_cast<double>(lines.size()) * Sheet::line_height};
}

void draw_panel(Sheet& sheet, const std::vector<std::string>& lines, Vec2 corner) {
  sheet.box(Rect::from(corner, size_of(sheet, lines)), ink::panel.faded(0.85), 4);
  for (const std::string& line : lines) {
    sheet.text(line, corner + Vec2{margin, 0}, ink::text);
    corner.y += Sheet::line_height;
  }
}

} // namespace

void draw_readout(Sheet& sheet, std::string_view report, const Affine& canvas_to_sheet) {
  std::vector<std::string> parts = split(report, '\f');
  parts.resize(3);
  for (const std::string& label : split(parts[0], '\n')) {
    std::istringstream words(label);
    Vec2 place;
    std::string rest;
    if (words >> place.x >> place.y && std::getline(words >> std::ws, rest)) {
      draw_panel(sheet, {rest}, canvas_to_sheet(place) + Vec2{margin, margin});
    }
  }
  const std::vector<std::string> summary = split(parts[1], '\n');
  draw_panel(sheet, summary, {margin, margin});
  draw_panel(sheet, split(parts[2], '\n'), {margin, 2 * margin + size_of(sheet, summary).y});
}

} // namespace wisp
