#include "engine/files/image.hpp"

#include <climits>

#include "engine/files/file_io.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

using namespace wisp;
using namespace std::string_literals;

namespace {

constexpr Color red{255, 0, 0, 255};
constexpr Color blue{0, 0, 255, 255};

/// No two pixels are alike.
Image gradient(int width, int height) {
  Image image(width, height);
  std::uint8_t level = 0;
  for (Color& pixel : image.pixels()) {
    ++level;
    pixel = {level, static_cast<std::uint8_t>(level * 3), 7, static_cast<std::uint8_t>(255 - level)};
  }
  return image;
}

/// An uncompressed TGA of 24 bits a pixel, top row first. `size` is two 16-bit numbers, low byte first.
std::string tga(const std::string& size, const std::string& pixels) {
  return "\0\0\2\0\0\0\0\0\0\0\0\0"s + size + "\x18\x20" + pixels;
}

} // namespace

TEST_CASE("a PNG keeps every pixel and its alpha") {
  const ScratchFolder folder;
  const Image image = gradient(13, 7);
  image.save(folder.path() / "héros.png");
  CHECK(Image::load(folder.path() / "héros.png") == image);
  CHECK(Image::measure(folder.path() / "héros.png") == Cell{13, 7});
}

TEST_CASE("an image without alpha is opaque") {
  const ScratchFolder folder;
  const Image image = Image::load(folder.write("a.tga", tga("\1\0\2\0"s, "\0\0\xFF\xFF\0\0"s)));
  CHECK(image.at({0, 0}) == red);
  CHECK(image.at({0, 1}) == blue);
}

TEST_CASE("a file that is no whole image is an error") {
  const ScratchFolder folder;
  gradient(13, 7).save(folder.path() / "whole.png");
  const std::string bytes = read_file(folder.path() / "whole.png");
  CHECK_THROWS_WITH(Image::load(folder.write("cut.png", bytes.substr(0, bytes.size() / 2))), mentions("cut short"));
  CHECK_THROWS_WITH(Image::load(folder.write("empty.png", "")), mentions("empty.png\" is damaged"));
  CHECK_THROWS_WITH(Image::load(folder.write("page.png", "<html>Not found</html>")), mentions("not a PNG"));
  CHECK_THROWS_WITH(Image::load(folder.write("huge.tga", tga("\0\x40\0\x40"s, ""))), mentions("16384×16384"));
}

TEST_CASE("sizes and pixels are checked") {
  CHECK_THROWS_WITH(Image(0, 4), mentions("at least 1×1"));
  CHECK_THROWS_WITH(Image(INT_MAX, INT_MAX), mentions("too large"));
  Image image(4, 3);
  CHECK_THROWS_WITH(image.at({4, 0}), mentions("[4, 0] is outside the image, which is 4×3"));
  CHECK_THROWS_WITH(image.set({0, -1}, red), mentions("outside the image"));
  CHECK_THROWS_WITH(image.crop({3, 0, 2, 2}), mentions("not inside the image"));
}

TEST_CASE("cropping, filling and colour keys") {
  const Image whole = gradient(5, 4);
  const Image part = whole.crop({2, 1, 3, 2});
  CHECK(part.area() == Area{0, 0, 3, 2});
  CHECK(part.at({2, 1}) == whole.at({4, 2}));

  Image image(2, 2, blue);
  image.fill({1, -5, INT_MAX, 6}, red);
  CHECK(std::ranges::equal(image.pixels(), std::array{blue, red, blue, blue}));
  image.erase_color(blue);
  CHECK(std::ranges::equal(image.pixels(), std::array{transparent, red, transparent, transparent}));
}

TEST_CASE("drawing blends, and leaves out what falls outside") {
  Image image(3, 1, blue);
  image.draw(Image(2, 2, red.faded(0.5)), {-1, -1});
  image.draw(Image(2, 2, red), {INT_MAX, INT_MIN});
  const Color purple{128, 0, 127, 255};
  CHECK(std::ranges::equal(image.pixels(), std::array{purple, blue, blue}));
  image.draw(image, {1, 0});
  CHECK(std::ranges::equal(image.pixels(), std::array{purple, purple, blue}));
  CHECK(blend(red.faded(0.5), transparent) == red.faded(0.5));
  CHECK(blend(red.faded(0.5), blue.faded(0.5)) == Color{170, 0, 85, 192});
}
