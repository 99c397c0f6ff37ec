// Line of sight for many viewers and many targets at once.
#pragma once

#include <functional>
#include <limits>

#include "engine/physics/physics.hpp"

namespace wisp {

struct SightQuery {
  static constexpr std::size_t most_pairs = std::size_t{1} << 22;

  std::span<const Vec2> viewers;
  std::span<const Vec2> targets;
  double range = std::numeric_limits<double>::infinity();
  QueryFilter filter;
  /// Settles most pairs ahead of the CPU, as `Renderer::look` does. The answer is the same with and without it.
  std::function<std::vector<Sighting>(const SightMap&)> accelerator;
};

/// For each viewer in turn, whether it sees each target.
std::vector<bool> lines_of_sight(const Physics& physics, const SightQuery& query);

} // namespace wisp
