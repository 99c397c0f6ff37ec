#include "engine/grid/heights.hpp"

#include <bit>

#include "engine/core/error.hpp"
#include "engine/core/random.hpp"
#include "engine/grid/directions.hpp"

namespace wisp {
namespace {

constexpr int longest_midpoint_side = 4097;

/// Rounds as std::llround does, without a call for each cell.
int to_height(double share, int max) {
  constexpr double half = 0.5;
  const double height = std::clamp(share, 0.0, 1.0) * max;
  const auto whole = static_cast<int>(height);
  return whole + static_cast<int>(height - whole >= half);
}

/// Heights from about 0 to 1, while they are being displaced. Only those that the area depends on are worked out.
class Square {
public:
  Square(int side, Area area, const MidpointOptions& options)
      : last_(side - 1), area_(area), options_(options), heights_(static_cast<std::size_t>(side) * side) {
    // These leave room for the displacements to add up, so that few peaks are cut off.
    constexpr double corner_spread = 0.25;
    constexpr double first_spread = 0.2;
    for (const Cell corner : {Cell{0, 0}, Cell{last_, 0}, Cell{0, last_}, Cell{last_, last_}}) {
      (*this)[corner] = 0.5 + wobble(corner) * corner_spread;
    }
    double spread = first_spread;
    for (int half = last_ / 2; half > 0; half /= 2) {
      raise_centers(half, spread);
      raise_sides(half, spread);
      spread *= options.roughness;
    }
  }

  double& operator[](Cell cell) { return heights_[static_cast<std::size_t>(cell.y) * (last_ + 1) + cell.x]; }

private:
  /// From -1 to 1, by the point's place in the whole land.
  double wobble(Cell cell) const {
    const std::int64_t x = std::int64_t{options_.place.x} * last_ + cell.x;
    const std::int64_t y = std::int64_t{options_.place.y} * last_ + cell.y;
    return Random(hash_place(options_.seed, x, y)).unit() * 2 - 1;
  }

  double between(Cell cell, Cell arm) { return ((*this)[cell - arm] + (*this)[cell + arm]) / 2; }

  /// The first and last points of the squares of side `2 * half` that the area depends on. Each finer level looks one
  /// of its own squares further out, and those add up to less than two of these.
  std::pair<Cell, Cell> needed(int half) const {
    const int size = 2 * half;
    const auto first = [&](int start) { return std::max(0, (start / size - 2) * size); };
    const auto last = [&](int end) { return std::min(last_, (end / size + 3) * size); };
    return {{first(area_.x), first(area_.y)}, {last(area_.x + area_.width), last(area_.y + area_.height)}};
  }

  void raise_centers(int half, double spread) {
    const auto [first, last] = needed(half);
    for (Cell cell{0, first.y + half}; cell.y < last.y; cell.y += 2 * half) {
      for (cell.x = first.x + half; cell.x < last.x; cell.x += 2 * half) {
        (*this)[cell] = (between(cell, {half, half}) + between(cell, {half, -half})) / 2 + wobble(cell) * spread;
      }
    }
  }

  void raise_sides(int half, double spread) {
    const auto [first, last] = needed(half);
    for (Cell cell = first; cell.y <= last.y; cell.y += half) {
      for (cell.x = first.x + (cell.y + half) % (2 * half); cell.x <= last.x; cell.x += 2 * half) {
        (*this)[cell] = mean_around(cell, half) + wobble(cell) * spread;
      }
    }
  }

  double mean_around(Cell cell, int half) {
    if (cell.x == 0 || cell.x == last_) return between(cell, {0, half});
    if (cell.y == 0 || cell.y == last_) return between(cell, {half, 0});
    return (between(cell, {0, half}) + between(cell, {half, 0})) / 2;
  }

  int last_;
  Area area_;
  MidpointOptions options_;
  std::vector<double> heights_;
};

/// Eases from 0 to 1 with no crease at either end.
double fade(double t) { return t * t * t * (t * (t * 6 - 15) + 10); }

/// From about -0.7 to 0.7, with hills one apart. It repeats after `period` columns, unless that is 0.
double gradient_noise(std::uint64_t seed, Vec2 point, std::int64_t period) {
  // Turned away from the axes, so that the lattice does not show.
  constexpr double far = 0.9238795325112867;
  constexpr double near = 0.3826834323650898;
  constexpr std::array<Vec2, 8> slopes{
      {{far, near}, {near, far}, {-near, far}, {-far, near}, {-far, -near}, {-near, -far}, {near, -far}, {far, -near}}};
  const Vec2 corner{std::floor(point.x), std::floor(point.y)};
  const Vec2 inside = point - corner;
  auto west = static_cast<std::int64_t>(corner.x);
  if (period > 0 && (west < 0 || west >= period)) west = (west % period + period) % period;
  const std::int64_t east = period > 0 && west + 1 == period ? 0 : west + 1;
  const auto north = static_cast<std::int64_t>(corner.y);
  const auto height_from = [&](std::int64_t x, std::int64_t y, Vec2 step) {
    return dot(slopes.at(hash_place(seed, x, y) % slopes.size()), inside - step);
  };
  // std::lerp's guarantees cost branches that cannot be predicted.
  const auto between = [](double from, double to, double share) { return from + (to - from) * share; };
  const double across = fade(inside.x);
  return between(between(height_from(west, north, {0, 0}), height_from(east, north, {1, 0}), across),
                 between(height_from(west, north + 1, {0, 1}), height_from(east, north + 1, {1, 1}), across),
                 fade(inside.y));
}

} // namespace

Grid midpoint_heights(int side, const MidpointOptions& options) {
  if (side < 2 || side > longest_midpoint_side || !std::has_single_bit(static_cast<unsigned>(side - 1))) {
    fail(Fault::argument, "the side must be a power of two plus one, such as 129 or 257, up to {}; not {}",
         longest_midpoint_side, side);
  }
  const Area area = options.area.value_or(Area{0, 0, side, side});
  if (area.x < 0 || area.y < 0 || area.width > side - area.x || area.height > side - area.y) {
    fail(Fault::argument, "the area [{}, {}, {}, {}] is not inside a square of side {}", area.x, area.y, area.width,
         area.height, side);
  }
  Grid grid(area.width, area.height);
  Square square(side, area, options);
  each_cell({0, 0, area.width, area.height}, [&](Cell cell) {
    grid[cell] = to_height(square[cell + Cell{area.x, area.y}], options.max);
  });
  return grid;
}

Noise::Noise(const NoiseOptions& options) : options_(options) {
  constexpr double least_scale = 0.01;
  if (options.octaves < 1 || options.octaves > NoiseOptions::most_octaves) {
    fail(Fault::argument, "noise has from 1 to {} octaves, not {}", NoiseOptions::most_octaves, options.octaves);
  }
  if (options.scale < least_scale || (options.wrap != 0 && options.wrap < least_scale)) {
    fail(Fault::argument, "the scale and the wrap of noise must be at least {}", least_scale);
  }
}

double Noise::at(Vec2 point) const {
  Random octave_bits(options_.seed);
  Vec2 frequency = Vec2{1, 1} / options_.scale;
  std::int64_t period = 0;
  if (options_.wrap > 0) {
    period = std::max<std::int64_t>(1, std::llround(options_.wrap / options_.scale));
    frequency.x = static_cast<double>(period) / options_.wrap;
    point.x -= std::floor(point.x / options_.wrap) * options_.wrap;
  }
  double sum = 0;
  double weight = 1;
  double squared_weights = 0;
  for (int octave = 0; octave < options_.octaves; ++octave) {
    // Each octave is 0 on its lattice, so the lattices are moved apart.
    const Vec2 shift{octave_bits.unit(), octave_bits.unit()};
    sum += weight * gradient_noise(octave_bits.next(), point * frequency + shift, period);
    squared_weights += weight * weight;
    weight *= options_.roughness;
    frequency = frequency * 2;
    period *= 2;
  }
  // This keeps the contrast the same whatever the number of octaves.
  constexpr double contrast = 0.7;
  return std::clamp(0.5 + contrast * sum / std::sqrt(squared_weights), 0.0, 1.0);
}

Grid Noise::to_grid(Area area, int max) const {
  Grid grid(area.width, area.height);
  each_cell({0, 0, area.width, area.height}, [&](Cell cell) {
    grid[cell] = to_height(at(to_vec2({area.x, area.y}) + to_vec2(cell)), max);
  });
  return grid;
}

Grid banded(const Grid& grid, const std::vector<int>& limits) {
  if (!std::ranges::is_sorted(limits)) fail(Fault::argument, "the limits of bands must be given from low to high");
  const std::span<const std::int32_t> values = grid.values();
  std::vector<std::int32_t> bands(values.size());
  // A pass for each limit has no branches, so up to this many it beats a search for each value.
  constexpr std::size_t few_limits = 12;
  if (limits.size() <= few_limits) {
    for (const int limit : limits) {
      for (std::size_t i = 0; i < values.size(); ++i) bands[i] += static_cast<int>(values[i] >= limit);
    }
  } else {
    std::ranges::transform(values, bands.begin(), [&](std::int32_t value) {
      return static_cast<std::int32_t>(std::ranges::upper_bound(limits, value) - limits.begin());
    });
  }
  return Grid::from_values(grid.width(), grid.height(), std::move(bands));
}

} // namespace wisp
