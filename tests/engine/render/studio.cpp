#include "tests/engine/render/studio.hpp"

#include <glad/gl.h>

#include <array>
#include <cstdlib>

#include "engine/platform/offscreen_context.hpp"

namespace wisp {
namespace {

constexpr std::string_view letters = "RGBW.";
constexpr std::array<Color, 5> palette{red, green, blue, white, black};

std::filesystem::path assets() { return std::filesystem::path(WISP_SOURCE_DIR) / "assets"; }

} // namespace

Studio::Studio() : fonts(assets()), renderer(pictures, fonts, assets() / "shaders") {
  // Starting the driver takes longer than most tests do, so they share one context.
  static const OffscreenContext context;
}

Image Studio::shoot(const Shot& shot, const std::function<void()>& draw) {
  const RenderTarget target(shot.window);
  renderer.begin_frame({&target, shot.canvas, shot.pixel_perfect, shot.background, shot.crisp});
  draw();
  renderer.end_frame();
  Image image = target.read_pixels();
  CHECK(glGetError() == GL_NO_ERROR);
  return image;
}

Image image_of(const Rows& rows) {
  Image image(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
  Color* pixel = image.pixels().data();
  for (const std::string& row : rows) {
    for (const char letter : row) *pixel++ = palette.at(letters.find(letter));
  }
  return image;
}

Rows rows_of(const Image& image) {
  Rows rows(image.height());
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      const auto* const found = std::ranges::find(palette, image.at({x, y}));
      rows[y] += found == palette.end() ? '?' : letters[found - palette.begin()];
    }
  }
  return rows;
}

int count(const Image& image, Color color) { return static_cast<int>(std::ranges::count(image.pixels(), color)); }

double coverage(const Image& image) {
  double sum = 0;
  for (const Color pixel : image.pixels()) sum += pixel.r;
  return sum / 255;
}

Area inked_area(const Image& image) {
  Cell near{image.width(), image.height()};
  Cell far;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      if (image.at({x, y}) == black) continue;
      near = {std::min(near.x, x), std::min(near.y, y)};
      far = {std::max(far.x, x + 1), std::max(far.y, y + 1)};
    }
  }
  return far == Cell{} ? Area{} : Area{near.x, near.y, far.x - near.x, far.y - near.y};
}

int largest_difference(const Image& a, const Image& b) {
  REQUIRE(a.area() == b.area());
  int largest = 0;
  const Color* other = b.pixels().data();
  for (const Color pixel : a.pixels()) {
    largest = std::max({largest, std::abs(pixel.r - other->r), std::abs(pixel.g - other->g),
                        std::abs(pixel.b - other->b), std::abs(pixel.a - other->a)});
    ++other;
  }
  return largest;
}

std::vector<Segment> sides_of(const Rect& box) {
  const Vec2 top_right{box.right(), box.y};
  const Vec2 bottom_left{box.x, box.bottom()};
  return {{box.corner(), top_right},
          {top_right, box.far_corner()},
          {box.far_corner(), bottom_left},
          {bottom_left, box.corner()}};
}

void keep(const Image& image, const std::string& name) {
  const char* const folder = std::getenv("WISP_TEST_PICTURES"); // NOLINT(concurrency-mt-unsafe): nothing sets it
  if (folder != nullptr) image.save(std::filesystem::path(folder) / (name + ".png"));
}

} // namespace wisp
