// Breaks text into lines, and places the lines in a block.
#pragma once

#include <vector>

#include "engine/render/text/shaper.hpp"

namespace wisp {

class Typesetter {
public:
  explicit Typesetter(FaceSet& faces) : faces_(faces), shaper_(faces) {}

  /// The style's numbers must be within their limits.
  TextLayout layout(std::string_view utf8, const TextStyle& style);

private:
  struct Line {
    std::size_t glyphs_end = 0;
    double width = 0;
  };

  struct Measure {
    double advance = 0;
    bool starts_glyph = false; ///< false for the later letters of a ligature
  };

  void add_paragraph(const Paragraph& paragraph, const TextStyle& style, TextLayout& block);
  std::size_t line_end(std::u32string_view codes, std::size_t from, double room) const;
  void add_line(const Paragraph& paragraph, double width, TextLayout& block);
  void arrange(const TextStyle& style, TextLayout& block);

  FaceSet& faces_;
  Shaper shaper_;
  Characters text_;
  std::vector<Line> lines_;
  std::vector<Measure> measures_; ///< one for each character of the paragraph being wrapped
};

} // namespace wisp
