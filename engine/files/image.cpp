#include "engine/files/image.hpp"

#include <stb_image_resize.h>

#include <algorithm>
#include <cstdint>

#include "engine/core/error.hpp"

namespace wisp {

Image::Image(int width, int height, Color fill) : width_(width), height_(height) {
  if (width < 1 || height < 1) fail(Fault::argument, "an image must be at least 1×1, not {}×{}", width, height);
  if (width > longest_side || height > longest_side || width * height > most_pixels) {
    fail(Fault::limit, "an image of {}×{} is too large: the most is {} on a side and {} pixels in all", width, height,
         longest_side, most_pixels);
  }
  pixels_.assign(index(0, height), fill);
}

Image Image::crop(Area part) const {
  Image piece(part.width, part.height);
  if (clipped(part) != part) {
    fail(Fault::argument, "the area [{}, {}, {}, {}] is not inside the image, which is {}×{}", part.x, part.y,
         part.width, part.height, width_, height_);
  }
  for (int y = 0; y < part.height; ++y) {
    std::copy_n(&pixels_[index(part.x, part.y + y)], part.width, &piece.pixels_[piece.index(0, y)]);
  }
  return piece;
}

void Image::fill(Area part, Color color) {
  const Area inside = clipped(part);
  for (int y = 0; y < inside.height; ++y) std::fill_n(&pixels_[index(inside.x, inside.y + y)], inside.width, color);
}

void Image::draw(const Image& source, Cell at) {
  // An image that is drawn on itself must not read pixels that it has just written.
  const std::vector<Color> copy = &source == this ? pixels_ : std::vector<Color>();
  const std::vector<Color>& from = &source == this ? copy : source.pixels_;
  const Area inside = clipped({at.x, at.y, source.width_, source.height_});
  for (int y = inside.y; y < inside.y + inside.height; ++y) {
    for (int x = inside.x; x < inside.x + inside.width; ++x) {
      Color& pixel = pixels_[index(x, y)];
      pixel = blend(from[source.index(x - at.x, y - at.y)], pixel);
    }
  }
}

Image Image::resized(Cell size) const {
  constexpr int channels = 4;
  constexpr int alpha_channel = 3;
  Image image(size.x, size.y);
  const int done = stbir_resize_uint8_generic(reinterpret_cast<const unsigned char*>(pixels_.data()), width_, height_,
                                              0, reinterpret_cast<unsigned char*>(image.pixels_.data()), size.x, size.y,
                                              0, channels, alpha_channel, 0, STBIR_EDGE_CLAMP, STBIR_FILTER_TRIANGLE,
                                              STBIR_COLORSPACE_LINEAR, nullptr);
  if (done == 0) throw std::bad_alloc();
  return image;
}

void Image::erase_color(Color key) { std::ranges::replace(pixels_, key, transparent); }

std::size_t Image::checked_index(Cell pixel) const {
  if (!area().contains(pixel)) {
    fail(Fault::argument, "the pixel [{}, {}] is outside the image, which is {}×{}", pixel.x, pixel.y, width_, height_);
  }
  return index(pixel.x, pixel.y);
}

Area Image::clipped(Area part) const {
  const int left = std::max(part.x, 0);
  const int top = std::max(part.y, 0);
  const std::int64_t right = std::min<std::int64_t>(std::int64_t{part.x} + part.width, width_);
  const std::int64_t bottom = std::min<std::int64_t>(std::int64_t{part.y} + part.height, height_);
  if (right <= left || bottom <= top) return {};
  return {left, top, static_cast<int>(right - left), static_cast<int>(bottom - top)};
}

Color blend(Color top, Color bottom) {
  if (top.a == 0) return bottom;
  if (top.a == 255 || bottom.a == 0) return top;
  const int top_share = top.a * 255;
  const int bottom_share = bottom.a * (255 - top.a);
  const int whole = top_share + bottom_share;
  const auto mix = [&](int over, int under) {
    return static_cast<std::uint8_t>((over * top_share + under * bottom_share + whole / 2) / whole);
  };
  return {mix(top.r, bottom.r), mix(top.g, bottom.g), mix(top.b, bottom.b),
          static_cast<std::uint8_t>((whole + 127) / 255)};
}

} // namespace wisp
