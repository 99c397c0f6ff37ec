// Made-up landscapes, as grids of heights. The same seed and place give the same heights, in any order.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/grid/grid.hpp"

namespace wisp {

inline constexpr int usual_max_height = 1000;

struct MidpointOptions {
  std::uint64_t seed = 0;
  double roughness = 0.5; ///< how much of the displacement is left each time that the squares are halved
  Cell place;             ///< among the squares of an endless land
  int max = usual_max_height;
  std::optional<Area> area{}; ///< the only part of the square to make, which takes less time
};

/// A square of heights from 0 to `max`, by diamond and square. `side` is a power of two plus one. A point on an edge
/// depends only on that edge, so a square's last column and row are the first of its neighbours.
Grid midpoint_heights(int side, const MidpointOptions& options = {});

struct NoiseOptions {
  static constexpr int most_octaves = 12;

  std::uint64_t seed = 0;
  double scale = 32;      ///< how far apart the largest hills are
  int octaves = 4;        ///< how many sizes of hill, each half the last
  double roughness = 0.5; ///< how high each size is beside the last
  double wrap = 0;        ///< if above 0, it repeats after this distance to the east
};

/// Gradient noise. stb_perlin will not do for large worlds: it repeats after 256 hills, and works in floats.
class Noise {
public:
  explicit Noise(const NoiseOptions& options = {});

  const NoiseOptions& options() const { return options_; }
  /// From 0 to 1, and 0.5 on average.
  double at(Vec2 point) const;
  /// The noise at each cell of an area, from 0 to `max`.
  Grid to_grid(Area area, int max = usual_max_height) const;

private:
  NoiseOptions options_;
};

/// Replaces each value by how many of the ascending `limits` it has reached.
Grid banded(const Grid& grid, const std::vector<int>& limits);

} // namespace wisp
