#include "engine/render/text/typesetter.hpp"

#include <algorithm>
#include <cmath>

namespace wisp {
namespace {

// Text must fit again in the width that it was measured to have.
constexpr double rounding_error = 1e-6;

std::size_t without_last_gaps(std::u32string_view codes, std::size_t from, std::size_t to) {
  while (to > from && is_gap(codes[to - 1])) --to;
  return to;
}

double indent(Align align, double spare) {
  if (align == Align::left) return 0;
  return align == Align::center ? spare / 2 : spare;
}

} // namespace

TextLayout Typesetter::layout(std::string_view utf8, const TextStyle& style) {
  text_.read(utf8, style.markup);
  lines_.clear();
  const std::u32string_view codes = text_.codes;
  TextLayout block;
  block.glyphs.reserve(codes.size());
  for (std::size_t from = 0; from <= codes.size();) {
    const std::size_t length = std::min(codes.find(U'\n', from), codes.size()) - from;
    add_paragraph({codes.substr(from, length), std::span(text_.colors).subspan(from, length)}, style, block);
    from += length + 1;
  }
  arrange(style, block);
  return block;
}

void Typesetter::add_paragraph(const Paragraph& paragraph, const TextStyle& style, TextLayout& block) {
  const std::u32string_view codes = paragraph.codes;
  const double room = style.wrap + rounding_error;
  shaper_.begin(paragraph, style.font, style.size);
  const double whole_width = shaper_.shape(0, codes.size());
  if (style.wrap == 0 || whole_width <= room) {
    add_line(paragraph, whole_width, block);
    return;
  }

  measures_.assign(codes.size(), {});
  for (const ShapedGlyph& glyph : shaper_.glyphs()) {
    measures_[glyph.character].advance += glyph.advance;
    measures_[glyph.character].starts_glyph = true;
  }
  for (std::size_t from = 0; from < codes.size();) {
    std::size_t to = line_end(codes, from, room);
    double width = shaper_.shape(from, without_last_gaps(codes, from, to));
    if (width > room) {
      // On its own the line has lost a kerning pair or a joined form, and grown.
      to = line_end(codes, from, room - (width - room));
      width = shaper_.shape(from, without_last_gaps(codes, from, to));
    }
    add_line(paragraph, width, block);
    from = to;
  }
}

/// Where the next line starts: at the last word that fits, or else within the word, after one cluster at least.
std::size_t Typesetter::line_end(std::u32string_view codes, std::size_t from, double room) const {
  std::size_t word_start = from;
  std::size_t cluster_start = from;
  bool has_ink = false;
  double pen = 0;
  for (std::size_t i = from; i < codes.size(); ++i) {
    const bool gap = is_gap(codes[i]);
    if (has_ink && !gap && measures_[i].starts_glyph && !extends_cluster(codes[i])) {
      cluster_start = i;
      if (may_break_between(codes[i - 1], codes[i])) word_start = i;
    }
    pen += codes[i] == U'\t' ? shaper_.tab_advance(pen) : measures_[i].advance;
    if (gap) continue;
    if (pen > room) {
      if (cluster_start > from) return word_start > from ? word_start : cluster_start;
      if (!has_ink && i > from) return i; // the indentation alone fills the line
    }
    has_ink = true;
  }
  return codes.size();
}

void Typesetter::add_line(const Paragraph& paragraph, double width, TextLayout& block) {
  double pen = 0;
  for (const ShapedGlyph& glyph : shaper_.glyphs()) {
    if (!is_blank(paragraph.codes[glyph.character])) {
      block.glyphs.push_back(
          {glyph.face, glyph.id, Vec2{pen, 0} + glyph.offset, glyph.size, paragraph.colors[glyph.character]});
    }
    pen += glyph.advance;
  }
  lines_.push_back({block.glyphs.size(), width});
  block.size.x = std::max(block.size.x, width);
}

void Typesetter::arrange(const TextStyle& style, TextLayout& block) {
  const Face& face = faces_[style.font];
  const double scale = face.drawn_size(style.size) / face.units_per_em();
  // Baselines lie on whole pixels, or hinting would be wasted.
  const double line_height = std::ceil(face.line_height() * scale);
  const double line_step = std::round(line_height * style.line_spacing);
  block.baseline = std::round(face.ascent() * scale);
  block.lines = static_cast<int>(lines_.size());
  block.size.y = line_height + line_step * (block.lines - 1);

  std::size_t glyph = 0;
  Vec2 start{0, block.baseline};
  for (const Line& line : lines_) {
    start.x = indent(style.align, block.size.x - line.width);
    // Lines of a bitmap face share one grid of enlarged pixels.
    if (face.is_bitmap()) start.x = std::floor(start.x / scale) * scale;
    for (; glyph < line.glyphs_end; ++glyph) block.glyphs[glyph].position += start;
    start.y += line_step;
  }
}

} // namespace wisp
