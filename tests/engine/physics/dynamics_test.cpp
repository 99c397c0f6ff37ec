#include "tests/engine/physics/scenery.hpp"

using namespace wisp;
using enum BodyType;

namespace {

/// A floor whose top is y = 0, from x = -80 to 880, made in one of several ways.
void add_floor(Physics& physics, std::string_view kind) {
  if (kind == "tiles") add_block(physics, {-5, 0, 60, 2});
  if (kind == "one-way tiles") add_block(physics, {-5, 0, 60, 1}, one_way_tile);
  ChainShape chain;
  for (int x = -80; x < 880; x += 16) {
    if (kind == "boxes") physics.add(box(fixed), wall, {x + 8.0, 8});
    chain.points.push_back(to_vec2({x, 0}));
  }
  if (kind == "chain") physics.add({.type = fixed, .shape = chain}, wall, {});
}

} // namespace

TEST_CASE("a box pushed along 50 floor tiles never snags or hops") {
  const std::string kind = GENERATE("tiles", "one-way tiles", "boxes", "chain");
  const double speed = GENERATE(37.0, 90.0, 400.0);
  CAPTURE(kind, speed);
  Physics physics(side_gravity);
  add_floor(physics, kind);
  const BodyId body = physics.add(listening(box(dynamic)), hero, {0, -20});
  run(physics, 60);
  CHECK(physics.take_touches().size() == 1);
  double slowest = speed;
  double wobble = 0;
  bool grounded = true;
  for (int tick = 0; tick < 2000 && physics.position(body).x < 800; ++tick) {
    physics.set_velocity(body, {speed, physics.velocity(body).y});
    physics.step();
    slowest = std::min(slowest, physics.velocity(body).x);
    wobble = std::max(wobble, std::abs(physics.position(body).y + 8));
    grounded = grounded && physics.grounded(body);
  }
  CHECK(physics.position(body).x >= 800);
  CHECK(slowest > speed - 5); // friction takes 4.5 a tick
  CHECK(wobble < 0.02);
  CHECK(grounded);
  CHECK(news(physics).empty());
}

TEST_CASE("boxes and balls rest at whole pixels, and fall asleep") {
  Physics physics(side_gravity);
  add_floor(physics, GENERATE("tiles", "boxes", "chain"));
  const BodyId lower = physics.add(box(dynamic), crate, {0, -100});
  const BodyId upper = physics.add(box(dynamic, {10, 14}), hero, {0, -130});
  const BodyId round = physics.add(ball(dynamic, 5), coin, {104, -50});
  run(physics, 180);
  CHECK(physics.position(lower).y == about(-8));
  CHECK(physics.position(upper).y == about(-23));
  CHECK(physics.position(round).y == about(-5));
  CHECK((physics.asleep(lower) && physics.grounded(upper)));
  CHECK(physics.moved().empty());
}

TEST_CASE("a 16 px box goes through a 16 px gap") {
  Physics physics(GENERATE(Vec2{}, side_gravity));
  if (GENERATE(true, false)) {
    fill(add_block(physics, {-5, 0, 60, 1}), {3, -2, 20, 1});
  } else {
    add_floor(physics, "boxes");
    physics.add(box(fixed, {320, 16}), wall, {208, -24});
  }
  const BodyId body = physics.add(box(dynamic), hero, {0, -8});
  for (int tick = 0; tick < 600; ++tick) {
    physics.set_velocity(body, {50, physics.velocity(body).y});
    physics.step();
  }
  CHECK(physics.position(body).x > 440);
}

TEST_CASE("a player pressing against a wall still falls, and is not grounded") {
  Physics physics(side_gravity);
  add_block(physics, {1, -5, 1, 60});
  const BodyId body = physics.add({.friction = 1}, hero, {8, 0});
  for (int tick = 0; tick < 30; ++tick) {
    physics.set_velocity(body, {300, physics.velocity(body).y});
    physics.step();
  }
  CHECK(physics.velocity(body).y == about(450));
  CHECK_FALSE(physics.grounded(body));
}

TEST_CASE("a jump leaves the ground in its first tick") {
  Physics physics(side_gravity);
  add_floor(physics, "tiles");
  const BodyId body = physics.add({.mass = 2}, hero, {0, -8});
  run(physics, 60);
  physics.apply_impulse(body, {0, -600});
  CHECK(physics.velocity(body) == Vec2{0, -300});
  physics.step();
  CHECK_FALSE(physics.grounded(body));
  REQUIRE(physics.moved().size() == 1);
  CHECK(physics.moved()[0].position.y == about(-8 - 285 / 60.0));
}

TEST_CASE("a one-way platform is solid only from above") {
  Physics physics(side_gravity);
  if (GENERATE(true, false)) {
    add_block(physics, {-2, 0, 4, 1}, one_way_tile);
  } else {
    physics.add({.type = fixed, .shape = BoxShape{{64, 8}}, .one_way = true}, map, {0, 4});
  }
  const BodyId body = physics.add(listening(box(dynamic)), hero, {0, 30});
  SECTION("a high jump lands on it") {
    physics.set_velocity(body, {0, -400});
    run(physics, 25);
    CHECK(news(physics).empty());
    run(physics, 60);
    CHECK(physics.position(body).y == about(-8));
    CHECK(news(physics) == "+1");
  }
  SECTION("a jump that falls short drops back") {
    physics.set_velocity(body, {0, -255});
    run(physics, 60);
    CHECK(physics.position(body).y > 100);
    CHECK(news(physics).empty());
  }
}

TEST_CASE("a fast body does not pass through a thin wall") {
  Physics physics;
  BodyOptions bullet = ball(dynamic, 1);
  SECTION("of tiles") { add_block(physics, {100, -2, 1, 4}); }
  SECTION("that is static") { physics.add(box(fixed, {1, 100}), wall, {1600.5, 0}); }
  SECTION("that is dynamic") {
    physics.add({.shape = BoxShape{{2, 100}}, .mass = 1e6}, wall, {1601, 0});
    bullet.fast = true;
  }
  const BodyId body = physics.add(bullet, hero, {3, 5});
  physics.set_velocity(body, {3500, 0});
  run(physics, 60);
  CHECK(physics.position(body).x == about(1599, 0.2));
}

TEST_CASE("without gravity even a slow ball bounces") {
  Physics physics;
  physics.add(box(fixed), wall, {20, 0});
  const BodyId body = physics.add({.shape = CircleShape{4}, .bounce = 1}, hero, {});
  physics.set_velocity(body, {10, 0});
  run(physics, 90);
  CHECK(physics.velocity(body).x == about(-10));
}

TEST_CASE("forces, damping, gravity and ground friction act alike on every body that moves") {
  Physics physics(side_gravity);
  const BodyType type = GENERATE(dynamic, kinematic, sensor);
  const BodyId body = physics.add({.type = type, .mass = 4, .gravity = 0}, hero, {});
  physics.apply_force(body, {2400, 0});
  run(physics, 2);
  CHECK(physics.velocity(body).x == about(10));
  physics.set_velocity(body, {100, 0});
  SECTION("ground friction") {
    physics.set_ground_friction(body, 0.1);
    run(physics, 60);
    CHECK(physics.velocity(body).x == about(100 - standard_gravity / 10));
    run(physics, 200);
    CHECK(physics.velocity(body) == Vec2{});
  }
  SECTION("damping") {
    physics.set_damping(body, 1);
    run(physics, 60);
    CHECK(physics.velocity(body).x == about(100 / std::numbers::e, 0.5));
  }
  SECTION("gravity") {
    physics.set_gravity_scale(body, 0.5);
    run(physics, 60);
    CHECK(physics.velocity(body).y == about(450));
  }
}

TEST_CASE("a body spins around its centre of mass, and only if it may") {
  Physics physics;
  const BodyId free = physics.add({.shape = CircleShape{10}, .center = {20, 0}, .rotate = true}, hero, {});
  const BodyId upright = physics.add({}, crate, {0, 200});
  physics.apply_torque(free, 50 * std::numbers::pi * 60);
  physics.apply_impulse(upright, {10, 0}, Vec2{0, 190});
  run(physics, 60);
  CHECK(physics.rotation(free) == about(180));
  CHECK(physics.position(free).x == about(40));
  CHECK(physics.rotation(upright) == 0);
}

TEST_CASE("a ball settles inside a concave polygon") {
  Physics physics(side_gravity);
  const PolygonShape cup{{{-30, 0}, {-30, 50}, {30, 50}, {30, 0}, {20, 0}, {20, 40}, {-20, 40}, {-20, 0}}};
  physics.add({.type = fixed, .shape = cup}, wall, {});
  const BodyId body = physics.add(ball(dynamic, 5), hero, {3, -20});
  run(physics, 90);
  CHECK(physics.position(body).y == about(35));
}

TEST_CASE("a sleeper falls when its floor goes") {
  Physics physics(side_gravity);
  SolidTiles& tiles = add_block(physics, {0, 0, 1, 1});
  const BodyId on_tile = physics.add(box(dynamic), hero, {8, -8});
  const BodyId ledge = physics.add(box(fixed), wall, {100, 8});
  const BodyId on_ledge = physics.add(box(dynamic), crate, {100, -8});
  run(physics, 400);
  REQUIRE((physics.asleep(on_tile) && physics.asleep(on_ledge) && physics.grounded(on_tile)));
  SECTION("is edited or moved") {
    tiles.set({0, 0}, no_tile);
    physics.set_position(ledge, {300, 8});
  }
  SECTION("is removed") {
    physics.remove_tiles(tiles);
    physics.remove(ledge);
  }
  SECTION("is filtered out or disabled") {
    physics.set_filter(on_tile, {.ignore = {map}});
    physics.set_enabled(ledge, false);
  }
  run(physics, 30);
  CHECK(physics.position(on_tile).y > 90);
  CHECK(physics.position(on_ledge).y > 90);
}

TEST_CASE("all 64 layers filter, in both directions") {
  constexpr std::uint64_t last_layer = std::uint64_t{1} << 63;
  Physics physics(side_gravity);
  physics.add({.type = fixed, .shape = BoxShape{{400, 16}}, .filter = {last_layer, 1}}, wall, {0, 8});
  const BodyId lands = physics.add({.filter = {1, last_layer}}, hero, {0, -10});
  const BodyId misses = physics.add({.filter = {1, ~last_layer}}, crate, {50, -10});
  const BodyId missed = physics.add({.filter = {2, all_layers}}, coin, {100, -10});
  run(physics, 30);
  CHECK(physics.position(lands).y == about(-8));
  CHECK(physics.position(misses).y > 90);
  CHECK(physics.position(missed).y > 90);
}

TEST_CASE("a box walks from a floor up a ramp") {
  Physics physics(side_gravity);
  SolidTiles& tiles = add_block(physics, {-5, 0, 20, 1});
  if (GENERATE(true, false)) {
    physics.add({.type = fixed, .shape = PolygonShape{{{0, 0}, {96, -96}, {96, 0}}}}, wall, {});
  } else {
    const TileShape slope = tiles.add_shape({{0, 16}, {16, 0}, {16, 16}});
    for (int x = 0; x < 6; ++x) {
      fill(tiles, {x, -x, 1, x});
      tiles.set({x, -x - 1}, slope);
    }
  }
  const BodyId body = physics.add(box(dynamic), hero, {-20, -8});
  const double speed = GENERATE(55.0, 120.0);
  for (int tick = 0; tick < 600 && physics.position(body).x < 60; ++tick) {
    physics.set_velocity(body, {speed, physics.velocity(body).y});
    physics.step();
  }
  CHECK(physics.position(body).y == about(-77, 1.5));
  CHECK(physics.grounded(body));
}
