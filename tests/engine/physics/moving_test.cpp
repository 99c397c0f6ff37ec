#include "engine/core/random.hpp"
#include "tests/engine/physics/scenery.hpp"

using namespace wisp;
using enum BodyType;

TEST_CASE("move stops exactly at a wall and slides along it") {
  Physics physics;
  if (GENERATE(true, false)) {
    add_block(physics, {5, -20, 1, 60});
  } else {
    for (int y = -20; y < 40; ++y) physics.add(box(fixed), map, {88, y * 16 + 8.0});
  }
  const BodyType type = GENERATE(kinematic, sensor, dynamic);
  const BodyId body = physics.add(GENERATE(true, false) ? box(type) : ball(type, 8), hero, {});
  CHECK(physics.move(body, {10.1, 0}) == Vec2{10.1, 0});
  CHECK(physics.move(body, {5000, 0}) == Vec2{72, 0});
  for (int i = 0; i < 40; ++i) physics.move(body, {0.05, 0});
  CHECK(physics.position(body) == Vec2{72, 0});
  for (int i = 0; i < 400; ++i) physics.move(body, {1.25, 1.25});
  CHECK(physics.position(body) == Vec2{72, 500});
  CHECK(physics.move(body, {-2, 0}) == Vec2{70, 500});
}

TEST_CASE("move fits a corridor of its own width and stops in a corner") {
  Physics physics;
  fill(add_block(physics, {0, 0, 40, 3}), {0, 1, 39, 1}, no_tile);
  const BodyId body = physics.add(box(kinematic), hero, {-20, 24});
  CHECK(physics.move(body, {100, 0}) == Vec2{80, 24});
  CHECK(physics.move(body, {1000, 300}) == Vec2{616, 24});
}

TEST_CASE("move climbs a slope") {
  Physics physics;
  physics.add({.type = fixed, .shape = PolygonShape{{{0, 0}, {100, -100}, {100, 0}}}}, wall, {});
  const BodyId body = physics.add(box(kinematic), hero, {-18, -8});
  const Vec2 end = physics.move(body, {50, 0});
  CHECK(end.x == about(12, 0.2));
  CHECK(end.y == about(-28, 0.2));
  CHECK(physics.grounded(body));
}

TEST_CASE("a mover that starts in a wall can leave or slide, but not go deeper") {
  Physics physics;
  if (GENERATE(true, false)) {
    add_block(physics, {0, -20, 2, 40});
  } else {
    physics.add(box(fixed, {32, 640}), wall, {16, 0});
  }
  const BodyId body = physics.add(box(kinematic), hero, {-6, -50});
  CHECK(physics.move(body, {50, 100}) == Vec2{-6, 50});
  CHECK(physics.move(body, {-1, 0}) == Vec2{-7, 50});
  CHECK(physics.move(body, {-10, 0}) == Vec2{-17, 50});
}

TEST_CASE("move passes sensors, dynamic bodies, other layers and the underside of one-way tiles") {
  Physics physics;
  add_block(physics, {-2, 0, 4, 1}, one_way_tile);
  physics.add(box(sensor), coin, {0, 40});
  physics.add(box(dynamic), crate, {0, 70});
  physics.add({.type = fixed, .filter = {.hits = 2}}, wall, {0, 100});
  const BodyId body = physics.add(box(sensor), hero, {0, 150});
  CHECK(physics.move(body, {0, -200}) == Vec2{0, -50});
  CHECK(physics.move(body, {0, 200}) == Vec2{0, -8});
}

TEST_CASE("a point stops just short of a wall") {
  Physics physics;
  add_block(physics, {5, -20, 1, 60});
  CHECK(physics.move_point({}, {200, 100}) == Vec2{79.75, 100});
  const Owners ignored{map};
  CHECK(physics.move_point({}, {200, 100}, {.ignore = ignored}) == Vec2{200, 100});
}

TEST_CASE("a box on the peak of a ramp does not sink into it") {
  Physics physics;
  SolidTiles& tiles = add_block(physics, {0, 0, 1, 1});
  tiles.set({0, 0}, tiles.add_shape({{0, 16}, {16, 0}, {16, 16}}));
  const BodyId body = physics.add(box(sensor, {10, 10}), hero, {15.5, -5});
  CHECK(physics.move(body, {-1.5, 1}) == Vec2{14, -5});
}

TEST_CASE("a random walk never ends inside a wall") {
  Physics physics;
  Random random(GENERATE(range(1, 41)));
  SolidTiles& tiles = add_block(physics, {-9, -9, 18, 18});
  const std::array shapes{full_tile, tiles.add_shape({{0, 16}, {16, 0}, {16, 16}}),
                          tiles.add_shape({{8, 2}, {14, 8}, {8, 14}, {2, 8}})};
  for (int y = -8; y < 8; ++y) {
    for (int x = -8; x < 8; ++x) tiles.set({x, y}, random.below(5) == 0 ? shapes[random.below(3)] : no_tile);
  }
  fill(tiles, {-1, -1, 2, 2}, no_tile);
  const bool round = GENERATE(true, false);
  const BodyId body = physics.add(round ? ball(sensor, 5) : box(sensor, {10, 10}), hero, {});
  const Owners ignored{hero};
  double walked = 0;
  for (int i = 0; i < 10'000; ++i) {
    const Vec2 from = physics.position(body);
    const double stride = random.unit() * (i % 2 == 0 ? 2 : 60);
    const Vec2 delta = rotated({stride, 0}, random.unit() * 360);
    const Vec2 to = physics.move(body, delta);
    walked += distance(from, to);
    const Owners found = round ? physics.in_circle(to, 4.7, {.ignore = ignored})
                               : physics.in_box(Rect::around(to, {9.2, 9.2}), {.ignore = ignored});
    if (!found.empty()) FAIL("move " << i << " ends in a wall");
  }
  CHECK(walked > 50'000);
}

TEST_CASE("a platform carries a stack, whose velocity is relative to it") {
  Physics physics(side_gravity);
  const BodyId platform = physics.add(box(kinematic, {64, 8}), lift, {0, 4});
  const BodyId lower = physics.add({.friction = 0}, crate, {0, -8});
  const BodyId upper = physics.add({.friction = 0}, hero, {0, -24});
  run(physics, 60);
  const Vec2 step = GENERATE(Vec2{2, 0}, Vec2{-1, 2}, Vec2{1, -1});
  const bool tweened = GENERATE(true, false);
  CAPTURE(step, tweened);
  bool grounded = true;
  for (int tick = 0; tick < 60; ++tick) {
    if (tweened) physics.set_position(platform, physics.position(platform) + step);
    if (!tweened) physics.set_velocity(platform, step * 60);
    physics.step();
    grounded = grounded && physics.grounded(upper);
  }
  CHECK(distance(physics.position(platform), Vec2{0, 4} + step * 60) < 1e-9);
  CHECK(distance(physics.position(lower), Vec2{0, -8} + step * 60) < 0.05);
  CHECK(distance(physics.position(upper), Vec2{0, -24} + step * 60) < 0.05);
  CHECK(physics.velocity(upper).x == about(0));
  CHECK(physics.moved().size() >= 2);
  CHECK(grounded);
}

TEST_CASE("a wall scrapes a rider off its platform") {
  Physics physics(side_gravity);
  add_block(physics, {2, -3, 1, 2});
  const BodyId platform = physics.add(box(kinematic, {400, 8}), lift, {0, 4});
  const BodyId rider = physics.add(box(dynamic, {16, 32}), hero, {0, -16});
  run(physics, 5);
  for (int tick = 1; tick <= 20; ++tick) {
    physics.set_position(platform, {tick * 5.0, 4});
    physics.step();
  }
  CHECK(physics.position(rider).x == about(24));
}

TEST_CASE("a platform that teleports, or is seen from above, takes nothing along") {
  const bool side = GENERATE(true, false);
  Physics physics(side ? side_gravity : Vec2{});
  const BodyId platform = physics.add(box(kinematic, {64, 8}), lift, {0, 4});
  const BodyId rider = physics.add(box(dynamic), hero, {0, -8});
  run(physics, 5);
  physics.set_position(platform, {side ? 500.0 : 5.0, 4});
  CHECK(physics.position(rider).x == 0);
}
