// Remembers which bodies touch, and turns the differences between steps into touches between owners.
#pragma once

#include <set>
#include <utility>

#include "engine/physics/physics.hpp"
#include "engine/physics/simulation/body.hpp"

namespace wisp::sim {

/// Two bodies found touching.
struct Meeting {
  const Body* first = nullptr;
  const Body* second = nullptr;
  Vec2 normal; ///< toward `first`
  Vec2 point;
  double time = 0;      ///< as a fraction of the step
  bool overlap = false; ///< found by looking, not by Box2D: it holds until one of the two is restless
};

/// Whether anyone wants to hear of a touch between the two.
inline bool reportable(const Body& a, const Body& b) {
  return (a.options.listening || b.options.listening) && a.owner != b.owner;
}

class TouchBook {
public:
  /// Counts toward the step that closes next.
  void note(const Meeting& meeting);
  /// Whether the two touched in the last step.
  bool touched(const Body& a, const Body& b) const;
  /// Whether the two touched in the last step, or have been noted since.
  bool linked(const Body& a, const Body& b) const { return links_.contains(key(a, b)); }

  void close_step();
  /// Ends a body's touches at once.
  void forget(const Body& body);
  std::vector<Touch> take() { return std::exchange(touches_, {}); }

private:
  using Pair = std::pair<std::uint64_t, std::uint64_t>;

  struct Link {
    Meeting meeting;         ///< the earliest of the latest step that had one
    std::uint64_t order = 0; ///< in which it was noted
    bool noted = false;
    bool old = false;
    bool overlap = false;          ///< whether any meeting of that step was one
    std::array<bool, 2> counted{}; ///< in the first body's and the second's tally
  };

  using Links = std::map<Pair, Link>;

  static Pair key(const Body& a, const Body& b) { return std::minmax(a.serial, b.serial); }
  static Touch touch_for(const Link& link, std::size_t side);
  static bool listens(const Link& link, std::size_t side);
  void count(Link& link, std::size_t side, std::vector<Touch>& beginnings);
  void discount(Link& link, std::size_t side);
  Links::iterator end_link(Links::iterator link);

  Links links_;                 ///< by the serials of the older body and the younger
  std::set<Pair> by_younger_;   ///< the same keys, reversed
  std::map<Pair, int> tallies_; ///< how many links hold up a touch, by the listening owner and the other
  std::uint64_t notes_ = 0;
  std::vector<Touch> touches_;
};

} // namespace wisp::sim
