#include "engine/bus/bus.hpp"

#include "engine/core/error.hpp"
#include "engine/core/finally.hpp"

namespace wisp {

Subscription Bus::subscribe(EventName name, std::vector<Channel> channels, Sender from) {
  if (size() >= most_subscriptions) {
    fail(Fault::limit, "there are already {} subscriptions. Is `on` being called in every frame?", size());
  }
  const Subscription subscription = ++latest_;
  for (const Channel channel : channels) routes_.emplace(name, channel, subscription);
  subscribers_.emplace(subscription, Subscriber{name, std::move(channels), from});
  return subscription;
}

void Bus::cancel(Subscription subscription) {
  const auto found = subscribers_.find(subscription);
  if (found == subscribers_.end()) return;
  for (const Channel channel : found->second.channels) routes_.erase({found->second.name, channel, subscription});
  subscribers_.erase(found);
}

bool Bus::emit(EventName name, Channel channel, Sender sender, const std::function<void(Subscription)>& deliver) {
  if (chain_.size() >= deepest) return false;
  chain_.push_back(name);
  const Finally leave([this] { chain_.pop_back(); });

  // A handler may subscribe or cancel, so each step looks the next route up afresh.
  const Subscription last = latest_;
  Subscription reached = 0;
  while (true) {
    const auto next = routes_.upper_bound({name, channel, reached});
    if (next == routes_.end() || *next > std::tuple{name, channel, last}) return true;
    reached = std::get<2>(*next);
    const Sender from = subscribers_.at(reached).from;
    if (from == any_sender || from == sender) deliver(reached);
  }
}

} // namespace wisp
