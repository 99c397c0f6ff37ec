#include "engine/render/text/shaper.hpp"

#include <fribidi.h>

#include <algorithm>
#include <cmath>

namespace wisp {
namespace {

constexpr int spaces_per_tab = 4;
constexpr char32_t first_right_to_left = 0x590;

const std::uint32_t* as_numbers(std::u32string_view codes) {
  return reinterpret_cast<const std::uint32_t*>(codes.data());
}

} // namespace

void Shaper::begin(const Paragraph& paragraph, FontId font, double size) {
  paragraph_ = paragraph;
  font_ = font;
  face_ = &faces_[font];
  size_ = face_->drawn_size(size);
  mixed_directions_ = false;
  traits_.assign(paragraph.codes.size(), {.face = font});
  if (std::ranges::all_of(paragraph.codes,
                          [this](char32_t code) { return is_plain(code) && face_->glyph(code) != 0; })) {
    return;
  }
  choose_faces();
  find_scripts();
  if (std::ranges::max(paragraph.codes) >= first_right_to_left) find_directions();
}

void Shaper::choose_faces() {
  const std::u32string_view codes = paragraph_.codes;
  for (std::size_t from = 0; from < codes.size();) {
    std::size_t to = from + 1;
    while (to < codes.size() && extends_cluster(codes[to])) ++to;
    const FontId face = faces_.choose(font_, codes.substr(from, to - from));
    for (; from < to; ++from) traits_[from].face = face;
  }
}

void Shaper::find_scripts() {
  // Spaces, digits and marks take the script of what comes before them.
  hb_script_t current = HB_SCRIPT_LATIN;
  for (std::size_t i = 0; i < traits_.size(); ++i) {
    const hb_script_t own = hb_unicode_script(hb_unicode_funcs_get_default(), paragraph_.codes[i]);
    if (own != HB_SCRIPT_COMMON && own != HB_SCRIPT_INHERITED && own != HB_SCRIPT_UNKNOWN) current = own;
    traits_[i].script = current;
  }
}

void Shaper::find_directions() {
  const std::size_t count = traits_.size();
  const auto length = static_cast<FriBidiStrIndex>(count);
  std::vector<FriBidiCharType> types(count);
  std::vector<FriBidiBracketType> brackets(count);
  std::vector<FriBidiLevel> levels(count);
  fribidi_get_bidi_types(as_numbers(paragraph_.codes), length, types.data());
  fribidi_get_bracket_types(as_numbers(paragraph_.codes), length, types.data(), brackets.data());
  FriBidiParType direction = FRIBIDI_PAR_ON;
  const FriBidiLevel level_count =
      fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), length, &direction, levels.data());
  mixed_directions_ = level_count > 1;
  if (!mixed_directions_) return;
  for (std::size_t i = 0; i < count; ++i) traits_[i].level = levels[i];
}

double Shaper::shape(std::size_t from, std::size_t to) {
  glyphs_.clear();
  double pen = 0;
  for (Range run{from, from}; run.to < to; run.from = run.to) {
    ++run.to;
    while (run.to < to && continues_run(run.to)) ++run.to;

    const std::size_t first = glyphs_.size();
    if (paragraph_.codes[run.from] == U'\t') {
      glyphs_.push_back({.face = font_, .character = run.from, .advance = tab_advance(pen)});
    } else if (!shape_plain(run)) {
      glyphs_.resize(first);
      shape_fully(run, {from, to});
    }
    for (std::size_t i = first; i < glyphs_.size(); ++i) pen += glyphs_[i].advance;
  }
  if (mixed_directions_) reorder();
  return pen;
}

bool Shaper::continues_run(std::size_t character) const {
  const std::size_t previous = character - 1;
  // A ligature cannot have two colours.
  return traits_[character] == traits_[previous] && paragraph_.colors[character] == paragraph_.colors[previous] &&
         paragraph_.codes[character] != U'\t' && paragraph_.codes[previous] != U'\t';
}

double Shaper::tab_advance(double pen) const {
  const double space = face_->advance(face_->glyph(U' ')) * size_ / face_->units_per_em();
  const double stop = std::max(1.0, spaces_per_tab * space);
  constexpr double rounding_error = 1e-6;
  return (std::floor(pen / stop + rounding_error) + 1) * stop - pen;
}

double Shaper::size_of(const Face& face) const {
  if (face.is_bitmap() || !face_->is_bitmap()) return face.drawn_size(size_);
  // A bitmap face's size is little more than its capitals, so an outline face beside it fills the line instead.
  return std::max(1.0, face_->line_height() - 1) * size_ / face_->units_per_em();
}

double Shaper::snapped(double length) const { return face_->is_bitmap() ? std::round(length) : length; }

/// The quick way for ASCII: advances come from the face's table of pairs.
bool Shaper::shape_plain(Range run) {
  const Traits traits = traits_[run.from];
  const std::u32string_view codes = paragraph_.codes.substr(run.from, run.to - run.from);
  if (traits != Traits{.face = font_} || !std::ranges::all_of(codes, is_plain)) return false;

  Face& face = faces_[font_];
  const double scale = size_ / face.units_per_em();
  for (std::size_t i = 0; i < codes.size(); ++i) {
    const std::optional<int> advance = face.plain_advance(codes[i], i + 1 < codes.size() ? codes[i + 1] : 0);
    if (!advance) return false;
    glyphs_.push_back({font_, face.glyph(codes[i]), run.from + i, size_, *advance * scale});
  }
  return true;
}

void Shaper::shape_fully(Range run, Range line) {
  const Traits traits = traits_[run.from];
  const Face& face = faces_[traits.face];
  const bool right_to_left = traits.level % 2 != 0;
  hb_buffer_t* buffer = buffer_.get();
  hb_buffer_clear_contents(buffer);
  hb_buffer_set_flags(buffer, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
  hb_buffer_set_cluster_level(buffer, HB_BUFFER_CLUSTER_LEVEL_MONOTONE_CHARACTERS);
  hb_buffer_set_direction(buffer, right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
  hb_buffer_set_script(buffer, traits.script);
  // The rest of the line is context, so that Arabic stays joined across a change of colour.
  hb_buffer_add_codepoints(buffer, as_numbers(paragraph_.codes) + line.from, static_cast<int>(line.to - line.from),
                           static_cast<unsigned>(run.from - line.from), static_cast<int>(run.to - run.from));
  hb_shape(face.harfbuzz(), buffer, nullptr, 0);
  if (right_to_left) hb_buffer_reverse(buffer); // `reorder` starts from reading order

  const double size = size_of(face);
  const double scale = size / face.units_per_em();
  unsigned count = 0;
  const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer, &count);
  const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer, nullptr);
  for (unsigned i = 0; i < count; ++i) {
    const Vec2 offset{snapped(places[i].x_offset * scale), snapped(-places[i].y_offset * scale)};
    glyphs_.push_back({traits.face, glyphs[i].codepoint, line.from + glyphs[i].cluster, size,
                       snapped(places[i].x_advance * scale), offset});
  }
}

/// Rule L2 of Unicode's bidirectional algorithm: from the deepest level up, reverse each stretch at or below it.
void Shaper::reorder() {
  const auto level_of = [this](const ShapedGlyph& glyph) { return traits_[glyph.character].level; };
  std::int8_t deepest = 0;
  for (const ShapedGlyph& glyph : glyphs_) deepest = std::max(deepest, level_of(glyph));
  for (std::int8_t level = deepest; level > 0; --level) {
    const auto inside = [&](const ShapedGlyph& glyph) { return level_of(glyph) >= level; };
    for (auto end = glyphs_.begin(); end != glyphs_.end();) {
      const auto start = std::find_if(end, glyphs_.end(), inside);
      end = std::find_if_not(start, glyphs_.end(), inside);
      std::reverse(start, end);
    }
  }
}

} // namespace wisp
