// Movement for objects that have no body.
#pragma once

#include "engine/world/objects.hpp"
#include "engine/world/pool.hpp"

namespace wisp {

/// What happens when an object's centre reaches the edge of its area.
enum class Edge : std::uint8_t { none, bounce, wrap };

struct Motion {
  std::uint32_t slot = 0;
  Edge edge = Edge::none;
  Vec2 velocity;
  Rect area;
};

/// Advances by one tick.
void advance(Pool<Motion>& motions, Objects& objects);

} // namespace wisp
