#include <array>

#include "engine/core/color.hpp"
#include "engine/core/geometry.hpp"
#include "engine/core/handle.hpp"
#include "engine/core/names.hpp"
#include "engine/core/random.hpp"
#include "tests/support/catch.hpp"

using namespace wisp;

TEST_CASE("colours are read from names and hex digits") {
  CHECK(parse_color("gold") == Color{255, 215, 0, 255});
  CHECK(parse_color("sky_blue") == Color{135, 206, 235, 255});
  CHECK(parse_color("#f80") == Color{255, 136, 0, 255});
  CHECK(parse_color("#10203040") == Color{16, 32, 48, 64});
  CHECK(to_hex({16, 32, 48, 255}) == "#102030");
  CHECK_THROWS_WITH(parse_color("glod"), mentions("Did you mean :gold?"));
  CHECK_THROWS_WITH(parse_color("#12345g"), mentions("is not a colour"));
}

TEST_CASE("an unknown name gets a suggestion only when one is close") {
  const std::vector<std::string> names{"idle", "run", "hurt"};
  CHECK(unknown_name("state", "rnu", names) == "unknown state :rnu. Did you mean :run? Choices: :idle, :run, :hurt.");
  CHECK(unknown_name("state", "swimming", names) == "unknown state :swimming. Choices: :idle, :run, :hurt.");
  CHECK_FALSE(nearest_name("q", {"x", "y"}));
}

TEST_CASE("the generator gives SplitMix64's published sequence") {
  Random random;
  random.set_state(1234567);
  CHECK(random.next() == 6457827717110365317U);
  CHECK(random.next() == 3203168211198807973U);
}

TEST_CASE("whole random numbers are evenly spread") {
  Random random(7);
  std::array<int, 6> counts{};
  for (int roll = 0; roll < 60'000; ++roll) ++counts.at(random.below(6));
  for (const int count : counts) CHECK(count == Approx(10'000).margin(400));
}

TEST_CASE("a handle goes stale when its slot is used again") {
  Slots<int> slots;
  const auto first = slots.take();
  slots.release(first);
  const auto second = slots.take();
  CHECK(second.slot == first.slot);
  CHECK(slots.holds(second));
  CHECK_FALSE(slots.holds(first));
}

TEST_CASE("a transform can be undone") {
  const Affine transform = Affine::from({10, 20}, 90, {2, 3});
  CHECK(distance(transform({1, 1}), {7, 22}) < 1e-9);
  CHECK(distance(transform.undo({7, 22}), {1, 1}) < 1e-9);
}

TEST_CASE("negative cells fall in negative chunks") {
  CHECK(floor_divide(-1, 16) == -1);
  CHECK(floor_divide(-16, 16) == -1);
  CHECK(floor_divide(15, 16) == 0);
}
