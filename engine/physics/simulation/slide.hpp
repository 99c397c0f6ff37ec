// Moves a shape as far as it can go, sliding along static and kinematic bodies and tiles.
#pragma once

#include <functional>

#include "engine/physics/simulation/space.hpp"

namespace wisp::sim {

struct Bump {
  const Body* obstacle = nullptr;
  Vec2 normal;
  Vec2 point;
};

struct Slide {
  Vec2 end;
  std::vector<Segment> legs;
  std::vector<Bump> bumps;
};

/// Says which obstacles count.
using Blocks = std::function<bool(const Body&)>;

Slide slide(const Space& space, std::span<const Convex> pieces, Affine pose, Vec2 delta, const Blocks& blocks);

/// For a body, which stays where it is. `except` does not block it.
Slide slide(const Space& space, const Body& body, Vec2 delta, const Body* except = nullptr);

} // namespace wisp::sim
