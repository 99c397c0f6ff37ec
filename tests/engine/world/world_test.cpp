#include "engine/world/world.hpp"

#include "engine/core/random.hpp"
#include "tests/support/catch.hpp"

using namespace wisp;

namespace {

struct Playground {
  Pictures pictures;
  World world{WorldKind::topdown, {320, 180}};

  void tick(int count = 1) {
    for (int each = 0; each < count; ++each) {
      world.begin_tick();
      world.step();
      world.end_tick(pictures);
    }
  }

  VisualId dot(ObjectId owner) { return world.visuals.add(owner, std::make_unique<Figure>(EllipseFigure{{}, {4, 4}})); }
};

} // namespace

TEST_CASE_METHOD(Playground, "a destroyed object can be read until the tick ends, and its handle never comes back") {
  const ObjectId first = world.spawn({1, 2});
  world.destroy(first);
  world.destroy(first);
  CHECK_FALSE(world.is_alive(first));
  CHECK(world.living().empty());
  CHECK(world.objects.holds(first));
  CHECK(world.end_tick(pictures) == std::vector{first});
  CHECK(world.spawn({}).slot == first.slot);
  CHECK_FALSE(world.objects.holds(first));
}

TEST_CASE_METHOD(Playground, "objects without bodies move, bounce and wrap") {
  const ObjectId bouncer = world.spawn({90, 50});
  const ObjectId wrapper = world.spawn({90, 50});
  for (const ObjectId id : {bouncer, wrapper}) world.set_velocity(id, {60, 0});
  world.keep_within(bouncer, Edge::bounce, {0, 0, 100, 100});
  world.keep_within(wrapper, Edge::wrap, {0, 0, 100, 100});
  tick(30);
  CHECK(world.objects.position(bouncer.slot).x == Approx(80));
  CHECK(world.velocity(bouncer).x == -60);
  CHECK(world.objects.position(wrapper.slot).x == Approx(20));
}

TEST_CASE_METHOD(Playground, "drawing slides between ticks, but not across a teleport") {
  const ObjectId id = world.spawn({0, 0});
  tick();
  world.begin_tick();
  world.set_position(id, {10, 0});
  CHECK(world.objects.drawn_position(id.slot, 0.5).x == 5);
  world.set_position(id, {500, 0});
  CHECK(world.objects.drawn_position(id.slot, 0.5).x == 500);
}

TEST_CASE_METHOD(Playground, "visuals stay ordered by z and age through random changes") {
  Random random(1);
  std::vector<std::pair<ObjectId, VisualId>> by_age;
  const auto change_something = [&] {
    const auto choice = by_age.empty() ? 0 : random.below(4);
    if (choice < 2) {
      const ObjectId id = world.spawn({});
      by_age.emplace_back(id, dot(id));
      return;
    }
    const auto some = by_age.begin() + static_cast<std::ptrdiff_t>(random.below(by_age.size()));
    if (choice == 2) {
      world.set_pose(some->first, {.z = static_cast<double>(random.below(4))});
    } else {
      world.destroy(some->first);
      by_age.erase(some);
    }
  };
  for (int round = 0; round < 300; ++round) {
    for (auto changes = random.below(6); changes > 0; --changes) change_something();
    tick();
    auto sorted = by_age;
    std::ranges::stable_sort(sorted, {}, [&](const auto& each) { return world.objects.pose(each.first.slot).z; });
    std::vector<std::uint32_t> expected(sorted.size());
    std::ranges::transform(sorted, expected.begin(), [](const auto& each) { return each.second.slot; });
    std::vector<std::uint32_t> drawn;
    for (const DrawEntry& entry : world.visuals.order()) {
      if (entry.reach >= 0) drawn.push_back(entry.visual);
    }
    REQUIRE(drawn == expected);
  }
}

TEST_CASE_METHOD(Playground, "picking finds the object that is drawn in front") {
  const ObjectId low = world.spawn({50, 52});
  const ObjectId high = world.spawn({50, 50});
  dot(low);
  dot(high);
  CHECK(world.pick({50, 51}, pictures) == std::vector{low, high});
  CHECK(world.pick({50, 47}, pictures) == std::vector{high});
  CHECK(world.pick({60, 60}, pictures).empty());
}

TEST_CASE_METHOD(Playground, "a camera stays within its bounds, and converts points both ways") {
  CHECK(world.camera.to_screen({0, 0}) == Vec2{0, 0});
  world.camera.set_bounds(Rect{0, 0, 1000, 100});
  world.camera.set_position({-50, 900});
  CHECK(world.camera.position() == Vec2{160, 50});
  world.camera.set_zoom(2);
  CHECK(world.camera.to_screen({170, 50}) == Vec2{180, 90});
  CHECK(world.camera.to_world({180, 90}) == Vec2{170, 50});
}

TEST_CASE_METHOD(Playground, "a pixel-perfect camera eases after a diagonal walker without jitter") {
  const double speed = GENERATE(13.0, 42.4, 71.0);
  const double lag = GENERATE(0.0, 0.1, 0.4);
  CAPTURE(speed, lag);
  const ObjectId walker = world.spawn({100.3, 100.7});
  world.camera.follow(world.objects, walker, lag);
  world.set_velocity(walker, {speed, speed * 0.83});
  world.settle();

  std::optional<std::pair<Vec2, Vec2>> before;
  for (int frame = 0; frame < 600; ++frame) {
    tick();
    for (const double blend : {0.4, 1.0}) {
      const Vec2 ground = world.camera.drawn_transform(world.objects, blend, true).origin;
      const Vec2 on_screen = rounded(world.objects.drawn_position(walker.slot, blend)) + ground;
      REQUIRE(ground == rounded(ground));
      // The ground only ever scrolls back, and the walker only ever pulls ahead.
      if (before) REQUIRE((ground.x <= before->first.x && ground.y <= before->first.y));
      if (before) REQUIRE((on_screen.x >= before->second.x && on_screen.y >= before->second.y));
      before = {ground, on_screen};
    }
  }
}
