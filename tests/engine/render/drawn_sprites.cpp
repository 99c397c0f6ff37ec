#include "engine/core/error.hpp"
#include "tests/engine/render/studio.hpp"

using namespace wisp;

TEST_CASE_METHOD(Studio, "a sprite is drawn exactly, flipped and turned") {
  const bool pixel_perfect = GENERATE(false, true);
  const RegionId flag = add(image_of({"RG", "BW"}));
  const Image image = shoot({.canvas = {8, 2}, .pixel_perfect = pixel_perfect}, [&] {
    renderer.sprite(flag, Affine::from({1, 1}));
    renderer.sprite(flag, Affine::from({3, 1}, 0, {-1, 1}));
    renderer.sprite(flag, Affine::from({5, 1}, 0, {1, -1}));
    renderer.sprite(flag, Affine::from({7, 1}, 90));
  });
  CHECK(rows_of(image) == Rows{"RGGRBWBR", "BWWBRGWG"});
  CHECK(renderer.draw_calls() == 1);
}

TEST_CASE_METHOD(Studio, "sprites are tinted, faded, added and flashed") {
  const RegionId grey = add(Image(1, 1, {100, 100, 100}));
  const RegionId hole = add(Image(1, 1, transparent));
  const Image image = shoot({.canvas = {6, 1}, .background = {0, 0, 100}}, [&] {
    renderer.sprite(grey, Affine::from({0.5, 0.5}), red);
    renderer.sprite(grey, Affine::from({1.5, 0.5}), white.faded(0.4));
    renderer.sprite(grey, Affine::from({2.5, 0.5}), SpriteStyle{.blend = Blend::add});
    renderer.sprite(grey, Affine::from({3.5, 0.5}), SpriteStyle{.flash = green});
    renderer.sprite(hole, Affine::from({4.5, 0.5}), SpriteStyle{.flash = green});
    renderer.sprite(grey, Affine::from({5.5, 0.5}));
  });
  const std::vector<Color> expected{{100, 0, 0}, {40, 40, 100}, {100, 100, 200}, green, {0, 0, 100}, {100, 100, 100}};
  CHECK(std::vector(image.pixels().begin(), image.pixels().end()) == expected);
}

TEST_CASE_METHOD(Studio, "an enlarged sprite takes no colour from its neighbours or from transparent pixels") {
  const RegionId middle = pictures.region(pictures.add(image_of({"RRR", "RGR", "RRR"})), {1, 1, 1, 1});
  Image fringed(2, 1, red.faded(0));
  fringed.set({0, 0}, green);
  const RegionId half_clear = add(fringed);
  const Image image = shoot({}, [&] {
    renderer.sprite(middle, Affine::from({16.3, 8.1}, 20, {11, 11}));
    renderer.sprite(half_clear, Affine::from({16, 24}, 0, {12, 12}));
  });
  CHECK(coverage(image) == 0);
  CHECK(image.at({16, 8}) == green);
  CHECK(image.at({16, 24}).g == Approx(117).margin(3));
}

TEST_CASE_METHOD(Studio, "crisp mode enlarges pictures as squares") {
  const RegionId pair = add(image_of({"RG"}));
  const auto draw = [&] { renderer.sprite(pair, Affine::from({1, 0.5})); };
  CHECK(rows_of(shoot({.canvas = {2, 1}, .window = {4, 2}, .crisp = true}, draw)) == Rows{"RRGG", "RRGG"});
  CHECK(rows_of(shoot({.canvas = {2, 1}, .window = {4, 2}}, draw)) == Rows{"R??G", "R??G"});
}

TEST_CASE_METHOD(Studio, "pixel-perfect mode snaps, enlarges by a whole number and has black bars") {
  const RegionId pair = add(image_of({"RG"}));
  const Image image = shoot({.canvas = {3, 2}, .window = {8, 5}, .pixel_perfect = true, .background = blue}, [&] {
    renderer.sprite(pair, Affine::from({1.7, 0.8}));
  });
  CHECK(rows_of(image) == Rows{".BBRRGG.", ".BBRRGG.", ".BBBBBB.", ".BBBBBB.", "........"});
}

TEST_CASE_METHOD(Studio, "nothing is drawn on the bars") {
  const Image image = shoot({.canvas = {2, 2}, .window = {4, 2}}, [&] {
    renderer.draw(RectFigure{.rect = {-50, -50, 100, 100}});
  });
  CHECK(rows_of(image) == Rows{".WW.", ".WW."});
}

TEST_CASE_METHOD(Studio, "a box without a colour costs no drawing") {
  shoot({}, [&] { renderer.draw(RectFigure{.rect = {0, 0, 4, 3}, .paint = {transparent}}); });
  CHECK(renderer.draw_calls() == 0);
}

TEST_CASE_METHOD(Studio, "large boxes of one colour keep their exact colour, and their order among small ones") {
  const Color tint = GENERATE(Color{255, 255, 255}, Color{200, 101, 7}, Color{1, 254, 128});
  const Image image = shoot({.canvas = {300, 300}}, [&] {
    renderer.draw(RectFigure{.rect = {0, 0, 2, 2}}, {}, red);
    renderer.draw(RectFigure{.rect = {1, 1, 400, 400}}, {}, tint);
    renderer.draw(RectFigure{.rect = {2, 2, 1, 1}}, {}, blue);
  });
  CHECK(count(image, red) == 3);
  CHECK(count(image, blue) == 1);
  CHECK(count(image, tint) == 299 * 299 - 1);
}

TEST_CASE_METHOD(Studio, "a large picture or box is tinted as a small one is") {
  const Color tint = GENERATE(Color{200, 101, 7}, Color{200, 101, 7, 90});
  const Blend blend = GENERATE(Blend::normal, Blend::add);
  const bool box = GENERATE(false, true);
  const RegionId glass = add(Image(2, 2, {250, 128, 60, 170}));
  const auto corner_of = [&](int side) {
    const Rect rect{0, 0, 1.0 * side, 1.0 * side};
    const Figure figure = box ? Figure{RectFigure{.rect = rect}} : Figure{ImageFigure{.region = glass, .rect = rect}};
    return shoot({.canvas = {side, side}, .background = {10, 80, 160}}, [&] { renderer.draw(figure, {}, tint, blend); })
        .crop({0, 0, 2, 2});
  };
  CHECK(largest_difference(corner_of(300), corner_of(4)) <= 1);
}

TEST_CASE_METHOD(Studio, "clips nest, and end") {
  const auto cover = [&](Color color) { renderer.draw(RectFigure{.rect = {0, 0, 4, 3}}, {}, color); };
  const Image image = shoot({.canvas = {4, 3}}, [&] {
    renderer.push_clip({0, 0, 3, 2});
    cover(red);
    renderer.push_clip({2, 1, 9, 9});
    cover(green);
    renderer.pop_clip();
    renderer.push_clip({3, 2, -1, 1e300});
    cover(white);
    renderer.pop_clip();
    renderer.pop_clip();
    renderer.draw(RectFigure{.rect = {3, 2, 1, 1}}, {}, blue);
    CHECK_THROWS_WITH(renderer.pop_clip(), mentions("no clip"));
  });
  CHECK(rows_of(image) == Rows{"RRR.", "RRG.", "...B"});
}

TEST_CASE_METHOD(Studio, "sprites, shapes and text share a draw call, and a full batch keeps its order") {
  const RegionId dot = add(Image(2, 2, white));
  shoot({}, [&] {
    renderer.sprite(dot, {});
    renderer.draw(EllipseFigure{.radii = {5, 5}});
    renderer.draw(label("Hi"));
    renderer.sprite(dot, {});
  });
  CHECK(renderer.draw_calls() == 1);

  const Image image = shoot({.canvas = {2, 2}}, [&] {
    for (int i = 0; i < 20'000; ++i) renderer.sprite(dot, Affine::from({1, 1}), i < 19'999 ? red : green);
  });
  CHECK(count(image, green) == 4);
  CHECK(renderer.draw_calls() == 3);
}

TEST_CASE_METHOD(Studio, "large pictures, and more small ones than a page holds, keep their pixels") {
  Image wide(1500, 2, red);
  wide.set({1499, 1}, green);
  const RegionId large = add(wide);
  CHECK(rows_of(shoot({.canvas = {2, 2}}, [&] {
          renderer.sprite(large, Affine::from({-748, 1}));
        })) == Rows{"RR", "RG"});

  const Image image = shoot({.canvas = {30, 1}}, [&] {
    for (std::uint8_t i = 0; i < 30; ++i) {
      renderer.draw(ImageFigure{.region = add(Image(300, 200, {i, 7, 7})), .rect = {1.0 * i, 0, 1, 1}});
    }
  });
  for (std::uint8_t i = 0; i < 30; ++i) CHECK(image.at({i, 0}) == Color{i, 7, 7});
  CHECK(renderer.draw_calls() > 1);
}

TEST_CASE_METHOD(Studio, "an edited picture shows in the next frame, in the same memory") {
  const PictureId picture = pictures.add(Image(400, 400, red));
  const RegionId region = pictures.whole(picture);
  const auto drawn = [&] { return shoot({.canvas = {1, 1}}, [&] { renderer.sprite(region, {}); }).at({0, 0}); };
  CHECK(drawn() == red);
  const std::size_t bytes = renderer.texture_bytes();
  for (std::uint8_t i = 0; i < 8; ++i) {
    pictures.edit(picture).fill({190, 190, 20, 20}, {0, i, 0});
    CHECK(drawn() == Color{0, i, 0});
  }
  CHECK(renderer.texture_bytes() == bytes);

  pictures.replace(picture, Image(10, 10, white));
  CHECK(drawn() == black);
  pictures.replace(picture, Image(400, 400, blue));
  CHECK(drawn() == blue);
  pictures.release(picture);
  CHECK(drawn() == black);
  REQUIRE(add(Image(4, 4, green)) == region);
  CHECK(drawn() == green);
}

TEST_CASE_METHOD(Studio, "a nine-slice keeps its corners") {
  const RegionId panel = add(image_of({"RWG", "W.W", "BWR"}));
  ImageFigure figure{.region = panel, .rect = {0, 0, 6, 4}, .border = {1, 1, 1, 1}};
  const auto drawn = [&] { return rows_of(shoot({.canvas = {6, 4}}, [&] { renderer.draw(figure); })); };
  CHECK(drawn() == Rows{"RWWWWG", "W....W", "W....W", "BWWWWR"});
  figure.flip_x = true;
  CHECK(drawn() == Rows{"GWWWWR", "W....W", "W....W", "RWWWWB"});
}

TEST_CASE_METHOD(Studio, "one renderer draws what another drew, the right way up") {
  Studio other;
  const RenderTarget inner({2, 2});
  other.renderer.begin_frame({.target = &inner, .canvas = {2, 2}, .background = transparent});
  other.renderer.draw(RectFigure{.rect = {0, 0, 1, 1}}, {}, red);
  other.renderer.draw(RectFigure{.rect = {1, 1, 1, 1}}, {}, green.faded(0.5));
  CHECK_THROWS_WITH(other.renderer.draw(inner, {0, 0, 1, 1}), mentions("into itself"));
  other.renderer.end_frame();
  CHECK(inner.read_pixels().at({1, 1}) == green.faded(0.5));

  const Image image = shoot({.canvas = {3, 2}, .background = blue}, [&] {
    const RenderTarget made_meanwhile({5, 5});
    renderer.draw(inner, {1, 0, 2, 2});
  });
  CHECK(rows_of(image) == Rows{"BRB", "BB?"});
}

TEST_CASE_METHOD(Studio, "a frame that was abandoned leaves nothing behind") {
  const auto interrupted = [&] {
    renderer.push_clip({0, 0, 1, 1});
    renderer.draw(RectFigure{.rect = {0, 0, 9, 9}});
    fail(Fault::state, "the game raised");
  };
  CHECK_THROWS(shoot({}, interrupted));
  CHECK(count(shoot({.background = blue}, [] {}), blue) == 32 * 32);
}

TEST_CASE_METHOD(Studio, "mistakes with frames and targets get a sentence") {
  CHECK_THROWS_WITH(renderer.sprite(no_region, {}), mentions("only during a frame"));
  CHECK_THROWS_WITH(renderer.end_frame(), mentions("only during a frame"));
  CHECK_THROWS_WITH(RenderTarget({0, 5}), mentions("at least 1 pixel"));
  CHECK_THROWS_WITH(RenderTarget({1 << 20, 5}), mentions("at most"));
  CHECK_THROWS_WITH(shoot({.canvas = {0, 4}, .window = {4, 4}}, [] {}), mentions("at least 1 pixel"));
  CHECK(inked_area(shoot({}, [&] { renderer.sprite(12345, {}); })) == Area{});
}
