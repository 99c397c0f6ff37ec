// Lines of sight on the graphics card: one pixel for each pair of a viewer and a target.
#pragma once

#include <optional>

#include "engine/physics/sight_map.hpp"
#include "engine/render/gpu/device.hpp"
#include "engine/render/render_target.hpp"

namespace wisp {

class SightFinder {
public:
  explicit SightFinder(Device& device) : device_(device) {}

  /// For each viewer in turn, a verdict on each target. Call it between frames.
  std::vector<Sighting> look(const SightMap& map);

private:
  Device& device_;
  GlObject numbers_{GlKind::texture};
  std::optional<RenderTarget> verdicts_;
};

} // namespace wisp
