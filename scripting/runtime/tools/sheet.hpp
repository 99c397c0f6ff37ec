// What the tools draw on: figures and text in the window's points, whatever the game's canvas is.
#pragma once

#include <map>

#include "engine/render/sketch.hpp"

namespace wisp {

namespace ink {
inline constexpr Color panel{16, 15, 26, 236};
inline constexpr Color well{8, 8, 14, 240};
inline constexpr Color raised{52, 50, 76};
inline constexpr Color edge{62, 60, 88};
inline constexpr Color text{236, 234, 244};
inline constexpr Color faint{150, 146, 174};
inline constexpr Color accent{127, 227, 255};
inline constexpr Color good{158, 232, 168};
inline constexpr Color warm{255, 204, 102};
inline constexpr Color alarm{255, 122, 122};
} // namespace ink

/// All its text is in one fixed-width font, so that layout is a matter of counting characters.
class Sheet {
public:
  static constexpr double line_height = 20;

  explicit Sheet(Fonts& fonts) : fonts_(fonts) {}

  void clear();
  const Sketch& sketch() const { return sketch_; }

  void box(const Rect& rect, Color fill, double radius = 0, Color outline = transparent, double outline_width = 1);
  void polygon(std::vector<Vec2> points, Color fill) { sketch_.add(PolygonFigure{std::move(points), {fill}}); }
  /// `at` is the top left of its line. Returns its width. It is cut short to `most_width`.
  double text(std::string_view words, Vec2 at, Color color, double most_width = 1e6);
  void centered_text(std::string_view words, Vec2 center, Color color);
  double width_of(std::string_view words) { return words.empty() ? 0 : laid_out(words).size().x; }
  /// How many characters fit. At least one.
  std::size_t columns_in(double width) { return static_cast<std::size_t>(std::max(1.0, width / width_of("M"))); }

private:
  const Text& laid_out(std::string_view words);

  Fonts& fonts_;
  Sketch sketch_;
  std::map<std::string, Text, std::less<>> texts_;
};

/// The place in UTF-8 text that is so many characters after `from`, or its end.
std::size_t after_characters(std::string_view text, std::size_t from, std::size_t count = 1);
std::size_t before_character(std::string_view text, std::size_t from);
std::vector<std::string> split(std::string_view text, char divider);

} // namespace wisp
