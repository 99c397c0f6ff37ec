#include "tests/engine/render/studio.hpp"

using namespace wisp;

namespace {

class EffectStudio : public Studio {
public:
  Image drawn(const Effect& effect, Vec2 camera = {}, double time = 0) {
    return shoot({.canvas = {480, 270}}, [&] {
      renderer.effect(effect, {0, 0, 480, 270}, Affine::from(-camera), time);
    });
  }
};

} // namespace

TEST_CASE_METHOD(EffectStudio, "weather stays in place in the world, however far from its origin") {
  Effect effect = Effect::builtin(GENERATE("fog", "clouds"));
  effect.set("color", white);
  const Vec2 camera = GENERATE(Vec2{}, Vec2{1e9, -3e8});
  const Image before = drawn(effect, camera);
  const Image after = drawn(effect, camera + Vec2{100, 50});
  CHECK(largest_difference(before.crop({100, 50, 380, 220}), after.crop({0, 0, 380, 220})) <= 10);
  CHECK(largest_difference(before, after) > 50);
}

TEST_CASE_METHOD(EffectStudio, "fog has thick and thin parts, and drifts gently at its speed") {
  Effect fog = Effect::builtin("fog");
  const Image image = drawn(fog);
  keep(image, "fog");
  keep(drawn(fog, {}, 4), "fog_later");
  const auto [thinnest, thickest] = std::ranges::minmax(image.pixels(), {}, &Color::r);
  CHECK(thinnest.r < 20);
  CHECK(thickest.r > 70);
  CHECK(largest_difference(image, drawn(fog, {}, 1.0 / 60)) <= 5);
  CHECK(largest_difference(image, drawn(fog, {}, 4)) > 40);

  fog.set("speed", 0.0);
  CHECK(drawn(fog, {}, 4) == image);
  fog.set("density", 0.9);
  CHECK(coverage(drawn(fog)) > 1.5 * coverage(image));
  fog.set("density", 0.0);
  CHECK(coverage(drawn(fog)) == 0);
}

TEST_CASE_METHOD(EffectStudio, "clouds cover from nothing to everything") {
  Effect clouds = Effect::builtin("clouds");
  clouds.set("color", white);
  clouds.set("scale", 0.25);
  const auto covered = [&](double cover) {
    clouds.set("cover", cover);
    return coverage(drawn(clouds)) / (480 * 270);
  };
  CHECK(covered(0) == 0);
  CHECK(covered(1) == 1);
  CHECK(covered(0.25) == Approx(0.2).margin(0.15));
  CHECK(covered(0.5) == Approx(0.5).margin(0.15));
  keep(drawn(clouds), "clouds");
}

TEST_CASE_METHOD(EffectStudio, "a vignette leaves the middle alone") {
  Effect vignette = Effect::builtin("vignette");
  vignette.set("color", red);
  const Image image = drawn(vignette);
  CHECK(image.at({240, 135}) == black);
  CHECK(image.at({0, 0}).r == Approx(0.6 * 255).margin(2));
}

TEST_CASE_METHOD(Studio, "a game's shader reads the screen within its area") {
  const Effect mirror =
      Effect::custom("mirror.frag", "vec4 effect(vec2 uv) { return screen(vec2(1.0 - uv.x, uv.y)); }");
  const RegionId picture = add(image_of({"WRGW", "WBRW", "GWBW"}));
  const Image image = shoot({.canvas = {4, 3}, .window = {4, 5}, .pixel_perfect = GENERATE(false, true)}, [&] {
    renderer.sprite(picture, Affine::from({2, 1.5}));
    renderer.effect(mirror, {1, -1, 2, 3}, {}, 0);
  });
  CHECK(rows_of(image) == Rows{"....", "WGRW", "WRBW", "GWBW", "...."});
}

TEST_CASE_METHOD(Studio, "a game's shader gets its parameters, the time, the resolution and the world") {
  Effect probe = Effect::custom("probe.frag", R"(
    uniform float gain; uniform vec2 shift; uniform vec3 dye; uniform vec4 glaze; uniform float unused;
    vec4 effect(vec2 uv) {
      if (uv.x < 0.25) return vec4(dye * gain, 1.0);
      if (uv.x < 0.5) return glaze;
      if (uv.x < 0.75) return vec4(vec3(resolution, time) / 255.0, 1.0);
      return vec4((world + shift) / 255.0, 0.0, 1.0);
    })");
  probe.set("gain", 0.5);
  probe.set("shift", Vec2{0, 30});
  probe.set("dye", Color{200, 100, 50});
  probe.set("glaze", red.faded(0.2));
  const Image image = shoot({.canvas = {4, 1}, .background = blue}, [&] {
    renderer.effect(probe, {0, 0, 4, 1}, Affine::from({-50, 0}, 0, {0.5, 0.5}), 9);
  });
  const std::vector<Color> expected{{100, 50, 25}, {51, 0, 204}, {4, 1, 9}, {107, 31, 0}};
  CHECK(std::vector(image.pixels().begin(), image.pixels().end()) == expected);
}

TEST_CASE_METHOD(EffectStudio, "a mistake in a game's shader is reported with its file and line") {
  const Effect broken = Effect::custom("water.frag", "// Ripples.\nvec4 effect(vec2 uv) {\n  return ripple;\n}\n");
  CHECK_THROWS_WITH(drawn(broken), mentions("water.frag:3: ") && mentions("ripple"));
  const Effect misdeclared = Effect::custom("water.frag", "vec4 effect(float x) { return vec4(x); }");
  CHECK_THROWS_WITH(drawn(misdeclared), mentions("water.frag:1: ") && mentions("effect"));
  CHECK(drawn(Effect::custom("water.frag", "vec4 effect(vec2 uv) { return vec4(1.0); }")).at({0, 0}) == white);
}
