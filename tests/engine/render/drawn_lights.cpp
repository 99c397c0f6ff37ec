#include "engine/core/random.hpp"
#include "tests/engine/render/studio.hpp"

using namespace wisp;

namespace {

constexpr Cell canvas{128, 96};
constexpr Rect everywhere{0, 0, canvas.x, canvas.y};

Vec2 center_of(Cell pixel) { return to_vec2(pixel) + Vec2{0.5, 0.5}; }

std::vector<Segment> outline_of(const std::vector<Vec2>& corners) {
  std::vector<Segment> sides(corners.size());
  for (std::size_t i = 0; i < corners.size(); ++i) sides[i] = {corners[i], corners[(i + 1) % corners.size()]};
  return sides;
}

std::vector<Segment> joined(std::vector<Segment> sides, const std::vector<Segment>& more) {
  sides.insert(sides.end(), more.begin(), more.end());
  return sides;
}

class LitStudio : public Studio {
public:
  /// A white floor under one light.
  Image lit(const Light& light, const std::vector<Segment>& sides = {}, double penetration = 12) {
    const SceneLight source{light, sides};
    return shoot({.canvas = canvas, .pixel_perfect = pixel_perfect, .background = white}, [&] {
      renderer.light({.lights = {&source, 1}, .area = everywhere, .penetration = penetration});
    });
  }

  bool pixel_perfect = true;
};

Image predicted(const Light& light, const std::vector<Segment>& sides = {}) {
  Image image(canvas.x, canvas.y, black);
  for (int i = 0; i < canvas.x * canvas.y; ++i) {
    const Cell pixel{i % canvas.x, i / canvas.x};
    if (in_shadow(light, sides, center_of(pixel))) continue;
    const auto level =
        static_cast<std::uint8_t>(std::lround(255 * std::min(light_level(light, center_of(pixel)), 1.0)));
    image.set(pixel, Color{level, level, level} * light.color);
  }
  return image;
}

int pixels_unlike(const Image& a, const Image& b) {
  int unlike = 0;
  for (std::size_t i = 0; i < a.pixels().size(); ++i) unlike += std::abs(a.pixels()[i].r - b.pixels()[i].r) > 3 ? 1 : 0;
  return unlike;
}

} // namespace

TEST_CASE_METHOD(LitStudio, "the picture's light is the one that rules compute") {
  const Light lamp{.position = {60, 40}, .radius = 50, .color = {255, 128, 0}, .intensity = 0.9};
  const Light torch{.position = {20, 20}, .radius = 110, .cone = 70, .direction = 30};
  CHECK(largest_difference(lit(lamp), predicted(lamp)) <= 2);
  CHECK(largest_difference(lit(torch), predicted(torch)) <= 2);
  pixel_perfect = false;
  CHECK(largest_difference(lit(lamp), predicted(lamp)) <= 3);
}

TEST_CASE_METHOD(LitStudio, "ambient and lights add up to the greatest brightness, within the area and the camera") {
  const SceneLight source{{.position = {1000, 0}, .radius = 4000, .color = red, .intensity = 0.5}};
  const std::vector<SceneLight> lights(GENERATE(1, 9), source);
  const Image image = shoot({.canvas = canvas, .background = {100, 100, 100}}, [&] {
    renderer.light({{51, 102, 255}, lights, Affine::from({-1990, 10}, 0, {2, 2}), {0, 0, 64, 48}});
    renderer.draw(RectFigure{.rect = {70, 70, 1, 1}}, {}, green);
  });
  CHECK(image.at({10, 10}).r == Approx(lights.size() == 1 ? 70 : 100 * max_brightness).margin(1));
  CHECK(image.at({10, 10}).g == 40);
  CHECK(image.at({10, 10}).b == 100);
  CHECK(image.at({70, 70}) == green);
  CHECK(count(image, {100, 100, 100}) == 128 * 96 - 64 * 48 - 1);
}

TEST_CASE_METHOD(LitStudio, "shadows are exact among solids that overlap") {
  Random random(GENERATE(1, 2, 3, 4, 5));
  std::vector<Segment> sides;
  for (int i = 0; i < 25; ++i) {
    const Affine place = Affine::from(everywhere.size() * Vec2{random.unit(), random.unit()}, random.unit() * 90);
    for (const Segment& side : sides_of({0, 0, 14, 3})) sides.push_back({place(side.from), place(side.to)});
  }
  const Light light{.position = {64.2, 47.9}, .radius = 120, .shadows = true};
  const Image image = lit(light, sides, 0);
  CHECK(count(image, black) > 2000);
  CHECK(pixels_unlike(image, predicted(light, sides)) <= 8); // a shadow's edge may pass through a pixel's centre
}

TEST_CASE_METHOD(LitStudio, "light sinks into a wall by the penetration, however it grazes it") {
  const Light light{.position = {10, 30}, .radius = 300, .shadows = true};
  const Image image = lit(light, sides_of({-50, 40, 300, 40}), 12);
  CHECK(largest_difference(image.crop({0, 0, 128, 52}), predicted(light).crop({0, 0, 128, 52})) <= 2);
  CHECK(inked_area(image) == Area{0, 0, 128, 52});
}

TEST_CASE_METHOD(LitStudio, "light never comes out of a wall's far side") {
  const Light light{.position = {38, 30}, .radius = 300, .shadows = true, .softness = GENERATE(0.0, 10.0)};
  const auto thin_corner = outline_of({{40, -50}, {44, -50}, {44, 44}, {-50, 44}, {-50, 40}, {40, 40}});
  const Image image = lit(light, thin_corner);
  CHECK(inked_area(image) == Area{0, 0, 44, 44});
  CHECK(count(image, black) == 128 * 96 - 44 * 44);

  const Image diagonal = lit(light, joined(sides_of({40, -50, 16, 90}), sides_of({-50, 40, 90, 16})));
  CHECK(inked_area(diagonal.crop({40, 40, 88, 56})) == Area{});
}

TEST_CASE_METHOD(LitStudio, "a corner that is lit from two sides is lit once") {
  const Light light{.position = {20, 20}, .radius = 100, .shadows = true};
  const Image image = lit(light, sides_of({40, 40, 30, 30}));
  CHECK(image.at({45, 45}).r == Approx(predicted(light).at({45, 45}).r).margin(2));
  CHECK(image.at({60, 60}) == black);
}

TEST_CASE_METHOD(LitStudio, "a light shines out of a solid that holds it, and through any unless it has shadows") {
  Light light{.position = {64, 48}, .radius = 60, .shadows = true};
  CHECK(largest_difference(lit(light, sides_of({60, 44, 8, 8})), predicted(light)) <= 2);
  light.shadows = false;
  CHECK(largest_difference(lit(light, sides_of({80, 0, 8, 90})), predicted(light)) <= 2);
}

TEST_CASE_METHOD(LitStudio, "softness fades a shadow's edge and changes nothing in the open") {
  Light light{.position = {10, 48}, .radius = 500, .shadows = true};
  const auto half_lit_rows = [&](const Image& image) {
    int rows = 0;
    for (int y = 0; y < canvas.y; ++y) rows += image.at({100, y}).r > 10 && image.at({100, y}).r < 190 ? 1 : 0;
    return rows;
  };
  const auto wall = sides_of({40, 48, 4, 100});
  const Image sharp = lit(light, wall);
  light.softness = 6;
  const Image soft = lit(light, wall);
  CHECK(half_lit_rows(sharp) == 0);
  CHECK(half_lit_rows(soft) == Approx(17).margin(5));
  CHECK(largest_difference(soft.crop({0, 0, 128, 30}), sharp.crop({0, 0, 128, 30})) <= 2);
  CHECK(soft.at({100, 80}) == black);
}

TEST_CASE_METHOD(LitStudio, "lights that make no sense add nothing") {
  const double nonsense = std::nan("");
  for (const Light& light : {Light{.radius = 0}, Light{.radius = nonsense}, Light{.position = {nonsense, 0}},
                             Light{.intensity = -1}, Light{.cone = 0}}) {
    CHECK(inked_area(lit(light)) == Area{});
  }
}

TEST_CASE_METHOD(Studio, "a torch in fog lights only the room that it is in") {
  const bool pixel_perfect = GENERATE(true, false);
  const std::vector<Rect> walls{{96, 32, 288, 24},  {96, 56, 24, 96},   {96, 200, 288, 24}, {360, 56, 24, 60},
                                {360, 150, 24, 50}, {180, 100, 24, 24}, {280, 140, 24, 24}};
  std::vector<Segment> sides;
  for (const Rect& wall : walls) sides = joined(sides, sides_of(wall));
  const std::vector<SceneLight> lights{
      {{.position = {240, 128},
        .radius = 190,
        .color = {255, 200, 130},
        .intensity = 1.4,
        .shadows = true,
        .softness = 5},
       sides},
      {{.position = {20, 180}, .radius = 200, .color = {90, 160, 255}, .cone = 50, .shadows = true}, sides}};
  const Image image = shoot({{480, 270}, {960, 540}, pixel_perfect, {70, 78, 66}}, [&] {
    for (const Rect& wall : walls) renderer.draw(RectFigure{.rect = wall}, {}, {150, 130, 120});
    renderer.effect(Effect::builtin("fog"), {0, 0, 480, 270}, {}, 3);
    renderer.light({.ambient = {20, 20, 40}, .lights = lights, .area = {0, 0, 480, 270}});
  });
  keep(image, pixel_perfect ? "torch_pixel_perfect" : "torch_smooth");
  CHECK(image.at({480, 256}).r > 90);
  CHECK(image.at({480, 40}).r < 20);
}
