// Decides who hears an event. Names, channels and senders are the caller's own numbers, and it keeps the handlers.
//
//   const Subscription door = bus.subscribe(opened, {everyone, scene});
//   bus.emit(opened, scene, sender, [&](Subscription heard) { handlers[heard](payload); });
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <tuple>
#include <vector>

namespace wisp {

using EventName = std::uint32_t;
using Channel = std::int64_t;
using Sender = std::int64_t;
using Subscription = std::int64_t; ///< never used twice

inline constexpr Sender any_sender = 0;

class Bus {
public:
  /// How many events may be under way at once, each emitted by a handler of the one before.
  static constexpr std::size_t deepest = 64;
  static constexpr std::size_t most_subscriptions = 1'000'000;

  Subscription subscribe(EventName name, std::vector<Channel> channels, Sender from = any_sender);
  /// May be called twice, and by a handler.
  void cancel(Subscription subscription);
  std::size_t size() const { return subscribers_.size(); }

  /// Calls `deliver` for those who were subscribed when it began and still are, oldest first.
  /// Returns false, and delivers nothing, if `deepest` events are under way.
  [[nodiscard]] bool emit(EventName name, Channel channel, Sender sender,
                          const std::function<void(Subscription)>& deliver);

  /// The events under way, outermost first.
  const std::vector<EventName>& chain() const { return chain_; }

private:
  struct Subscriber {
    EventName name;
    std::vector<Channel> channels;
    Sender from;
  };

  std::map<Subscription, Subscriber> subscribers_;
  std::set<std::tuple<EventName, Channel, Subscription>> routes_;
  std::vector<EventName> chain_;
  Subscription latest_ = 0;
};

} // namespace wisp
