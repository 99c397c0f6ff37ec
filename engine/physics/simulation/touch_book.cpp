#include "engine/physics/simulation/touch_book.hpp"

namespace wisp::sim {

void TouchBook::note(const Meeting& meeting) {
  const Pair pair = key(*meeting.first, *meeting.second);
  const auto [found, added] = links_.try_emplace(pair);
  if (added) by_younger_.emplace(pair.second, pair.first);
  Link& link = found->second;
  link.overlap = meeting.overlap || (link.noted && link.overlap);
  if (link.noted && link.meeting.time <= meeting.time) return;
  link.noted = true;
  link.order = ++notes_;
  link.meeting = meeting;
  if (meeting.first->serial != pair.first) {
    std::swap(link.meeting.first, link.meeting.second);
    link.meeting.normal = -meeting.normal;
  }
}

bool TouchBook::touched(const Body& a, const Body& b) const {
  const auto link = links_.find(key(a, b));
  return link != links_.end() && link->second.old;
}

void TouchBook::close_step() {
  std::vector<Link*> fresh;
  for (auto& [pair, link] : links_) {
    if (link.noted && link.counted != std::array{listens(link, 0), listens(link, 1)}) fresh.push_back(&link);
  }
  std::ranges::sort(fresh, {}, [](const Link* link) { return std::pair(link->meeting.time, link->order); });

  // New links count before old ones end, so that passing from one body of an owner to the next is no news.
  std::vector<Touch> beginnings;
  for (Link* link : fresh) {
    for (const std::size_t side : {0, 1}) listens(*link, side) ? count(*link, side, beginnings) : discount(*link, side);
  }
  for (auto link = links_.begin(); link != links_.end();) {
    const Meeting& meeting = link->second.meeting;
    const bool undisturbed = link->second.overlap && !meeting.first->restless && !meeting.second->restless;
    link->second.old = true;
    link = std::exchange(link->second.noted, false) || undisturbed ? std::next(link) : end_link(link);
  }
  touches_.insert(touches_.end(), beginnings.begin(), beginnings.end());
}

void TouchBook::forget(const Body& body) {
  const Pair start{body.serial, 0};
  for (auto pair = by_younger_.lower_bound(start); pair != by_younger_.end() && pair->first == body.serial;) {
    const std::uint64_t older = (pair++)->second;
    end_link(links_.find({older, body.serial}));
  }
  for (auto link = links_.lower_bound(start); link != links_.end() && link->first.first == body.serial;) {
    link = end_link(link);
  }
}

Touch TouchBook::touch_for(const Link& link, std::size_t side) {
  const Meeting& meeting = link.meeting;
  const Body& self = *(side == 0 ? meeting.first : meeting.second);
  const Body& other = *(side == 0 ? meeting.second : meeting.first);
  // Subtracting from zero gives no negative zeros, which a game would print.
  const Vec2 normal = side == 0 ? Vec2{} + meeting.normal : Vec2{} - meeting.normal;
  return {true, self.owner, other.owner, normal, meeting.point, self.before.velocity, other.before.velocity};
}

bool TouchBook::listens(const Link& link, std::size_t side) {
  return (side == 0 ? link.meeting.first : link.meeting.second)->options.listening;
}

void TouchBook::count(Link& link, std::size_t side, std::vector<Touch>& beginnings) {
  if (std::exchange(link.counted[side], true)) return;
  const Touch touch = touch_for(link, side);
  if (tallies_[{touch.self, touch.other}]++ == 0) beginnings.push_back(touch);
}

void TouchBook::discount(Link& link, std::size_t side) {
  if (!std::exchange(link.counted[side], false)) return;
  Touch touch = touch_for(link, side);
  const auto tally = tallies_.find({touch.self, touch.other});
  if (--tally->second > 0) return;
  tallies_.erase(tally);
  touch.began = false;
  if (listens(link, side)) touches_.push_back(touch);
}

TouchBook::Links::iterator TouchBook::end_link(Links::iterator link) {
  for (const std::size_t side : {0, 1}) discount(link->second, side);
  by_younger_.erase({link->first.second, link->first.first});
  return links_.erase(link);
}

} // namespace wisp::sim
