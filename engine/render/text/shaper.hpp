// Turns the characters of a paragraph into glyphs, in the order in which they stand on a line.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/render/text/characters.hpp"
#include "engine/render/text/face_set.hpp"

namespace wisp {

/// In canvas pixels.
struct ShapedGlyph {
  FontId face;
  std::uint32_t id = 0;
  std::size_t character = 0; ///< its place in the paragraph
  double size = 0;
  double advance = 0;
  Vec2 offset;
};

struct Paragraph {
  std::u32string_view codes;
  std::span<const std::optional<Color>> colors;
};

/// Keeps its memory between calls, so that a label costs no allocation here.
class Shaper {
public:
  explicit Shaper(FaceSet& faces) : faces_(faces) {}

  /// Finds the face, script and direction of each character. The paragraph must outlive the calls to `shape`.
  void begin(const Paragraph& paragraph, FontId font, double size);

  /// Shapes characters `from` up to `to` as one line, and returns its width.
  double shape(std::size_t from, std::size_t to);

  /// Of the last line shaped, from left to right.
  std::span<const ShapedGlyph> glyphs() const { return glyphs_; }

  /// The distance from `pen` to the next tab stop.
  double tab_advance(double pen) const;

private:
  /// Characters are shaped together while these agree.
  struct Traits {
    FontId face;
    std::int8_t level = 0; ///< odd for right to left
    hb_script_t script = HB_SCRIPT_LATIN;

    friend bool operator==(const Traits&, const Traits&) = default;
  };

  struct Range {
    std::size_t from = 0;
    std::size_t to = 0;
  };

  void choose_faces();
  void find_scripts();
  void find_directions();
  bool continues_run(std::size_t character) const;
  double size_of(const Face& face) const;
  double snapped(double length) const;
  bool shape_plain(Range run);
  void shape_fully(Range run, Range line);
  void reorder();

  FaceSet& faces_;
  Paragraph paragraph_;
  FontId font_;
  const Face* face_ = nullptr;
  double size_ = 0;
  bool mixed_directions_ = false;
  std::vector<Traits> traits_;
  std::vector<ShapedGlyph> glyphs_;
  ShapingBuffer buffer_{hb_buffer_create()};
};

} // namespace wisp
