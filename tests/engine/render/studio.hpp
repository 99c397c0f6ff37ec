// Draws with real OpenGL and reads the pixels back. Set WISP_TEST_PICTURES to a folder to keep the pictures.
#pragma once

#include <functional>
#include <ostream>
#include <string>
#include <vector>

#include "engine/render/renderer.hpp"
#include "tests/support/catch.hpp"

namespace wisp {

inline constexpr Color red{255, 0, 0};
inline constexpr Color green{0, 255, 0};
inline constexpr Color blue{0, 0, 255};

inline std::ostream& operator<<(std::ostream& out, Color color) { return out << to_hex(color); }
inline std::ostream& operator<<(std::ostream& out, Vec2 point) { return out << point.x << ", " << point.y; }
inline std::ostream& operator<<(std::ostream& out, Area area) {
  return out << area.x << ", " << area.y << ", " << area.width << "x" << area.height;
}

/// A `Frame`, with the size of a window in place of its target.
struct Shot {
  Cell canvas{32, 32};
  Cell window = canvas;
  bool pixel_perfect = false;
  Color background = black;
  bool crisp = false;
};

class Studio {
public:
  Studio();

  /// Also checks that OpenGL saw no mistake.
  Image shoot(const Shot& shot, const std::function<void()>& draw);

  RegionId add(Image image) { return pictures.whole(pictures.add(std::move(image))); }
  TextFigure label(std::string_view text, const TextStyle& style = {}) { return {.text = Text(fonts, text, style)}; }

  Pictures pictures;
  Fonts fonts;
  Renderer renderer;
};

/// One letter a pixel: R, G, B, W for white and . for black. Any other colour reads as ?.
using Rows = std::vector<std::string>;
Image image_of(const Rows& rows);
Rows rows_of(const Image& image);

int count(const Image& image, Color color);
/// The sum of the red channel, in whole pixels: the area of a white or red shape on black.
double coverage(const Image& image);
/// Around all that is not black.
Area inked_area(const Image& image);
/// In any channel of any pixel.
int largest_difference(const Image& a, const Image& b);

/// The clockwise sides of a solid box.
std::vector<Segment> sides_of(const Rect& box);

void keep(const Image& image, const std::string& name);

} // namespace wisp
