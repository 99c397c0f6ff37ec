#include "tests/engine/physics/scenery.hpp"

using namespace wisp;
using enum BodyType;

TEST_CASE("a bounce begins and ends one touch, with the velocity before the impact") {
  Physics physics;
  physics.add(listening(box(fixed, {16, 100})), wall, {108, 0});
  const BodyId body = physics.add({.shape = CircleShape{5}, .bounce = 1, .listening = true}, hero, {});
  const double speed = GENERATE(50.0, 1000.0);
  physics.set_velocity(body, {speed, 0});
  run(physics, 150);
  const auto touches = physics.take_touches();
  REQUIRE(touches.size() == 4);
  CHECK((touches[0].began && touches[1].began && !touches[2].began && !touches[3].began));
  CHECK((touches[0].self == wall && touches[0].other == hero && touches[1].self == hero));
  CHECK(touches[0].normal == Vec2{1, 0});
  CHECK(touches[1].normal == Vec2{-1, 0});
  CHECK(touches[1].point.x == about(100, 0.5));
  CHECK(touches[1].velocity == Vec2{speed, 0});
  CHECK(touches[0].other_velocity == Vec2{speed, 0});
}

TEST_CASE("a sensor notices every kind of thing, whichever of the two listens") {
  Physics physics;
  const bool sensor_listens = GENERATE(true, false);
  const auto type = GENERATE(as<std::optional<BodyType>>{}, fixed, dynamic, kinematic, sensor, std::nullopt);
  const double speed = GENERATE(60.0, 20'000.0);
  CAPTURE(sensor_listens, type.has_value(), speed);
  if (type) physics.add({.type = *type, .listening = !sensor_listens}, wall, {88, 8});
  if (!type) physics.add_tiles({}, tile_size, wall, {.listening = !sensor_listens}).set({5, 0}, full_tile);
  const BodyId body = physics.add({.type = sensor, .shape = CircleShape{2}, .listening = sensor_listens}, hero, {0, 8});
  physics.set_velocity(body, {speed, 0});
  run(physics, 120);
  CHECK(physics.position(body).x == about(speed * 2));
  const auto touches = physics.take_touches();
  REQUIRE(touches.size() == 2);
  CHECK((touches[0].began && !touches[1].began));
  CHECK(touches[0].normal == Vec2{sensor_listens ? -1.0 : 1.0, 0});
  CHECK(touches[0].point.x == about(80));
}

TEST_CASE("a bullet's touches come in the order of impact") {
  Physics physics;
  physics.add(box(fixed, {1, 50}), wall, {90, 0});
  physics.add(ball(sensor, 2), coin, {30, 0});
  physics.add(ball(dynamic, 2), crate, {60, 0});
  const BodyId bullet = physics.add(listening(ball(sensor, 1)), hero, {});
  physics.set_velocity(bullet, {6000, 0});
  physics.step();
  CHECK(news(physics) == "+4+5+3");
  physics.set_velocity(bullet, {});
  physics.step();
  CHECK(news(physics) == "-3-4-5");
}

TEST_CASE("a bullet does not hit the one that it follows") {
  Physics physics;
  for (const double x : {0, 10}) physics.set_velocity(physics.add(listening(ball(sensor, 2)), x + 1, {x, 0}), {900, 0});
  run(physics, 10);
  CHECK(news(physics).empty());
}

TEST_CASE("a thin sensor is tripped by speed and by move, but not by a teleport") {
  Physics physics;
  physics.add(listening(box(sensor, {1, 50})), coin, {30, 0});
  const BodyId body = physics.add(ball(dynamic, 2), hero, {});
  physics.set_position(body, {60, 0});
  physics.step();
  CHECK(news(physics).empty());
  physics.move(body, {-60, 0});
  run(physics, 2);
  CHECK(news(physics) == "+2-2");
  physics.set_velocity(body, {3000, 0});
  run(physics, 2);
  CHECK(news(physics) == "+2-2");
}

TEST_CASE("a sensor deep in tiles touches them until they are dug out") {
  Physics physics;
  SolidTiles& tiles = add_block(physics, {0, 0, 9, 9});
  physics.add(listening(box(sensor)), hero, {72, 72});
  run(physics, 5);
  CHECK(news(physics) == "+1");
  fill(tiles, {3, 3, 3, 3}, no_tile);
  physics.step();
  CHECK(news(physics) == "-1");
}

TEST_CASE("a sensor that only borders on something does not touch it") {
  Physics physics;
  add_block(physics, {-20, 0, 40, 1});
  physics.set_velocity(physics.add(listening(box(sensor)), hero, {-100, -8}), {200, 0});
  run(physics, 60);
  CHECK(news(physics).empty());
}

TEST_CASE("walking into a wall is one touch, however long it lasts") {
  Physics physics;
  add_block(physics, {1, -20, 1, 40});
  const BodyId body = physics.add(listening(box(GENERATE(kinematic, sensor, dynamic))), hero, {0, -20});
  for (int tick = 0; tick < 60; ++tick) {
    if (tick % 20 < 15) physics.move(body, {1.5, 1});
    physics.step();
  }
  const auto touches = physics.take_touches();
  REQUIRE(touches.size() == 1);
  CHECK(touches[0].normal == Vec2{-1, 0});
  physics.move(body, {-2, 0});
  physics.step();
  CHECK(news(physics) == "-1");
}

TEST_CASE("a kinematic body touches the obstacles that it drives through") {
  Physics physics;
  add_block(physics, {2, 0, 1, 1});
  physics.add(box(fixed), wall, {100, 8});
  physics.add(box(kinematic), lift, {160, 8});
  physics.set_velocity(physics.add(listening(box(kinematic)), hero, {0, 8}), {100, 0});
  run(physics, 120);
  CHECK(news(physics) == "+1-1+3-3+6-6");
}

TEST_CASE("a touch outlasts sleep and edits to the tiles nearby") {
  Physics physics(side_gravity);
  SolidTiles& tiles = add_block(physics, {0, 0, 9, 1});
  physics.add(listening(box(dynamic)), hero, {24, -10});
  physics.add(box(sensor), coin, {24, -10});
  run(physics, 300);
  CHECK(news(physics) == "+4+1");
  tiles.set({8, 0}, no_tile);
  run(physics, 300);
  CHECK(news(physics).empty());
  physics.remove_tiles(tiles);
  CHECK(news(physics) == "-1");
}

TEST_CASE("listening can start and stop in the middle of a touch") {
  Physics physics;
  physics.add(box(sensor), coin, {});
  const BodyId body = physics.add(box(dynamic), hero, {});
  run(physics, 60);
  physics.set_listening(body, true);
  physics.step();
  CHECK(news(physics) == "+4");
  physics.set_enabled(body, false);
  CHECK(news(physics) == "-4");
  physics.set_enabled(body, true);
  physics.step();
  CHECK(news(physics) == "+4");
  physics.set_listening(body, false);
  physics.step();
  CHECK(news(physics).empty());
}

TEST_CASE("on a collision both bodies can be removed and a third added") {
  Physics physics;
  const BodyId first = physics.add(listening(box(dynamic)), hero, {});
  const BodyId second = physics.add(box(dynamic), crate, {10, 0});
  physics.step();
  REQUIRE(news(physics) == "+5");
  physics.remove(second);
  CHECK(news(physics) == "-5");
  physics.remove(first);
  const BodyId third = physics.add(listening(box(dynamic)), coin, {5, 0});
  run(physics, 2);
  CHECK(news(physics).empty());
  CHECK((physics.contains(third) && !physics.contains(first) && physics.body_count() == 1));
  CHECK_THROWS_WITH(physics.position(first), mentions("removed"));
}
