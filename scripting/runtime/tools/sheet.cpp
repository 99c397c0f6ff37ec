#include "scripting/runtime/tools/sheet.hpp"

namespace wisp {
namespace {

constexpr TextStyle lettering{.font = Fonts::builtin(BuiltinFont::mono), .size = 14};

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0) == 0x80; }

} // namespace

std::size_t after_characters(std::string_view text, std::size_t from, std::size_t count) {
  for (; count > 0 && from < text.size(); --count) {
    ++from;
    while (from < text.size() && continues_character(text[from])) ++from;
  }
  return from;
}

std::size_t before_character(std::string_view text, std::size_t from) {
  if (from > 0) --from;
  while (from > 0 && continues_character(text[from])) --from;
  return from;
}

std::vector<std::string> split(std::string_view text, char divider) {
  std::vector<std::string> parts;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find(divider, start), text.size());
    parts.emplace_back(text.substr(start, end - start));
    start = end + 1;
  }
  return parts;
}

void Sheet::clear() {
  constexpr std::size_t most_remembered = 1000;
  sketch_.clear();
  if (texts_.size() > most_remembered) texts_.clear();
}

const Text& Sheet::laid_out(std::string_view words) {
  constexpr std::size_t longest = 4000;
  words = words.substr(0, longest);
  const auto known = texts_.find(words);
  return known != texts_.end() ? known->second : texts_.emplace(words, Text(fonts_, words, lettering)).first->second;
}

void Sheet::box(const Rect& rect, Color fill, double radius, Color outline, double outline_width) {
  if (rect.width > 0 && rect.height > 0) sketch_.add(RectFigure{rect, radius, {fill, outline, outline_width}});
}

double Sheet::text(std::string_view words, Vec2 at, Color color, double most_width) {
  const std::size_t end = after_characters(words, 0, columns_in(most_width));
  const std::string shown =
      end < words.size() ? std::string(words.substr(0, before_character(words, end))) + "…" : std::string(words);
  if (shown.empty()) return 0;
  const Text& line = laid_out(shown);
  sketch_.add(TextFigure{line, color}, Affine::from(rounded(at + Vec2{0, (line_height - line.size().y) / 2})));
  return line.size().x;
}

void Sheet::centered_text(std::string_view words, Vec2 center, Color color) {
  text(words, center - Vec2{width_of(words), line_height} / 2, color);
}

} // namespace wisp
