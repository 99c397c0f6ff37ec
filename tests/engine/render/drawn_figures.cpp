#include <limits>

#include "tests/engine/render/studio.hpp"

using namespace wisp;

namespace {

constexpr double pi = std::numbers::pi;

std::vector<Vec2> star(int tips, double inner, double outer) {
  std::vector<Vec2> points(std::size_t{2} * tips);
  for (int i = 0; i < 2 * tips; ++i) points[i] = rotated({0, i % 2 == 0 ? -outer : -inner}, 180.0 * i / tips);
  return points;
}

} // namespace

TEST_CASE_METHOD(Studio, "a rectangle's outline lies inside it") {
  const RectFigure figure{.rect = {1, 0, 4, 3}, .paint = {red, green}};
  const Image image = shoot({.canvas = {6, 4}, .pixel_perfect = GENERATE(false, true)}, [&] { renderer.draw(figure); });
  CHECK(rows_of(image) == Rows{".GGGG.", ".GRRG.", ".GGGG.", "......"});
}

TEST_CASE_METHOD(Studio, "rectangles side by side leave no seam at any scale") {
  const Image image = shoot({.canvas = {30, 30}, .window = {41, 41}}, [&] {
    for (int i = 0; i < 100; ++i) renderer.draw(RectFigure{.rect = Rect::from(to_vec2({i % 10, i / 10}) * 3, {3, 3})});
  });
  CHECK(count(image, white) == 41 * 41);
}

TEST_CASE_METHOD(Studio, "a shape that reaches in from outside the clip is drawn as far as it reaches") {
  const Figure figure =
      GENERATE(Figure{RectFigure{.rect = {-8, -8, 16, 16}, .corner_radius = 1}},
               Figure{EllipseFigure{.radii = {12, 2}}}, Figure{LineFigure{.from = {0, -4}, .to = {0, 4}, .width = 20}},
               Figure{PolylineFigure{.points = {{-8, -4}, {0, 0}, {-8, 4}}, .width = 8}});
  const double degrees = GENERATE(0, 45);
  const Shot shot{.canvas = {64, 64}, .pixel_perfect = GENERATE(false, true)};
  const auto draw = [&] { renderer.draw(figure, Affine::from({32, 32}, degrees)); };
  const Area whole = inked_area(shoot(shot, draw));
  const int last_column = whole.x + whole.width - 1;
  const Image clipped = shoot(shot, [&] {
    renderer.push_clip(Rect::from(to_vec2({last_column, 0}), {16, 64}));
    draw();
    renderer.pop_clip();
  });
  CHECK(inked_area(clipped).x == last_column);
  CHECK(inked_area(clipped).width == 1);
}

TEST_CASE_METHOD(Studio, "smooth shapes cover their true areas, with soft edges") {
  const auto area_of = [&](const Figure& figure, double degrees = 17) {
    const Image image = shoot({.canvas = {64, 64}, .window = {128, 128}}, [&] {
      renderer.draw(figure, Affine::from({32, 32}, degrees));
    });
    CHECK(count(image, white) + count(image, black) < 128 * 128 - 20);
    return Approx(coverage(image) / 4).epsilon(0.02);
  };
  const Paint ring{transparent, white, 3};
  CHECK(area_of(EllipseFigure{.radii = {20, 10}}) == pi * 200);
  CHECK(area_of(EllipseFigure{.radii = {20, 20}, .paint = ring}) == pi * (20 * 20 - 17 * 17));
  CHECK(area_of(RectFigure{.rect = {-10, -10, 30, 20}}) == 600);
  CHECK(area_of(RectFigure{.rect = {-10, -10, 30, 20}, .paint = ring}) == 600 - 24 * 14);
  CHECK(area_of(RectFigure{.rect = {-10, -10, 30, 20}, .corner_radius = 8}, 0) == 600 - (4 - pi) * 64);
  CHECK(area_of(LineFigure{{-20, 0}, {20, 0}, white, 3}) == 120);
  CHECK(area_of(LineFigure{{-20, 0}, {20, 0}, white, 0.2}) == 8);
  CHECK(area_of(PolylineFigure{{{-20, 0}, {0, 0}, {0, 0}, {0, 20}}, white, 4}) == 160);
  CHECK(area_of(PolygonFigure{{{-9, -9}, {9, -9}, {9, 9}, {-9, 9}}, ring}) == 21 * 21 - 15 * 15);
  CHECK(area_of(PolygonFigure{star(5, 10, 25)}) == 5 * 10 * 25 * std::sin(pi / 5));
}

TEST_CASE_METHOD(Studio, "a concave polygon is filled once, where it contains points, in either direction") {
  PolygonFigure comb{{{1, 1},
                      {15, 1},
                      {30, 1},
                      {30, 30},
                      {22, 30},
                      {22, 9},
                      {18, 9},
                      {18, 30},
                      {9, 30},
                      {9, 9},
                      {5, 9},
                      {5, 30},
                      {1, 30},
                      {1, 1}},
                     {.fill = white.faded(0.4)}};
  if (GENERATE(false, true)) std::ranges::reverse(comb.points);
  Image expected(32, 32, black);
  for (int i = 0; i < 32 * 32; ++i) {
    if (contains(comb, to_vec2({i % 32, i / 32}) + Vec2{0.5, 0.5})) expected.pixels()[i] = {102, 102, 102};
  }
  CHECK(largest_difference(shoot({.pixel_perfect = GENERATE(false, true)}, [&] { renderer.draw(comb); }), expected) <=
        1);
}

TEST_CASE_METHOD(Studio, "pixel-perfect shapes have hard edges, and keep their form as they move") {
  const Vec2 at = GENERATE(Vec2{0, 0}, Vec2{0.4, -0.3});
  const auto drawn = [&](const Figure& figure) {
    return rows_of(shoot({.canvas = {6, 4}, .pixel_perfect = true}, [&] { renderer.draw(figure, Affine::from(at)); }));
  };
  CHECK(drawn(LineFigure{{1, 1}, {4, 1}}) == Rows{"......", ".WWWW.", "......", "......"});
  CHECK(drawn(LineFigure{{5, 3}, {0, 0}}) == Rows{"W.....", ".WW...", "...WW.", ".....W"});
  CHECK(drawn(LineFigure{{2, 0}, {2, 3}, white, 2}) == Rows{".WW...", ".WW...", ".WW...", "......"});
  CHECK(drawn(EllipseFigure{{2, 2}, {2, 2}}) == Rows{".WW...", "WWWW..", "WWWW..", ".WW..."});
  CHECK(drawn(PolygonFigure{{{0, 0}, {3, 0}, {0, 3}}, {red, green}}) == Rows{"GGGG..", "GRG...", "GG....", "G....."});
}

TEST_CASE_METHOD(Studio, "figures that are empty, flattened or absurd draw safely") {
  const std::vector<Figure> empty{
      RectFigure{}, EllipseFigure{}, PolylineFigure{}, PolygonFigure{}, PolygonFigure{{{1, 1}, {9, 9}}},
      TextFigure{}, ImageFigure{}};
  const std::vector<Figure> solid{RectFigure{{0, 0, 9, 9}, 2},
                                  EllipseFigure{{}, {9, 9}},
                                  LineFigure{{}, {9, 9}},
                                  PolygonFigure{star(5, 3, 9), {red, green}},
                                  label("Hi"),
                                  PolygonFigure{{{0, 0}, {9, 9}, {9, 0}, {0, 9}, {5, -3}}}};
  const Shot shot{.pixel_perfect = GENERATE(false, true)};
  const Image image = shoot(shot, [&] {
    for (const Figure& figure : empty) renderer.draw(figure);
    for (const Figure& figure : solid) renderer.draw(figure, Affine::from({9, 9}, 0, {0, 0}));
  });
  CHECK(inked_area(image) == Area{});
  shoot(shot, [&] {
    for (const double scale : {1.0, 1e-300, 1e9, 1e300, std::numeric_limits<double>::quiet_NaN()}) {
      for (const Figure& figure : solid) renderer.draw(figure, Affine::from({}, 0, {scale, scale}));
    }
  });
}

TEST_CASE_METHOD(Studio, "a sketch is drawn in order, within its transform and tint") {
  Sketch sketch;
  sketch.add(RectFigure{.rect = {0, 0, 2, 1}, .paint = {{255, 0, 255}}});
  sketch.add(RectFigure{.rect = {0, 0, 1, 1}, .paint = {green}}, Affine::from({1, 0}));
  const Image image = shoot({.canvas = {4, 1}}, [&] { renderer.draw(sketch, Affine::from({1, 0}), {255, 255, 0}); });
  CHECK(rows_of(image) == Rows{".RG."});
}

TEST_CASE_METHOD(Studio, "text is rasterised at the size that it has on the device") {
  const Image enlarged = shoot({.canvas = {32, 32}, .window = {96, 96}}, [&] { renderer.draw(label("H")); });
  const Image large = shoot({.canvas = {96, 96}}, [&] { renderer.draw(label("H", {.size = 48})); });
  REQUIRE(coverage(large) > 100);
  CHECK(largest_difference(enlarged.crop(inked_area(enlarged)), large.crop(inked_area(large))) <= 1);
}

TEST_CASE_METHOD(Studio, "pixel-perfect text has whole pixels wherever it is") {
  const FontId font = Fonts::builtin(GENERATE(BuiltinFont::pixel, BuiltinFont::sans));
  const auto drawn = [&](Vec2 at) {
    return shoot({.pixel_perfect = true}, [&] { renderer.draw(label("Wisp", {font, 8}), Affine::from(at)); });
  };
  const Image image = drawn({2, 2});
  CHECK(count(image, white) > 20);
  CHECK(count(image, white) + count(image, black) == 32 * 32);
  CHECK(drawn({2.4, 1.6}) == image);
}

TEST_CASE_METHOD(Studio, "text has its outline, its shadow and the colours of its spans") {
  TextFigure figure =
      label("I[color=#ff0000]I[/color]", {Fonts::builtin(BuiltinFont::pixel), 8, 0, Align::left, 1, true});
  const auto drawn = [&] { return shoot({}, [&] { renderer.draw(figure, Affine::from({4, 4})); }); };
  const Image plain = drawn();
  const Area letters = inked_area(plain);
  CHECK(count(plain, red) > 0);
  CHECK(count(plain, red) == count(plain, white));

  figure.outline = green;
  figure.shadow = blue;
  figure.shadow_offset = {0, 12};
  const Image dressed = drawn();
  CHECK(count(dressed, white) == count(plain, white));
  CHECK(count(dressed, blue) == count(dressed, green) + 2 * count(plain, white));
  CHECK(inked_area(dressed) == Area{letters.x - 1, letters.y - 1, letters.width + 2, letters.height + 14});
}

TEST_CASE_METHOD(Studio, "memory levels off when a label changes 100 times a frame") {
  TextFigure figure;
  std::size_t early_bytes = 0;
  for (int frame = 0; frame < 600; ++frame) {
    shoot({.canvas = {8, 8}}, [&] {
      for (int change = 0; change < 100; ++change) {
        figure.text.set(fonts, std::to_string(frame * 100 + change), {});
        renderer.draw(figure);
      }
    });
    if (frame == 0) early_bytes = renderer.texture_bytes();
  }
  CHECK(renderer.texture_bytes() == early_bytes);
}

TEST_CASE_METHOD(Studio, "memory levels off when text keeps changing its size, and sprites survive the clearing") {
  const RegionId dot = add(Image(2, 2, green));
  std::size_t most_bytes = 0;
  int clearings = 0;
  for (int size = 350; size < 500; ++size) {
    const std::size_t before = renderer.texture_bytes();
    const Image image = shoot({.canvas = {8, 8}}, [&] {
      renderer.draw(label("WM", {.size = 1.0 * size}));
      renderer.sprite(dot, {});
    });
    CHECK(image.at({0, 0}) == green);
    most_bytes = std::max(most_bytes, renderer.texture_bytes());
    clearings += renderer.texture_bytes() < before ? 1 : 0;
  }
  CHECK(clearings > 0);
  CHECK(most_bytes <= std::size_t{40} << 20);
}

TEST_CASE_METHOD(Studio, "every kind of figure can share one draw call") {
  const bool pixel_perfect = GENERATE(false, true);
  const Color gold = parse_color("gold");
  const Paint paint{{60, 110, 200}, gold, 2};
  TextFigure title = label("Wisp draws text", {.size = 24});
  title.outline = {120, 30, 30};
  title.shadow = black;
  title.shadow_offset = {2, 2};
  const Image image = shoot({{320, 180}, {960, 540}, pixel_perfect, {30, 34, 48}}, [&] {
    renderer.draw(RectFigure{{10, 10, 60, 36}, 9, paint});
    renderer.draw(RectFigure{{-20, -14, 40, 28}, 0, paint}, Affine::from({105, 30}, 20));
    renderer.draw(EllipseFigure{{165, 30}, {26, 16}, paint});
    renderer.draw(EllipseFigure{{215, 30}, {16, 16}, {transparent, white}});
    renderer.draw(PolygonFigure{star(5, 10, 25), paint}, Affine::from({270, 32}));
    renderer.draw(PolylineFigure{{{10, 100}, {30, 64}, {50, 96}, {90, 70}, {64, 66}}, gold.faded(0.6), 5});
    for (int i = 0; i < 7; ++i) renderer.draw(LineFigure{{8, 0}, {40, 0}}, Affine::from({104, 62}, i * 15));
    renderer.draw(PolygonFigure{star(12, 14, 22), {gold}}, Affine::from({185, 82}));
    renderer.draw(label("turned", {.size = 16}), Affine::from({230, 88}, -20));
    renderer.draw(title, Affine::from({10, 110}));
    renderer.draw(label("The quick brown fox jumps over the lazy dog", {.size = 10}), Affine::from({10, 144}));
    renderer.draw(label("The quick brown fox", {Fonts::builtin(BuiltinFont::pixel), 8}), Affine::from({10, 162}));
  });
  keep(image, pixel_perfect ? "figures_pixel_perfect" : "figures_smooth");
  CHECK(renderer.draw_calls() == (pixel_perfect ? 2 : 1));
}
