#include "engine/render/gpu/texture_cache.hpp"

#include <bit>

namespace wisp {
namespace {

constexpr std::size_t smallest_budget = std::size_t{32} << 20;
constexpr std::size_t most_over_budget = std::size_t{256} << 20;
constexpr std::size_t most_glyphs = 100'000;

std::size_t budget_for(std::size_t frame_bytes) { return std::max(smallest_budget, 2 * frame_bytes); }

/// What lies outside the image is transparent.
std::vector<Color> premultiplied_pixels(const Image& image, Area area) {
  std::vector<Color> pixels(static_cast<std::size_t>(area.width) * area.height, transparent);
  const int columns = std::min(area.width, image.width() - area.x);
  const int rows = columns > 0 ? std::min(area.height, image.height() - area.y) : 0;
  for (int y = 0; y < rows; ++y) {
    const auto row = image.pixels().subspan(static_cast<std::size_t>(area.y + y) * image.width() + area.x, columns);
    std::ranges::transform(row, &pixels[static_cast<std::size_t>(y) * area.width],
                           [](Color color) { return color.premultiplied(); });
  }
  return pixels;
}

/// With a transparent pixel all around, so that a glyph that is turned or stretched has smooth edges.
Image framed(const GlyphImage& glyph) {
  Image image(glyph.width + 2, glyph.height + 2);
  const std::uint8_t* coverage = glyph.coverage.data();
  for (int y = 1; y <= glyph.height; ++y) {
    for (Color& pixel : image.pixels().subspan(static_cast<std::size_t>(y) * image.width() + 1, glyph.width)) {
      pixel = {*coverage, *coverage, *coverage, *coverage};
      ++coverage;
    }
  }
  return image;
}

} // namespace

std::size_t TextureCache::GlyphHash::operator()(const GlyphKey& key) const {
  constexpr std::size_t prime = 1'000'003;
  const std::size_t shape = std::size_t{key.face.index} * prime + key.id;
  return (shape * prime + std::bit_cast<std::uint32_t>(key.size)) * prime + std::bit_cast<std::uint32_t>(key.outline);
}

void TextureCache::begin_frame() {
  if (frame_bytes_ == 0) frame_bytes_ = atlas_.bytes();
  if (atlas_.bytes() > budget_for(frame_bytes_) || glyphs_.size() > most_glyphs) clear();
  if (std::exchange(revision_, pictures_.revision()) == pictures_.revision()) return;
  for (RegionId region = 0; region < rooms_.size(); ++region) {
    if (rooms_[region].revision != pictures_.revision(region)) placements_[region] = {};
  }
}

bool TextureCache::overflows() const { return atlas_.bytes() > budget_for(frame_bytes_) + most_over_budget; }

void TextureCache::clear() {
  placements_.clear();
  rooms_.clear();
  glyphs_.clear();
  atlas_.clear();
  frame_bytes_ = 0;
}

Placement TextureCache::place(RegionId region) {
  const Region& source = pictures_[region];
  if (!source.picture) return {};
  if (region >= rooms_.size()) {
    rooms_.resize(region + 1);
    placements_.resize(region + 1);
  }
  Room& room = rooms_[region];
  if (Vec2{room.place.width, room.place.height} != source.area.size()) {
    room.place = atlas_.reserve({source.area.width, source.area.height});
  }
  atlas_.write(room.place, premultiplied_pixels(pictures_.image(source.picture), source.area));
  room.revision = pictures_.revision(region);
  return placements_[region] = room.place;
}

CachedGlyph TextureCache::glyph(const GlyphKey& key) {
  if (const auto known = glyphs_.find(key); known != glyphs_.end()) return known->second;
  const GlyphImage drawn = fonts_.rasterize(key.face, key.id, key.size, key.outline, key.smooth);
  CachedGlyph glyph;
  if (!drawn.coverage.empty()) {
    const Image image = framed(drawn);
    glyph = {atlas_.reserve({image.width(), image.height()}), drawn.offset - Cell{1, 1}};
    atlas_.write(glyph.place, image.pixels());
  }
  return glyphs_[key] = glyph;
}

} // namespace wisp
