// Pixels in memory: RGBA, 8 bits each, straight alpha, top row first.
#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "engine/core/color.hpp"
#include "engine/core/geometry.hpp"

namespace wisp {

class Image {
public:
  static constexpr int longest_side = 16384;
  static constexpr int most_pixels = 8192 * 8192;

  /// Each side is at least 1.
  Image(int width, int height, Color fill = transparent);

  /// Reads PNG, JPEG, BMP, TGA or the first frame of a GIF.
  static Image load(const std::filesystem::path& file);

  /// The width and height in a file's header, without decoding it.
  static Cell measure(const std::filesystem::path& file);

  /// Writes a PNG, atomically.
  void save(const std::filesystem::path& file) const;

  int width() const { return width_; }
  int height() const { return height_; }
  Area area() const { return {0, 0, width_, height_}; }
  std::span<Color> pixels() { return pixels_; }
  std::span<const Color> pixels() const { return pixels_; }

  /// These throw outside the image.
  Color at(Cell pixel) const { return pixels_[checked_index(pixel)]; }
  void set(Cell pixel, Color color) { pixels_[checked_index(pixel)] = color; }
  Image crop(Area part) const;

  /// A filtered copy at another size.
  Image resized(Cell size) const;

  /// Replaces the pixels of `part` that are inside the image.
  void fill(Area part, Color color);

  /// Blends `source` over this image, with its top left at `at`. What falls outside is left out.
  void draw(const Image& source, Cell at);

  /// Makes every pixel of this colour transparent: a colour key.
  void erase_color(Color key);

  friend bool operator==(const Image&, const Image&) = default;

private:
  std::size_t index(int x, int y) const {
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(width_) + static_cast<std::size_t>(x);
  }
  std::size_t checked_index(Cell pixel) const;
  Area clipped(Area part) const;

  int width_;
  int height_;
  std::vector<Color> pixels_;
};

/// `top` over `bottom`, with straight alpha.
Color blend(Color top, Color bottom);

} // namespace wisp
