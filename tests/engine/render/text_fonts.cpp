#include <string>

#include "engine/render/text/fonts.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/heap.hpp"
#include "tests/support/scratch_folder.hpp"

using namespace wisp;

namespace {

constexpr const char* assets = WISP_SOURCE_DIR "/assets";
constexpr const char* pixel_file = WISP_SOURCE_DIR "/assets/fonts/wisp-pixel.bdf";
constexpr FontId sans = Fonts::builtin(BuiltinFont::sans);
constexpr FontId pixel = Fonts::builtin(BuiltinFont::pixel);

} // namespace

TEST_CASE("the built-in fonts differ as their names say") {
  Fonts fonts(assets);
  const auto width = [&](const char* text, BuiltinFont font) {
    return fonts.layout(text, {.font = Fonts::builtin(font)}).size.x;
  };
  CHECK(width("Wisp", BuiltinFont::bold) > width("Wisp", BuiltinFont::sans));
  CHECK(width("iii", BuiltinFont::mono) == width("WWW", BuiltinFont::mono));
  CHECK(width("iii", BuiltinFont::pixel) < width("WWW", BuiltinFont::pixel));
  CHECK_FALSE(fonts.is_bitmap(sans));
  CHECK(fonts.is_bitmap(pixel));
}

TEST_CASE("without DejaVu the pixel font stands in, and one warning names the package") {
  std::vector<std::string> warnings;
  const Log log{.errors = [&](std::string_view text) { warnings.emplace_back(text); }};
  Fonts fonts(assets, {.log = log, .system_folders = {}});
  CHECK(fonts.layout("ب", {.font = pixel}).glyphs.size() == 1);
  CHECK(warnings.empty());

  CHECK(fonts.layout("Wisp", {}).size == fonts.layout("Wisp", {.font = pixel}).size);
  CHECK(fonts.is_bitmap(sans));
  REQUIRE(warnings.size() == 1);
  CHECK_THAT(warnings[0], mentions("fonts-dejavu-core"));
}

TEST_CASE("with no font at all, the error names the package") {
  const ScratchFolder empty;
  Fonts fonts(empty.path(), {.system_folders = {}});
  CHECK_THROWS_WITH(fonts.layout("a", {}), mentions("fonts-dejavu-core"));
  CHECK_THROWS_WITH(fonts.layout("a", {.font = pixel}), mentions("wisp-pixel.bdf"));
}

TEST_CASE("a character that a font lacks comes from another, or is a box") {
  Fonts fonts(assets);
  const TextLayout block = fonts.layout("aЖ\U0010fffd", {.font = pixel, .size = 8});
  REQUIRE(block.glyphs.size() == 3);
  CHECK(block.glyphs[0].face == pixel);
  CHECK(block.glyphs[1].face == sans);
  CHECK(block.glyphs[2].position == rounded(block.glyphs[2].position));
  CHECK(fonts.rasterize(block.glyphs[2].face, block.glyphs[2].id, 8, 0, false).width > 0);
}

TEST_CASE("a game's font loads once, and outlives its file") {
  const ScratchFolder folder;
  std::filesystem::copy_file(pixel_file, folder.path() / "own.bdf");
  Fonts fonts(assets);
  const FontId own = fonts.load(folder.path() / "own.bdf");
  CHECK(fonts.load(folder.path() / "." / "own.bdf") == own);
  folder.write("own.bdf", "");
  CHECK(fonts.layout("Łódź", {.font = own}).size == fonts.layout("Łódź", {.font = pixel}).size);
}

TEST_CASE("a file that is no font is refused by name") {
  const ScratchFolder folder;
  Fonts fonts(assets);
  CHECK_THROWS_WITH(fonts.load(folder.path() / "absent.ttf"), mentions("absent.ttf"));
  CHECK_THROWS_WITH(fonts.load(folder.write("empty.ttf", "")), mentions("empty.ttf"));
  CHECK_THROWS_WITH(fonts.load(folder.write("words.ttf", "not a font")), mentions("damaged"));
  CHECK_THROWS_WITH(fonts.load(folder.path()), mentions("cannot read"));
  CHECK_THROWS_WITH(fonts.layout("a", {.font = {999}}), mentions("not loaded"));
}

TEST_CASE("memory levels off while labels keep changing") {
  Fonts fonts(assets);
  const auto memory_after = [&](int first, int last) {
    for (int score = first; score < last; ++score) {
      for (const char* label : {"Score: ", "Życie × ", "نقطة "}) {
        fonts.layout(label + std::to_string(score), {.font = score % 2 == 0 ? sans : pixel, .size = 8.0 + score % 50});
      }
    }
    return heap_bytes();
  };
  const std::size_t warm = memory_after(10000, 11000);
  CHECK(memory_after(11000, 31000) <= warm + 4096);
}
