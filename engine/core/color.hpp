#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace wisp {

/// sRGB with straight (not premultiplied) alpha, in the byte order of an RGBA image.
struct Color {
  std::uint8_t r = 255;
  std::uint8_t g = 255;
  std::uint8_t b = 255;
  std::uint8_t a = 255;

  friend constexpr bool operator==(Color, Color) = default;

  /// Tints one colour by the other.
  friend constexpr Color operator*(Color x, Color y) {
    return {product(x.r, y.r), product(x.g, y.g), product(x.b, y.b), product(x.a, y.a)};
  }

  /// `opacity` is from 0 to 1.
  constexpr Color faded(double opacity) const {
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative, and lround is not constexpr
    return {r, g, b, static_cast<std::uint8_t>(a * opacity + 0.5)};
  }
  constexpr Color premultiplied() const { return {product(r, a), product(g, a), product(b, a), a}; }

private:
  static constexpr std::uint8_t product(int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 255); }
};

inline constexpr Color white{};
inline constexpr Color black{0, 0, 0, 255};
inline constexpr Color transparent{0, 0, 0, 0};

/// Reads a name ("gold"), "#rgb", "#rrggbb" or "#rrggbbaa". Throws with the nearest name.
Color parse_color(std::string_view text);

/// "#rrggbb", or "#rrggbbaa" unless it is opaque.
std::string to_hex(Color color);

std::vector<std::string> color_names();

} // namespace wisp
