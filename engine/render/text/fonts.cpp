#include "engine/render/text/fonts.hpp"

#include "engine/core/error.hpp"
#include "engine/render/text/face_set.hpp"
#include "engine/render/text/glyph_image.hpp"
#include "engine/render/text/typesetter.hpp"

namespace wisp {
namespace {

void check_range(std::string_view what, double value, double lowest, double highest) {
  if (value >= lowest && value <= highest) return;
  fail(value > highest ? Fault::limit : Fault::argument, "{} must be from {} to {}, not {}", what, lowest, highest,
       value);
}

} // namespace

struct Fonts::Parts {
  Parts(const std::filesystem::path& shared_assets, FontOptions options) : faces(shared_assets, std::move(options)) {}

  FaceSet faces;
  Typesetter typesetter{faces};
};

Fonts::Fonts(const std::filesystem::path& shared_assets, FontOptions options)
    : parts_(std::make_unique<Parts>(shared_assets, std::move(options))) {}

Fonts::~Fonts() = default;

FontId Fonts::load(const std::filesystem::path& file) { return parts_->faces.load(file); }

bool Fonts::is_bitmap(FontId font) { return parts_->faces[font].is_bitmap(); }

double Fonts::drawn_size(FontId font, double size) { return parts_->faces[font].drawn_size(size); }

TextLayout Fonts::layout(std::string_view utf8, const TextStyle& style) {
  check_range("text size", style.size, min_text_size, max_text_size);
  check_range("line spacing", style.line_spacing, 0, max_line_spacing);
  if (std::isnan(style.wrap) || style.wrap < 0) {
    fail(Fault::argument, "wrap must be a width in pixels, or 0 for no wrapping, not {}", style.wrap);
  }
  if (utf8.size() > max_text_bytes) {
    fail(Fault::limit, "a text may be at most {} bytes long, not {}. Show it a page at a time", max_text_bytes,
         utf8.size());
  }
  return parts_->typesetter.layout(utf8, style);
}

GlyphImage Fonts::rasterize(FontId face, std::uint32_t glyph, double pixel_size, double outline, bool smooth) {
  check_range("the size of text on the screen", pixel_size, 0, max_glyph_size);
  check_range("the outline of text on the screen", outline, 0, max_glyph_outline);
  return draw_glyph(parts_->faces[face], glyph, pixel_size, outline, smooth);
}

} // namespace wisp
