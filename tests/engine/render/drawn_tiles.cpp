#include "engine/core/random.hpp"
#include "tests/engine/render/studio.hpp"

using namespace wisp;

namespace {

/// Too large for a shared page, so that a grid which holds it is drawn tile by tile.
Image oversized(Color color) { return {600, 2, color}; }

} // namespace

TEST_CASE_METHOD(Studio, "green tiles beside red ones in the sheet show no seam") {
  Image sheet(48, 48, red);
  sheet.fill({16, 16, 16, 16}, green);
  const PictureId picture = pictures.add(sheet);
  const RegionId lava = pictures.region(picture, {0, 16, 16, 16});
  std::vector<GridTile> tiles(std::size_t{40} * 40, {pictures.region(picture, {16, 16, 16, 16})});
  if (GENERATE(false, true)) tiles[50].region = add(oversized(green));
  const double zoom = GENERATE(0.3, 1.37, 1.0, 2.5);
  const Vec2 corner = GENERATE(Vec2{-7.31, -3.5}, Vec2{-0.5, -0.5}, Vec2{0, 0});
  const Image image = shoot({{160, 120}, {160, 120}, GENERATE(false, true), blue}, [&] {
    renderer.sprite(lava, Affine::from({-99, -99}));
    renderer.tiles({40, 40, {16, 16}, tiles}, Affine::from(corner, 0, {zoom, zoom}));
  });
  CHECK(count(image, green) == 160 * 120);
}

TEST_CASE_METHOD(Studio, "a map of 32 pixel tiles is exact at zoom 1, in one draw call") {
  Random random(1);
  Image sheet(265, 199);
  for (Color& pixel : sheet.pixels()) {
    const std::uint64_t bits = random.next();
    pixel = {static_cast<std::uint8_t>(bits), static_cast<std::uint8_t>(bits >> 8),
             static_cast<std::uint8_t>(bits >> 16)};
  }
  const PictureId picture = pictures.add(sheet);
  const Cell corner{-13, -27};
  Image expected(1200, 300, black);
  std::vector<GridTile> tiles(std::size_t{40} * 11);
  for (int i = 0; i < 40 * 11; ++i) {
    if (i % 7 == 0) continue;
    const Area area{1 + 33 * static_cast<int>(random.below(8)), 1 + 33 * static_cast<int>(random.below(6)), 32, 32};
    tiles[i].region = pictures.region(picture, area);
    expected.draw(sheet.crop(area), corner + Cell{i % 40 * 32, i / 40 * 32});
  }
  const Image image = shoot({.canvas = {1200, 300}, .pixel_perfect = GENERATE(false, true)}, [&] {
    renderer.tiles({40, 11, {32, 32}, tiles}, Affine::from(to_vec2(corner)));
  });
  CHECK(largest_difference(image, expected) == 0);
  CHECK(renderer.draw_calls() == 1);
}

TEST_CASE_METHOD(Studio, "tiles flip as Tiled's do") {
  const RegionId flag = add(image_of({"RG", "BW"}));
  std::vector<GridTile> tiles(9);
  for (std::uint8_t flips = 0; flips < 8; ++flips) tiles[flips] = {flag, flips};
  if (GENERATE(false, true)) tiles[8].region = add(oversized(black));
  const Image image = shoot({.canvas = {18, 2}}, [&] { renderer.tiles({9, 1, {2, 2}, tiles}, {}); });
  CHECK(rows_of(image) == Rows{"RGGRBWWBRBBRGWWG..", "BWWBRGGRGWWGRBBR.."});
}

TEST_CASE_METHOD(Studio, "tiles are tinted, keep their place among sprites, and leave empty cells alone") {
  const RegionId plain = add(Image(1, 1, white));
  const std::vector<GridTile> tiles{{plain}, {}, {plain}};
  const Image image = shoot({.canvas = {4, 1}}, [&] {
    renderer.draw(RectFigure{.rect = {0, 0, 4, 1}}, {}, blue);
    renderer.tiles({3, 1, {1, 1}, tiles}, {}, red);
    renderer.sprite(plain, Affine::from({2.5, 0.5}), green);
    renderer.tiles({}, {});
    CHECK_THROWS_WITH(renderer.tiles({2, 2, {1, 1}, tiles}, {}), mentions("cannot hold 3 tiles"));
  });
  CHECK(rows_of(image) == Rows{"RBGB"});
}
