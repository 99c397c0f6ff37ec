#include "tests/engine/physics/scenery.hpp"

using namespace wisp;
using enum BodyType;

TEST_CASE("a ray finds the nearest true surface") {
  Physics physics;
  add_block(physics, {100, -2, 2, 4});
  physics.add(box(dynamic), hero, {});
  physics.add(box(sensor), coin, {30, 0});
  physics.add({.type = dynamic, .shape = CircleShape{5}, .filter = {.layers = 2}}, crate, {60, 0});
  physics.add(box(fixed, {40, 10}), wall, {100, 0}, 90);

  const auto hit = physics.raycast({}, {2000, 0});
  REQUIRE(hit);
  CHECK((hit->owner == crate && hit->point == Vec2{55, 0} && hit->normal == Vec2{-1, 0}));
  CHECK(physics.raycast({}, {2000, 0}, {.layers = 1})->point.x == about(95, 1e-9));
  const Owners ignored{crate, wall};
  CHECK(physics.raycast({}, {1e9, 0}, {.ignore = ignored})->point == Vec2{1600, 0});
  CHECK_FALSE(physics.raycast({}, {54, 0}));
  CHECK_FALSE(physics.raycast({60, 0}, {60, 0}));
  CHECK_FALSE(physics.raycast({1610, 0}, {2000, 0}));
}

TEST_CASE("a ray hits a chain from both sides, and one-way tiles from above") {
  Physics physics;
  add_block(physics, {0, 10, 2, 1}, one_way_tile);
  physics.add({.type = fixed, .shape = ChainShape{{{0, -10}, {0, 10}}}}, wall, {});
  CHECK(physics.raycast({-5, 0}, {5, 0})->normal == Vec2{-1, 0});
  CHECK(physics.raycast({5, 0}, {-5, 0})->normal == Vec2{1, 0});
  CHECK(physics.raycast({8, 100}, {8, 200})->point == Vec2{8, 160});
  CHECK_FALSE(physics.raycast({8, 200}, {8, 100}));
  CHECK(physics.line_of_sight({8, 100}, {8, 200}));
}

TEST_CASE("only obstacles between two points block sight") {
  Physics physics;
  SolidTiles& tiles = add_block(physics, {1, 10, 1, 1});
  tiles.set({0, 11}, full_tile);
  physics.add(box(kinematic), hero, {});
  physics.add(box(fixed), coin, {100, 0});
  physics.add(box(dynamic), crate, {30, 0});
  CHECK(physics.line_of_sight({}, {100, 0}));
  const BodyId door = physics.add(box(kinematic), wall, {60, 0});
  CHECK_FALSE(physics.line_of_sight({}, {100, 0}));
  physics.set_enabled(door, false);
  CHECK(physics.line_of_sight({}, {100, 0}));

  CHECK_FALSE(physics.line_of_sight({8, 168}, {24, 184})); // where two tiles meet at a corner
  CHECK_FALSE(physics.line_of_sight({24, 168}, {24, 100}));
  CHECK(physics.line_of_sight({24, 160}, {24, 100}));
  CHECK(physics.line_of_sight({24, 100}, {24, 160}));
}

TEST_CASE("areas find owners once each, in order, by their true shapes") {
  Physics physics;
  add_block(physics, {10, 0, 40, 40});
  physics.add(ball(sensor, 10), coin, {});
  physics.add(box(dynamic, {4, 4}), hero, {});
  const PolygonShape corner{{{0, 0}, {40, 0}, {40, 10}, {10, 10}, {10, 40}, {0, 40}}};
  physics.add({.type = fixed, .shape = corner}, wall, {50, 0});
  CHECK(physics.at_point({1, 1}) == Owners{hero, coin});
  CHECK(physics.at_point({9, 9}).empty());
  CHECK(physics.at_point({55, 30}) == Owners{wall});
  CHECK(physics.at_point({500, 300}) == Owners{map});
  CHECK(physics.in_circle({80, 30}, 19).empty());
  CHECK(physics.in_circle({80, 30}, 21) == Owners{wall});
  CHECK(physics.in_box({144, 0, 16, 16}).empty());
  CHECK(physics.in_box({145, 0, 16, 16}) == Owners{map});
  CHECK(physics.in_box({-1e9, -1e9, 2e9, 2e9}) == Owners{map, hero, wall, coin});
}

TEST_CASE("occluders are the clockwise sides of opaque static things") {
  Physics physics;
  add_block(physics, {0, 0, 2, 1}).set({0, 3}, one_way_tile);
  const BodyId pillar = physics.add({.type = fixed, .shape = PolygonShape{{{0, 0}, {0, 10}, {10, 0}}}}, wall, {60, 0});
  physics.add(box(dynamic), hero, {60, 50});
  physics.add(box(fixed), crate, {500, 0});
  const Rect area{-10, -10, 100, 100};
  std::vector<Occluder> sides;
  physics.occluders(area, sides);
  std::map<BodyOwner, double> enclosed;
  for (const auto& [side, owner] : sides) enclosed[owner] += cross(side.from, side.to) / 2;
  CHECK(sides.size() == 7);
  CHECK(enclosed == std::map<BodyOwner, double>{{map, 512}, {wall, 50}});

  std::vector<Segment> outlines;
  physics.tile_outlines(area, outlines);
  CHECK(outlines.size() == 5);
  CHECK(physics.outline(pillar).size() == 3);
}
