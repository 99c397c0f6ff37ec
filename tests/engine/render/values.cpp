// The renderer's plain values, which need no OpenGL.
#include "tests/engine/render/studio.hpp"
#include "tests/support/scratch_folder.hpp"

using namespace wisp;

TEST_CASE("a figure's bounds include the width of its lines") {
  CHECK(bounds(RectFigure{{1, 2, 3, 4}, 0, {red, green, 9}}) == Rect{1, 2, 3, 4});
  CHECK(bounds(EllipseFigure{{10, 10}, {4, 2}}) == Rect{6, 8, 8, 4});
  CHECK(bounds(LineFigure{{9, 0}, {1, 4}, white, 2}) == Rect{0, -1, 10, 6});
  CHECK(bounds(PolylineFigure{{{0, 0}, {5, -3}, {2, 2}}, white, 2}) == Rect{-1, -4, 7, 7});
  CHECK(bounds(PolygonFigure{{{0, 0}, {4, 0}, {0, 4}}}) == Rect{0, 0, 4, 4});
  CHECK(bounds(PolygonFigure{{{0, 0}, {4, 0}, {0, 4}}, {red, green, 2}}) == Rect{-1, -1, 6, 6});
}

TEST_CASE("a figure contains the points of its shape, not of its bounds") {
  const auto [figure, inside, outside] = GENERATE(table<Figure, Vec2, Vec2>({
      {RectFigure{{0, 0, 20, 20}, 8}, {3, 3}, {1, 1}},
      {EllipseFigure{{0, 0}, {10, 5}}, {9, 0}, {9, 4}},
      {LineFigure{{0, 0}, {10, 10}, white, 2}, {5, 6}, {5, 7}},
      {PolylineFigure{{{0, 0}, {10, 0}, {10, 10}}}, {10, 5}, {5, 5}},
      {PolygonFigure{{{0, 0}, {10, 0}, {10, 10}, {5, 3}, {0, 10}}, {.fill = transparent}}, {5, 2}, {5, 6}},
      {ImageFigure{.rect = {0, 0, 4, 4}}, {0, 0}, {4, 4}},
  }));
  CHECK(contains(figure, inside));
  CHECK_FALSE(contains(figure, outside));
  CHECK_NOTHROW(check(figure));
}

TEST_CASE("a figure that makes no sense gets a sentence") {
  CHECK_THROWS_WITH(check(RectFigure{.rect = {0, 0, -1, 1}}), "a width must be 0 or more, not -1");
  CHECK_THROWS_WITH(check(EllipseFigure{.radii = {1, -2}}), mentions("a radius"));
  CHECK_THROWS_WITH(check(LineFigure{.to = {std::nan(""), 0}}), mentions("ordinary numbers"));
  CHECK_THROWS_WITH(check(PolygonFigure{std::vector<Vec2>(most_polygon_points + 1)}), mentions("at most 2000 points"));
  CHECK_THROWS_WITH(check(ImageFigure{.border = {.top = -1}}), mentions("a border"));
}

TEST_CASE("a text is laid out again only when it changes, and survives a bad change") {
  Fonts fonts(std::filesystem::path(WISP_SOURCE_DIR) / "assets");
  Text text(fonts, "one", {});
  const Text copy = text;
  text.set(fonts, "one", {});
  CHECK(text.layout() == copy.layout());
  CHECK_THROWS(text.set(fonts, "two", {.size = -1}));
  CHECK(text.string() == "one");
  text.set(fonts, "one more", {});
  CHECK(text.size().x > copy.size().x);
}

TEST_CASE("a sketch keeps good figures in order, up to its limit") {
  Sketch sketch;
  sketch.add(LineFigure{}, Affine::from({3, 4}));
  CHECK_THROWS(sketch.add(LineFigure{.width = -1}));
  REQUIRE(sketch.items().size() == 1);
  CHECK(sketch.items()[0].transform.origin == Vec2{3, 4});

  const PolylineFigure longest{std::vector<Vec2>(most_polyline_points)};
  for (std::size_t i = 0; i < Sketch::most_points / most_polyline_points; ++i) sketch.add(longest);
  CHECK_THROWS_WITH(sketch.add(longest), mentions("in one frame"));
  sketch.clear();
  CHECK(sketch.empty());
  CHECK_NOTHROW(sketch.add(longest));
}

TEST_CASE("an effect's parameters keep their types and ranges") {
  Effect fog = Effect::builtin("fog");
  fog.set("density", 0.7);
  CHECK_THROWS_WITH(fog.set("density", 1.5), "density must be from 0 to 1, not 1.5");
  CHECK_THROWS_WITH(fog.set("density", std::nan("")), mentions("from 0 to 1"));
  CHECK_THROWS_WITH(fog.set("density", red), "density must be a number, not a colour");
  CHECK_THROWS_WITH(fog.set("densty", 0.1), mentions("density"));
  CHECK(std::get<double>(fog.get("density")) == 0.7);
  CHECK_THROWS_WITH(Effect::builtin("frog"), mentions("fog"));
  CHECK(fog.is_lit());
  CHECK_FALSE(Effect::builtin("vignette").is_lit());
}

TEST_CASE("a shader's uniforms are its parameters") {
  const std::string body = "\nvec4 effect(vec2 uv) { return vec4(0.0); }";
  const Effect effect = Effect::custom(
      "a.frag", "uniform highp float a, b; // uniform float c;\n/* uniform int d; */ uniform vec3 e;" + body);
  REQUIRE(effect.parameters().size() == 3);
  CHECK(std::get<double>(effect.get("b")) == 0);
  CHECK(std::get<Color>(effect.get("e")) == white);
  CHECK_THROWS_WITH(Effect::custom("a.frag", "\nuniform int n;" + body), mentions("a.frag:2: a uniform must be"));
  CHECK_THROWS_WITH(Effect::custom("a.frag", "uniform float time;" + body), mentions("has time already"));
  CHECK_THROWS_WITH(Effect::custom("a.frag", "uniform float n = 1.0;" + body), mentions("from the game"));
  CHECK_THROWS_WITH(Effect::custom("a.frag", "void main() {}"), mentions("must define"));
}

TEST_CASE("a light fades with distance and towards the edge of its beam") {
  CHECK(falloff(0) == 1);
  CHECK(falloff(0.5) == 0.375);
  CHECK(falloff(1) == 0);
  const Light torch{.position = {10, 10}, .radius = 100, .intensity = 2, .cone = 90, .direction = 90};
  const auto level_at = [&](double degrees) { return light_level(torch, torch.position + rotated({50, 0}, degrees)); };
  CHECK(level_at(90) == Approx(0.75));
  CHECK(level_at(115) == Approx(0.75));
  CHECK(level_at(127) == Approx(0.36).margin(0.05));
  CHECK(level_at(136) == 0);
}

TEST_CASE("only sides that face a light with shadows hide a point") {
  const std::vector<Segment> box = sides_of({10, -5, 10, 10});
  CHECK(in_shadow({.shadows = true}, box, {30, 0}));
  CHECK_FALSE(in_shadow({.shadows = true}, box, {30, 16}));
  CHECK_FALSE(in_shadow({.shadows = true}, box, {9, 0}));
  CHECK_FALSE(in_shadow({.position = {15, 0}, .shadows = true}, box, {30, 0}));
  CHECK_FALSE(in_shadow({}, box, {30, 0}));
}

TEST_CASE("a file and an area each have one id") {
  const ScratchFolder folder;
  Image(8, 4, red).save(folder.path() / "hero.png");
  Pictures pictures;
  const PictureId hero = pictures.load(folder.path() / "hero.png");
  CHECK(pictures.load(folder.path() / "hero.png") == hero);
  CHECK(pictures.region(hero, {0, 0, 8, 4}) == pictures.whole(hero));
  CHECK(pictures.region_size(pictures.region(hero, {4, 0, 4, 2})) == Vec2{4, 2});
  CHECK_THROWS_WITH(pictures.region(hero, {5, 0, 4, 2}), mentions("hero.png, which is 8x4"));
}

TEST_CASE("revisions follow the picture that changed, and a released one is gone") {
  Pictures pictures;
  const PictureId edited = pictures.add(Image(2, 2));
  const RegionId changing = pictures.whole(edited);
  const RegionId steady = pictures.whole(pictures.add(Image(2, 2)));
  const auto before = std::pair(pictures.revision(changing), pictures.revision(steady));
  pictures.edit(edited).set({0, 0}, red);
  CHECK(pictures.revision(changing) != before.first);
  CHECK(pictures.revision(steady) == before.second);

  pictures.release(edited);
  pictures.release(edited);
  CHECK(pictures.revision(changing) == 0);
  CHECK(pictures.region_size(changing) == Vec2{});
  CHECK_THROWS_WITH(pictures.image(edited), mentions("was released"));
}
