#include "engine/bus/bus.hpp"

#include <stdexcept>

#include "tests/support/catch.hpp"

using namespace wisp;

namespace {

using Heard = std::vector<Subscription>;
constexpr EventName ping = 1;
constexpr EventName pong = 2;

Heard emit(Bus& bus, EventName name, Channel channel, Sender sender = any_sender) {
  Heard heard;
  REQUIRE(bus.emit(name, channel, sender, [&](Subscription each) { heard.push_back(each); }));
  return heard;
}

} // namespace

TEST_CASE("an event reaches the subscribers of its name and channel, oldest first") {
  Bus bus;
  const Subscription both = bus.subscribe(ping, {1, 2});
  const Subscription second = bus.subscribe(ping, {2});
  bus.subscribe(pong, {1, 2});
  CHECK(emit(bus, ping, 1) == Heard{both});
  CHECK(emit(bus, ping, 2) == Heard{both, second});
  CHECK(emit(bus, ping, 3).empty());
}

TEST_CASE("a subscriber may want only one sender") {
  Bus bus;
  const Subscription picky = bus.subscribe(ping, {1}, 7);
  CHECK(emit(bus, ping, 1, 8).empty());
  CHECK(emit(bus, ping, 1, 7) == Heard{picky});
}

TEST_CASE("during an event, a cancelled subscriber is skipped and a new one waits for the next") {
  Bus bus;
  const Subscription first = bus.subscribe(ping, {1});
  const Subscription second = bus.subscribe(ping, {1});
  Subscription late = 0;
  Heard heard;
  REQUIRE(bus.emit(ping, 1, any_sender, [&](Subscription each) {
    heard.push_back(each);
    bus.cancel(first);
    bus.cancel(second);
    late = bus.subscribe(ping, {1});
  }));
  CHECK(heard == Heard{first});
  CHECK(emit(bus, ping, 1) == Heard{late});
  CHECK(bus.size() == 1);
}

TEST_CASE("endless re-emitting is refused, and the bus recovers from a handler that throws") {
  Bus bus;
  bus.subscribe(ping, {1});
  std::size_t depth = 0;
  const std::function<void(Subscription)> echo = [&](Subscription) {
    ++depth;
    if (!bus.emit(ping, 1, any_sender, echo)) throw std::runtime_error("refused");
  };
  CHECK_THROWS_WITH(bus.emit(ping, 1, any_sender, echo), "refused");
  CHECK(depth == Bus::deepest);
  CHECK(bus.chain().empty());
}
