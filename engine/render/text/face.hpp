// One open font file: HarfBuzz measures it and FreeType draws it.
#pragma once

#include <hb.h>

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

struct FT_FaceRec_;
struct FT_LibraryRec_;

namespace wisp {

/// Owns an object of a C library.
template <class Object, auto release>
struct Releaser {
  void operator()(Object* object) const { release(object); }
};
template <class Object, auto release>
using Owned = std::unique_ptr<Object, Releaser<Object, release>>;

using ShapingBuffer = Owned<hb_buffer_t, hb_buffer_destroy>;

/// Lengths are in the face's own units, which are pixels for a bitmap face.
class Face {
public:
  enum class Origin : std::uint8_t { builtin, fallback, game };

  /// Throws unless `file` is a font.
  Face(FT_LibraryRec_* library, const std::filesystem::path& file, Origin origin);

  const std::string& name() const { return name_; }
  FT_FaceRec_* freetype() const { return freetype_.get(); }
  hb_font_t* harfbuzz() const { return harfbuzz_.get(); }

  bool is_bitmap() const { return bitmap_; }
  double units_per_em() const { return units_per_em_; }
  double ascent() const { return ascent_; }
  double line_height() const { return line_height_; }
  double drawn_size(double size) const;

  /// 0 if the face has none.
  std::uint32_t glyph(char32_t code) const;
  int advance(std::uint32_t glyph) const;

  /// The advance of `code`, kerned against `next`; both are printable ASCII, or `next` is 0 at the end of a run.
  /// Nothing if the pair needs full shaping, as a ligature does.
  std::optional<int> plain_advance(char32_t code, char32_t next);

private:
  static constexpr std::size_t ascii_count = 128;
  static void close(FT_FaceRec_* face);

  void measure_bitmaps();
  void measure_outlines();
  std::int16_t shape_pair(char32_t code, char32_t next) const;

  std::string name_;
  Owned<hb_blob_t, hb_blob_destroy> bytes_;
  Owned<FT_FaceRec_, close> freetype_;
  Owned<hb_font_t, hb_font_destroy> harfbuzz_;
  bool bitmap_ = false;
  double units_per_em_ = 0;
  double ascent_ = 0;
  double line_height_ = 0;
  std::array<std::uint32_t, ascii_count> ascii_glyphs_{};
  std::vector<std::int16_t> pair_advances_; ///< filled as pairs are met; empty if pairs cannot describe the face
};

} // namespace wisp
