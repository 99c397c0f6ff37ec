#include <algorithm>
#include <fstream>
#include <iterator>
#include <limits>
#include <set>
#include <sstream>
#include <string>

#include "engine/render/text/fonts.hpp"
#include "tests/support/catch.hpp"

using namespace wisp;

namespace {

constexpr FontId sans = Fonts::builtin(BuiltinFont::sans);
constexpr FontId pixel = Fonts::builtin(BuiltinFont::pixel);
constexpr TextStyle native{.font = pixel, .size = 8};
constexpr int capital_height = 7;

struct Press {
  Fonts fonts{WISP_SOURCE_DIR "/assets"};

  GlyphImage draw(std::string_view letter, FontId font, double size, double outline = 0, bool smooth = true) {
    const PlacedGlyph glyph = fonts.layout(letter, {.font = font}).glyphs.at(0);
    return fonts.rasterize(glyph.face, glyph.id, size, outline, smooth);
  }
};

/// `place` is from the pen.
int coverage(const GlyphImage& image, Cell place) {
  const Cell inside = place - image.offset;
  if (!Area{0, 0, image.width, image.height}.contains(inside)) return 0;
  return image.coverage.at(inside.y * image.width + inside.x);
}

std::set<Cell> ink(const GlyphImage& image, int faintest = 1) {
  std::set<Cell> cells;
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      if (const Cell place = image.offset + Cell{x, y}; coverage(image, place) >= faintest) cells.insert(place);
    }
  }
  return cells;
}

std::vector<std::string> words(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

/// Printable ASCII and Latin-1, without the spaces and the soft hyphen.
std::vector<std::string> latin_1() {
  std::vector<std::string> letters;
  for (char code = '!'; code <= '~'; ++code) letters.push_back({code});
  for (int code = 0xa1; code <= 0xff; ++code) {
    if (code != 0xad) letters.push_back({static_cast<char>(0xc0 | code >> 6), static_cast<char>(0x80 | (code & 0x3f))});
  }
  return letters;
}

/// Each name in the pixel font's source, with the ink of its picture.
std::vector<std::pair<std::string, std::set<Cell>>> read_sheet() {
  std::ifstream file(WISP_SOURCE_DIR "/assets/fonts/wisp-pixel.txt");
  std::vector<std::pair<std::string, std::set<Cell>>> pictures;
  for (std::string line; std::getline(file, line);) {
    if (line.empty() || line.starts_with("//")) continue;
    const std::size_t first = pictures.size();
    for (const std::string& name : words(line)) pictures.push_back({name, {}});
    for (int y = -capital_height; std::getline(file, line) && !line.empty(); ++y) {
      std::size_t picture = first;
      for (const std::string& row : words(line)) {
        for (std::size_t x = row.find('#'); x != std::string::npos; x = row.find('#', x + 1)) {
          pictures.at(picture).second.insert({static_cast<int>(x), y});
        }
        ++picture;
      }
    }
  }
  return pictures;
}

} // namespace

TEST_CASE_METHOD(Press, "the pixel font draws what its source shows; if not, run assets/fonts/build.rb") {
  const auto pictures = read_sheet();
  REQUIRE(pictures.size() > 100);
  for (const auto& [name, picture] : pictures) {
    INFO(name);
    if (!name.starts_with("U+")) CHECK(ink(draw(name, pixel, 8)) == picture);
  }
}

TEST_CASE_METHOD(Press, "the pixel font has Latin-1, Polish and a game's symbols, each distinct and within the line") {
  std::vector<std::string> letters = latin_1();
  std::ranges::copy(words("Ą Ć Ę Ł Ń Ś Ź Ż ą ć ę ł ń ś ź ż ‘ ’ “ ” „ – — … ← ↑ → ↓ • ♥ € \ufffd"),
                    std::back_inserter(letters));
  std::set<std::set<Cell>> seen;
  for (const std::string& letter : letters) {
    INFO(letter);
    const TextLayout block = fonts.layout(letter, native);
    REQUIRE(block.glyphs.size() == 1);
    CHECK(block.glyphs[0].face == pixel);
    CHECK(block.glyphs[0].id != 0);
    const GlyphImage image = draw(letter, pixel, 8);
    CHECK(block.baseline + image.offset.y >= 0);
    CHECK(block.baseline + image.offset.y + image.height <= block.size.y);
    CHECK(seen.insert(ink(image)).second);
  }
}

TEST_CASE_METHOD(Press, "the pixel font's digits share one width") {
  for (char digit = '1'; digit <= '9'; ++digit) {
    CHECK(fonts.layout(std::string{digit}, native).size == fonts.layout("0", native).size);
  }
}

TEST_CASE_METHOD(Press, "the pixel font grows by whole pixels only") {
  CHECK(fonts.drawn_size(pixel, 3) == 8);
  CHECK(fonts.drawn_size(pixel, 22) == 24);
  CHECK(fonts.drawn_size(sans, 22) == 22);
  CHECK(fonts.layout("Wisp", {.font = pixel, .size = 22}).size == fonts.layout("Wisp", native).size * 3);

  const GlyphImage small = draw("g", pixel, 8);
  const GlyphImage large = draw("g", pixel, 22);
  CHECK(ink(large, 255).size() == 9 * ink(small).size());
  for (const Cell cell : ink(large)) CHECK(coverage(small, {floor_divide(cell.x, 3), floor_divide(cell.y, 3)}) == 255);
}

TEST_CASE_METHOD(Press, "a glyph stands on the baseline, and has soft edges only when smooth") {
  const double size = GENERATE(10, 32);
  const GlyphImage letter = draw("H", sans, size);
  CHECK(letter.offset.y + letter.height == 0);
  const GlyphImage smooth = draw("S", sans, size);
  CHECK(ink(smooth).size() > ink(smooth, 255).size());
  const GlyphImage hard = draw("S", sans, size, GENERATE(0, 1.5), false);
  CHECK_FALSE(ink(hard).empty());
  CHECK(ink(hard) == ink(hard, 255));
}

TEST_CASE_METHOD(Press, "small hard-edged Arabic keeps the dots that tell its letters apart") {
  for (int size = 9; size <= 16; ++size) {
    INFO(size);
    const auto shape = [&](const char* letter) { return ink(draw(letter, sans, size, 0, false)); };
    CHECK(shape("ج") != shape("ح"));
    CHECK(shape("خ") != shape("ح"));
    CHECK(shape("ز") != shape("ر"));
  }
}

TEST_CASE_METHOD(Press, "an outline surrounds its glyph without holes") {
  const FontId font = GENERATE(as<FontId>{}, sans, pixel);
  const int width = GENERATE(1, 6);
  const GlyphImage plain = draw("&", font, 24);
  const GlyphImage outlined = draw("&", font, 24, width);
  CHECK(outlined.width == plain.width + 2 * width);
  CHECK(outlined.offset == plain.offset - Cell{width, width});
  for (const Cell cell : ink(plain, 255)) {
    for (const Cell step : {Cell{}, Cell{width, 0}, Cell{-width, 0}, Cell{0, width}, Cell{0, -width}}) {
      REQUIRE(coverage(outlined, cell + step) == 255);
    }
  }
}

TEST_CASE_METHOD(Press, "glyphs that cannot be drawn are refused") {
  for (const double bad : {std::numeric_limits<double>::quiet_NaN(), -1.0, 1e9}) {
    CHECK_THROWS_WITH(draw("a", sans, bad), mentions("size"));
    CHECK_THROWS_WITH(draw("a", sans, 16, bad), mentions("outline"));
  }
  CHECK_THROWS_WITH(fonts.rasterize(pixel, 100000, 8, 0, true), mentions("no glyph"));
  CHECK(draw("W", sans, max_glyph_size).width > max_glyph_size / 2);
}
