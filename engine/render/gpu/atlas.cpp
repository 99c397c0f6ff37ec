#include "engine/render/gpu/atlas.hpp"

#include <array>

namespace wisp {
namespace {

constexpr int units_per_texel = texture_span / Atlas::page_side;

/// Around each picture its edge is repeated, so that filtering never reaches a neighbour.
constexpr int margin = 1;

/// Shelves come in few heights, so that pictures of nearly the same size share one.
constexpr int shelf_step = 8;

constexpr Cell swatch_size{4, 2};
constexpr std::array<Color, 8> swatch{white, white, transparent, transparent, white, white, transparent, transparent};

TexturePoint point_of(Cell texel) {
  return {static_cast<std::uint16_t>(texel.x * units_per_texel), static_cast<std::uint16_t>(texel.y * units_per_texel)};
}

void upload(unsigned texture, Cell corner, Cell size, const Color* pixels) {
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexSubImage2D(GL_TEXTURE_2D, 0, corner.x, corner.y, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

} // namespace

Placement Atlas::reserve(Cell size) {
  Placement place{.width = static_cast<float>(size.x), .height = static_cast<float>(size.y)};
  if (std::max(size.x, size.y) > longest_shared_side) {
    place.texture = textures_.emplace_back(make_texture(size)).name();
    place.far = {texture_span, texture_span};
    return place;
  }
  const Cell padded = size + Cell{2 * margin, 2 * margin};
  Shelf& shelf = shelf_for(padded);
  const Cell corner{shelf.free.x + margin, shelf.free.y + margin};
  shelf.free.x += padded.x;
  shelf.free.width -= padded.x;
  place.texture = shelf.texture;
  place.near = point_of(corner);
  place.far = point_of(corner + size);
  return place;
}

void Atlas::write(const Placement& place, std::span<const Color> pixels) {
  const Cell size{static_cast<int>(place.width), static_cast<int>(place.height)};
  if (!is_page(place.texture)) {
    upload(place.texture, {}, size, pixels.data());
    return;
  }
  extruded_.clear();
  for (int y = -margin; y < size.y + margin; ++y) {
    const auto row = pixels.subspan(static_cast<std::size_t>(std::clamp(y, 0, size.y - 1)) * size.x, size.x);
    extruded_.insert(extruded_.end(), margin, row.front());
    extruded_.insert(extruded_.end(), row.begin(), row.end());
    extruded_.insert(extruded_.end(), margin, row.back());
  }
  upload(place.texture, {place.near.u / units_per_texel - margin, place.near.v / units_per_texel - margin},
         size + Cell{2 * margin, 2 * margin}, extruded_.data());
}

void Atlas::clear() { *this = {}; }

bool Atlas::is_page(unsigned texture) const { return std::ranges::find(pages_, texture) != pages_.end(); }

unsigned Atlas::page_like(unsigned preferred) {
  if (is_page(preferred)) return preferred;
  if (pages_.empty()) add_page();
  return pages_.back();
}

Atlas::Shelf& Atlas::shelf_for(Cell size) {
  const int height = (size.y + shelf_step - 1) / shelf_step * shelf_step;
  const auto fits = [&](const Shelf& shelf) { return shelf.free.height == height && shelf.free.width >= size.x; };
  if (const auto found = std::find_if(shelves_.rbegin(), shelves_.rend(), fits); found != shelves_.rend()) {
    return *found;
  }
  if (shelved_height_ + height > page_side) add_page();
  shelves_.push_back({pages_.back(), {0, shelved_height_, page_side, height}});
  shelved_height_ += height;
  return shelves_.back();
}

void Atlas::add_page() {
  pages_.push_back(textures_.emplace_back(make_texture({page_side, page_side})).name());
  upload(pages_.back(), {}, swatch_size, swatch.data());
  shelved_height_ = swatch_size.y;
}

GlObject Atlas::make_texture(Cell size) {
  GlObject texture(GlKind::texture);
  allocate_texture(texture.name(), size);
  bytes_ += sizeof(Color) * size.x * size.y;
  return texture;
}

} // namespace wisp
