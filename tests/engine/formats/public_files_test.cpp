// Pictures, sprite sheets and levels that others made, from WISP_TEST_DATA, against their published answers.
#include <cstdlib>

#include "engine/core/error.hpp"
#include "engine/files/game_files.hpp"
#include "engine/files/image.hpp"
#include "engine/formats/aseprite.hpp"
#include "engine/formats/ldtk.hpp"
#include "engine/formats/tiled_placement.hpp"
#include "tests/support/catch.hpp"

using namespace wisp;
namespace fs = std::filesystem;

namespace {

std::optional<GameFiles> public_folder(const char* name) {
  const char* data = std::getenv("WISP_TEST_DATA");
  if (data == nullptr || *data == '\0') return std::nullopt;
  return GameFiles({.game = fs::path(data) / name});
}

std::string summary(const AsepriteSheet& sheet) {
  int milliseconds = 0;
  for (const AsepriteFrame& frame : sheet.frames) milliseconds += frame.milliseconds;
  std::string text = fmt::format("{} frames, {} ms", sheet.frames.size(), milliseconds);
  for (const AsepriteTag& tag : sheet.tags) {
    text += fmt::format("; {}{}", tag.name, tag.loop ? "" : " once");
    for (const int frame : tag.frames) text += fmt::format(" {}", frame);
  }
  return text;
}

std::string summary(const TiledMap& map) {
  std::size_t tiles = 0;
  std::size_t entities = 0;
  for (const TiledLayer& layer : map.layers) {
    if (layer.kind == TiledLayer::Kind::objects) entities += layer.objects.size();
    if (layer.kind == TiledLayer::Kind::pictures && layer.name != "background") tiles += layer.objects.size();
    for (const PlacedTile& placed : tiles_in_draw_order(map, layer)) tiles += map.tiles[placed.tile.id()].image >= 0;
  }
  const Vec2 size = map.layout.bounds_of(map.cells).size();
  return fmt::format("{:g}x{:g}, {} tiles, {} entities", size.x, size.y, tiles, entities);
}

} // namespace

TEST_CASE("public PNG files give their pixels") {
  const auto files = public_folder("png");
  if (!files) return;
  int pictures = 0;
  for (const fs::path& file : fs::directory_iterator(files->folders().game)) {
    if (file.extension() != ".png") continue;
    CAPTURE(file);
    const Image image = Image::load(file);
    const std::string expected = read_file(fs::path(file).replace_extension(".rgba"));
    REQUIRE(expected.size() == image.pixels().size() * 4);
    int wrong = 0;
    const char* byte = expected.data();
    for (const Color pixel : image.pixels()) {
      const auto gap = [&](int value, int channel) { return std::abs(value - std::uint8_t(byte[channel])); };
      wrong +=
          gap(pixel.a, 3) > 1 || (pixel.a > 0 && std::max({gap(pixel.r, 0), gap(pixel.g, 1), gap(pixel.b, 2)}) > 1);
      byte += 4;
    }
    CHECK(wrong == 0);
    ++pictures;
  }
  CHECK(pictures == 22);
}

TEST_CASE("public Aseprite sheets give their frames and tags") {
  const auto files = public_folder("aseprite");
  if (!files) return;
  CHECK(summary(load_aseprite(*files, "complex.aseprite.json")) ==
        "9 frames, 4500 ms; start 0 1 2; forward 0 1; ping_pong 2 3; reverse 5 4; end 6 7 8; red 6 7");
  CHECK(summary(load_aseprite(*files, "sound.json")) ==
        "16 frames, 320 ms; bounce 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1");
  const AsepriteSheet man = load_aseprite(*files, "man.json");
  CHECK(summary(man) ==
        "12 frames, 1200 ms; idle_down 0; walk_down 1 2; idle_up 3; walk_up 4 5; idle_right 6; walk_right 7 8; "
        "idle_left 9; walk_left 10 11");
  CHECK(man.frames[10].area == Area{160, 0, 16, 24});
  const AsepriteSheet trimmed = load_aseprite(*files, "kayahr.aseprite.json");
  CHECK(summary(trimmed) == "1 frames, 100 ms; tag1 0; tag2 once 0 0");
  CHECK(trimmed.frames[0].offset == Cell{6, 1});
  CHECK(trimmed.frames[0].size == Cell{32, 32});
}

TEST_CASE("public LDtk levels give their tiles and entities") {
  const auto files = public_folder("ldtk");
  if (!files) return;
  const auto platformer = [&](const char* level) {
    return summary(load_ldtk(*files, "Typical_2D_platformer_example.ldtk", level));
  };
  CHECK(platformer("Your_typical_2D_platformer") == "848x336, 1467 tiles, 7 entities");
  CHECK(platformer("Top") == "672x352, 1122 tiles, 6 entities");
  CHECK(platformer("Bottom") == "464x256, 559 tiles, 1 entities");
  CHECK(platformer("World_Level_3") == "304x320, 498 tiles, 1 entities");
  const auto features = [&](const char* level) {
    return summary(load_ldtk(*files, "Test_file_for_API_showing_all_features.ldtk", level));
  };
  CHECK(features("Everything") == "680x568, 120 tiles, 11 entities");
  CHECK(features("Autolayer") == "256x256, 188 tiles, 1 entities");
  CHECK(features("Tiles_and_intgrid") == "256x160, 68 tiles, 0 entities");
  CHECK(features("Background_image") == "272x192, 30 tiles, 0 entities");
}
