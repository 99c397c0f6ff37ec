#include "tests/engine/physics/scenery.hpp"

using namespace wisp;
using enum BodyType;

namespace {

/// Tumbles a heap into a pit at `place`, and returns where everything is and all that touched.
std::pair<std::vector<Vec2>, std::string> tumble(Vec2 place, bool with_queries) {
  Physics physics(side_gravity);
  fill(physics.add_tiles(place, tile_size, map), {-20, 0, 40, 2});
  std::vector<BodyId> bodies;
  for (int i = 0; i < 30; ++i) {
    BodyOptions options = listening(i % 2 == 0 ? box(dynamic) : ball(dynamic, 7));
    options.rotate = true;
    bodies.push_back(physics.add(options, 10 + i, place + to_vec2({i % 3 * 7, -20 - i * 18})));
  }
  physics.set_focus(place);
  for (int tick = 0; tick < 200; ++tick) {
    physics.step();
    if (!with_queries) continue;
    physics.raycast(place - Vec2{900, 90}, place);
    physics.in_circle(place, 5000);
    physics.grounded(bodies[tick % bodies.size()]);
  }
  std::vector<Vec2> positions;
  positions.reserve(bodies.size());
  for (const BodyId body : bodies) positions.push_back(physics.position(body));
  return {positions, news(physics)};
}

} // namespace

TEST_CASE("the same calls give the same world to the last bit, whatever is asked in between") {
  const auto first = tumble({}, false);
  CHECK(first.second.size() > 300);
  CHECK(first == tumble({}, true));
}

TEST_CASE("a world far from the origin is as exact as one near it") {
  const Vec2 place = GENERATE(Vec2{1e6, -1e6}, Vec2{-1e10, 1e10});
  Physics physics(side_gravity);
  fill(physics.add_tiles(place, tile_size, map), {-20, 0, 40, 2});
  physics.add(box(fixed), wall, place + Vec2{100, -8});
  physics.add(ball(sensor, 2), coin, place + Vec2{50, -8});
  const BodyId body = physics.add(listening(box(dynamic)), hero, place + Vec2{0, -30});
  CHECK(physics.at_point(place + Vec2{51, -8}) == Owners{coin});
  CHECK(physics.raycast(place + Vec2{0, -8}, place + Vec2{200, -8})->point == place + Vec2{92, -8});

  physics.set_focus(place);
  for (int tick = 0; tick < 200; ++tick) {
    physics.set_velocity(body, {40, physics.velocity(body).y});
    physics.step();
  }
  CHECK(distance(physics.position(body) - place, {84, -8}) < 0.02);
  CHECK(news(physics) == "+1+4-4+3");
}

TEST_CASE("a long run keeps its footing as the origin follows it") {
  Physics physics(side_gravity);
  add_block(physics, {-1, 0, 4000, 1});
  const BodyId body = physics.add({.friction = 0, .listening = true}, hero, {0, -8});
  physics.set_velocity(body, {1800, 0});
  for (int tick = 0; tick < 2000; ++tick) {
    physics.set_focus(physics.position(body));
    physics.step();
  }
  CHECK(physics.position(body).x == about(60'000, 0.5));
  CHECK(physics.position(body).y == about(-8));
  CHECK(news(physics) == "+1");
}

TEST_CASE("what sleeps is undisturbed by the focus going away and coming back") {
  Physics physics(side_gravity);
  add_block(physics, {0, 0, 4, 1});
  const BodyId body = physics.add(box(dynamic), hero, {20.3, -8});
  run(physics, 60);
  const Vec2 rest = physics.position(body);
  for (const double x : {1e11, 0.0}) {
    physics.set_focus({x, x});
    run(physics, 5);
  }
  CHECK(physics.position(body) == rest);
  CHECK(physics.grounded(body));
}
