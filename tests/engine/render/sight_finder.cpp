#include "engine/core/random.hpp"
#include "engine/physics/physics.hpp"
#include "tests/engine/render/studio.hpp"

using namespace wisp;

TEST_CASE_METHOD(Studio, "the graphics card settles nearly every line of sight, and never wrongly") {
  Random random;
  const auto anywhere = [&] { return Vec2{random.unit(), random.unit()} * 1000; };
  Physics physics;
  for (BodyOwner owner = 1; owner <= 400; ++owner) {
    const BodyShape shape = owner % 4 == 0 ? BodyShape(CircleShape{3}) : BoxShape{{8, 3}};
    physics.add({.type = BodyType::fixed, .shape = shape}, owner, anywhere(), random.unit() * 360);
  }
  std::vector<Vec2> viewers(70);
  std::vector<Vec2> targets(50);
  std::ranges::generate(viewers, anywhere);
  std::ranges::generate(targets, anywhere);
  const SightMap map = physics.sight_map(viewers, targets, {});
  REQUIRE(map.blockers.size() > 1024); // more than one pass

  const std::vector<Sighting> sightings = renderer.look(map);
  REQUIRE(sightings.size() == viewers.size() * targets.size());
  int wrong = 0;
  for (std::size_t pair = 0; pair < sightings.size(); ++pair) {
    const bool seen = physics.line_of_sight(viewers[pair / targets.size()], targets[pair % targets.size()]);
    if (sightings[pair] == (seen ? Sighting::blocked : Sighting::clear)) ++wrong;
  }
  CHECK(wrong == 0);
  CHECK(std::ranges::count(sightings, Sighting::clear) > 500);
  CHECK(std::ranges::count(sightings, Sighting::blocked) > 500);
  CHECK(std::ranges::count(sightings, Sighting::unsure) < 70);
}
