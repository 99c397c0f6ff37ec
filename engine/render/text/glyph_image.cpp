#include "engine/render/text/glyph_image.hpp"

#include <freetype/freetype.h>

#include <algorithm>
#include <cmath>

#include "engine/core/error.hpp"

namespace wisp {
namespace {

constexpr int solid = 255;
constexpr int subpixels = 64;     // FreeType's fixed point
constexpr int dots_per_inch = 72; // makes a point a pixel
constexpr double max_image_side = 3 * max_glyph_size;
constexpr double size_with_whole_dots = 24;

/// The shape that an outline is drawn with.
enum class Brush : std::uint8_t { soft_disc, hard_disc, square };

GlyphImage blank_image(int width, int height, Cell offset) {
  return {width, height, offset, std::vector<std::uint8_t>(static_cast<std::size_t>(width) * height)};
}

std::size_t index_of(const GlyphImage& image, int x, int y) { return static_cast<std::size_t>(y) * image.width + x; }

int coverage_at(const GlyphImage& image, int x, int y) {
  return Area{0, 0, image.width, image.height}.contains({x, y}) ? image.coverage[index_of(image, x, y)] : 0;
}

/// 0 for a kind of bitmap that holds no coverage, such as a colour picture.
int bits_per_pixel(const FT_Bitmap& bitmap) {
  switch (bitmap.pixel_mode) {
    case FT_PIXEL_MODE_MONO: return 1;
    case FT_PIXEL_MODE_GRAY2: return 2;
    case FT_PIXEL_MODE_GRAY4: return 4;
    case FT_PIXEL_MODE_GRAY: return 8;
    default: return 0;
  }
}

GlyphImage copy_enlarged(const FT_GlyphSlotRec& slot, int scale) {
  const FT_Bitmap& bitmap = slot.bitmap;
  const int bits = bits_per_pixel(bitmap);
  if (bits == 0 || bitmap.width == 0 || bitmap.rows == 0) return {};
  const int full = (1 << bits) - 1;
  GlyphImage image = blank_image(static_cast<int>(bitmap.width) * scale, static_cast<int>(bitmap.rows) * scale,
                                 {slot.bitmap_left * scale, -slot.bitmap_top * scale});
  for (int y = 0; y < image.height; ++y) {
    const unsigned char* row = bitmap.buffer + static_cast<std::ptrdiff_t>(y / scale) * bitmap.pitch;
    for (int x = 0; x < image.width; ++x) {
      const int bit = x / scale * bits;
      const int value = row[bit / 8] >> (8 - bits - bit % 8) & full;
      image.coverage[index_of(image, x, y)] = static_cast<std::uint8_t>(value * solid / full);
    }
  }
  return image;
}

bool is_peak(const GlyphImage& image, int x, int y) {
  const int coverage = coverage_at(image, x, y);
  return coverage > std::max(coverage_at(image, x - 1, y), coverage_at(image, x, y - 1)) &&
         coverage >= std::max(coverage_at(image, x + 1, y), coverage_at(image, x, y + 1));
}

/// One-bit rendering drops dots that are smaller than a pixel, and they are all that tells some Arabic letters apart.
/// This finds them in the smooth picture of the same glyph.
GlyphImage with_lost_dots(const GlyphImage& hard, const GlyphImage& smooth) {
  constexpr int faintest_dot = 24;
  GlyphImage image = smooth;
  const Cell shift = smooth.offset - hard.offset;
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const auto inked = [&](int across, int down) {
        return coverage_at(hard, x + shift.x + across, y + shift.y + down) > 0;
      };
      const bool alone = !inked(-1, 0) && !inked(1, 0) && !inked(0, -1) && !inked(0, 1);
      const bool lost_dot = alone && coverage_at(smooth, x, y) >= faintest_dot && is_peak(smooth, x, y);
      image.coverage[index_of(image, x, y)] = inked(0, 0) || lost_dot ? solid : 0;
    }
  }
  return image;
}

/// What a brush adds to the coverage of the pixel at its centre, for each pixel within `reach`, row by row.
std::vector<int> brush_weights(Brush brush, double radius, int reach) {
  std::vector<int> weights;
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      const double away = length(to_vec2({x, y}));
      if (brush == Brush::soft_disc) {
        weights.push_back(static_cast<int>(std::lround((radius - away) * solid)));
      } else {
        weights.push_back(brush == Brush::square || away <= reach + 0.5 ? 0 : -solid);
      }
    }
  }
  return weights;
}

void stamp(GlyphImage& image, Cell corner, int side, const std::vector<int>& weights, int coverage) {
  const int* weight = weights.data();
  for (int y = 0; y < side; ++y) {
    std::uint8_t* row = &image.coverage[index_of(image, corner.x, corner.y + y)];
    for (int x = 0; x < side; ++x) {
      row[x] = static_cast<std::uint8_t>(std::clamp<int>(coverage + *weight++, row[x], solid));
    }
  }
}

/// Runs a brush along the glyph's edge. Unlike stroking its curves, this leaves no holes where a wide outline folds.
GlyphImage grown(const GlyphImage& glyph, double radius, Brush brush) {
  const int reach = static_cast<int>(brush == Brush::soft_disc ? std::ceil(radius) : std::max(1.0, std::round(radius)));
  const std::vector<int> weights = brush_weights(brush, radius, reach);
  GlyphImage image = blank_image(glyph.width + 2 * reach, glyph.height + 2 * reach, glyph.offset - Cell{reach, reach});
  for (int y = 0; y < glyph.height; ++y) {
    for (int x = 0; x < glyph.width; ++x) {
      const int coverage = coverage_at(glyph, x, y);
      if (coverage == 0) continue;
      const int faintest = std::min({coverage, coverage_at(glyph, x - 1, y), coverage_at(glyph, x + 1, y),
                                     coverage_at(glyph, x, y - 1), coverage_at(glyph, x, y + 1)});
      if (faintest == solid) {
        image.coverage[index_of(image, x + reach, y + reach)] = solid;
      } else {
        stamp(image, {x, y}, 2 * reach + 1, weights, coverage);
      }
    }
  }
  return image;
}

void check(FT_Error error, const Face& face, std::uint32_t glyph) {
  if (error != 0) fail(Fault::file, R"(glyph {} of the font "{}" is damaged)", glyph, face.name());
}

GlyphImage render(const Face& face, std::uint32_t glyph, FT_Int32 hinting, FT_Render_Mode mode, int scale = 1) {
  FT_Face source = face.freetype();
  const FT_Int32 kind = face.is_bitmap() ? FT_LOAD_DEFAULT : FT_LOAD_NO_BITMAP;
  // Many free fonts have hints that fail at some size, and outlines that are sound.
  if (FT_Load_Glyph(source, glyph, kind | hinting) != 0) {
    check(FT_Load_Glyph(source, glyph, kind | FT_LOAD_NO_HINTING), face, glyph);
  }
  const FT_Glyph_Metrics& metrics = source->glyph->metrics;
  if (static_cast<double>(std::max(metrics.width, metrics.height)) / subpixels * scale > max_image_side) {
    fail(Fault::limit, R"(glyph {} of the font "{}" would be over {} pixels across. Use a smaller size)", glyph,
         face.name(), max_image_side);
  }
  if (metrics.width == 0 && metrics.height == 0) return {};
  check(FT_Render_Glyph(source->glyph, mode), face, glyph);
  return copy_enlarged(*source->glyph, scale);
}

GlyphImage draw_plain(const Face& face, std::uint32_t glyph, double pixel_size, bool smooth) {
  if (face.is_bitmap()) {
    const int scale = static_cast<int>(face.drawn_size(pixel_size) / face.units_per_em());
    return render(face, glyph, FT_LOAD_DEFAULT, FT_RENDER_MODE_MONO, scale);
  }
  const FT_F26Dot6 size = std::lround(std::max(1.0, pixel_size) * subpixels);
  check(FT_Set_Char_Size(face.freetype(), 0, size, dots_per_inch, dots_per_inch), face, glyph);
  if (smooth) return render(face, glyph, FT_LOAD_TARGET_LIGHT, FT_RENDER_MODE_NORMAL);
  GlyphImage hard = render(face, glyph, FT_LOAD_TARGET_MONO, FT_RENDER_MODE_MONO);
  if (pixel_size >= size_with_whole_dots) return hard;
  return with_lost_dots(hard, render(face, glyph, FT_LOAD_TARGET_MONO, FT_RENDER_MODE_NORMAL));
}

} // namespace

GlyphImage draw_glyph(const Face& face, std::uint32_t glyph, double pixel_size, double outline, bool smooth) {
  if (glyph >= static_cast<std::uint32_t>(face.freetype()->num_glyphs)) {
    fail(Fault::argument, R"(the font "{}" has no glyph {})", face.name(), glyph);
  }
  GlyphImage image = draw_plain(face, glyph, pixel_size, smooth);
  if (outline == 0 || image.coverage.empty()) return image;
  const Brush disc = smooth ? Brush::soft_disc : Brush::hard_disc;
  return grown(image, outline, face.is_bitmap() ? Brush::square : disc);
}

} // namespace wisp
