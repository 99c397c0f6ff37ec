#include "engine/render/text/face.hpp"

#include <freetype/freetype.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "engine/core/error.hpp"

namespace wisp {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t max_file_megabytes = 64;
constexpr int subpixels = 64; // FreeType's fixed point
constexpr std::int16_t unmeasured = -1;
constexpr std::int16_t needs_shaping = -2;

hb_blob_t* read_font(const fs::path& file, Face::Origin origin) {
  std::error_code problem;
  const std::uintmax_t size = fs::file_size(file, problem);
  if (problem) fail(Fault::file, R"(cannot read the font "{}": {})", file.string(), problem.message());
  if (size > max_file_megabytes << 20) {
    fail(Fault::limit, R"(the font "{}" is larger than {} MB)", file.string(), max_file_megabytes);
  }
  Owned<hb_blob_t, hb_blob_destroy> bytes(hb_blob_create_from_file_or_fail(file.string().c_str()));
  // A mapped file must not change, and an author may save over a font while the game runs.
  if (bytes && origin == Face::Origin::game) bytes.reset(hb_blob_copy_writable_or_fail(bytes.get()));
  if (!bytes) fail(Fault::file, R"(cannot read the font "{}": it is empty, or not open to you)", file.string());
  return bytes.release();
}

hb_bool_t bitmap_glyph(hb_font_t* /*font*/, void* face, hb_codepoint_t code, hb_codepoint_t* glyph, void* /*data*/) {
  *glyph = FT_Get_Char_Index(static_cast<FT_Face>(face), code);
  return static_cast<hb_bool_t>(*glyph != 0);
}

hb_position_t bitmap_advance(hb_font_t* /*font*/, void* data, hb_codepoint_t glyph, void* /*data*/) {
  auto* face = static_cast<FT_Face>(data);
  if (FT_Load_Glyph(face, glyph, FT_LOAD_DEFAULT) != 0) return 0;
  return static_cast<hb_position_t>(face->glyph->advance.x / subpixels);
}

} // namespace

Face::Face(FT_Library library, const fs::path& file, Origin origin)
    : name_(file.string()), bytes_(read_font(file, origin)) {
  unsigned size = 0;
  const auto* data = reinterpret_cast<const FT_Byte*>(hb_blob_get_data(bytes_.get(), &size));
  FT_Face opened = nullptr;
  if (FT_New_Memory_Face(library, data, size, 0, &opened) == 0) {
    freetype_.reset(opened);
    const Owned<hb_face_t, hb_face_destroy> tables(hb_face_create(bytes_.get(), 0));
    harfbuzz_.reset(hb_font_create(tables.get()));
    bitmap_ = !FT_IS_SCALABLE(opened);
    if (bitmap_) {
      measure_bitmaps();
    } else if (hb_face_get_glyph_count(tables.get()) > 0) {
      measure_outlines();
    }
  }
  if (units_per_em_ < 1 || line_height_ < 1) {
    fail(Fault::file, R"(the font "{}" is damaged, or is not a TTF, OTF or BDF file)", name_);
  }

  for (char32_t code = 0; code < ascii_count; ++code) {
    hb_font_get_nominal_glyph(harfbuzz(), code, &ascii_glyphs_[code]);
  }
  // Other outline fonts may have rules that look at more than two letters.
  if (bitmap_ || origin == Origin::builtin) pair_advances_.assign(ascii_count * ascii_count, unmeasured);
}

void Face::close(FT_Face face) { FT_Done_Face(face); }

void Face::measure_bitmaps() {
  FT_Face face = freetype();
  if (FT_Select_Size(face, 0) != 0) return;
  // Old fonts name no Unicode map, but theirs agrees with it for ASCII.
  if (face->charmap == nullptr && face->num_charmaps > 0) FT_Set_Charmap(face, face->charmaps[0]);
  const FT_Size_Metrics& metrics = face->size->metrics;
  units_per_em_ = metrics.y_ppem;
  ascent_ = static_cast<double>(metrics.ascender) / subpixels;
  line_height_ = static_cast<double>(metrics.height) / subpixels;

  const Owned<hb_font_funcs_t, hb_font_funcs_destroy> functions(hb_font_funcs_create());
  hb_font_funcs_set_nominal_glyph_func(functions.get(), bitmap_glyph, nullptr, nullptr);
  hb_font_funcs_set_glyph_h_advance_func(functions.get(), bitmap_advance, nullptr, nullptr);
  hb_font_set_funcs(harfbuzz(), functions.get(), face, nullptr);
  hb_font_set_scale(harfbuzz(), metrics.y_ppem, metrics.y_ppem);
}

void Face::measure_outlines() {
  const FT_FaceRec& face = *freetype();
  const int line_gap = face.height - (face.ascender - face.descender);
  units_per_em_ = face.units_per_EM;
  ascent_ = face.ascender + line_gap / 2.0;
  line_height_ = face.height;
}

double Face::drawn_size(double size) const {
  return bitmap_ ? std::max(1.0, std::round(size / units_per_em_)) * units_per_em_ : size;
}

std::uint32_t Face::glyph(char32_t code) const {
  if (code < ascii_count) return ascii_glyphs_[code];
  hb_codepoint_t found = 0;
  return hb_font_get_nominal_glyph(harfbuzz(), code, &found) != 0 ? found : 0;
}

int Face::advance(std::uint32_t glyph) const { return hb_font_get_glyph_h_advance(harfbuzz(), glyph); }

std::optional<int> Face::plain_advance(char32_t code, char32_t next) {
  if (pair_advances_.empty()) return std::nullopt;
  std::int16_t& known = pair_advances_[code * ascii_count + next];
  if (known == unmeasured) known = shape_pair(code, next);
  return known == needs_shaping ? std::nullopt : std::optional<int>(known);
}

std::int16_t Face::shape_pair(char32_t code, char32_t next) const {
  const std::array<hb_codepoint_t, 2> codes{code, next};
  const int length = next == 0 ? 1 : 2;
  const ShapingBuffer buffer(hb_buffer_create());
  hb_buffer_add_codepoints(buffer.get(), codes.data(), length, 0, length);
  hb_buffer_set_direction(buffer.get(), HB_DIRECTION_LTR);
  hb_buffer_set_script(buffer.get(), HB_SCRIPT_LATIN);
  hb_shape(harfbuzz(), buffer.get(), nullptr, 0);
  if (static_cast<int>(hb_buffer_get_length(buffer.get())) != length) return needs_shaping;

  const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), nullptr);
  const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
  for (int i = 0; i < length; ++i) {
    if (glyphs[i].codepoint != glyph(codes[i]) || places[i].x_offset != 0 || places[i].y_offset != 0) {
      return needs_shaping;
    }
  }
  const hb_position_t step = places[0].x_advance;
  return step >= 0 && step <= std::numeric_limits<std::int16_t>::max() ? static_cast<std::int16_t>(step)
                                                                       : needs_shaping;
}

} // namespace wisp
