#include "engine/grid/arithmetic.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include "engine/core/error.hpp"

namespace wisp {
namespace {

using Wide = std::int64_t;
using Limits = std::numeric_limits<std::int32_t>;

// These stop at the limits. Sums limit the operand and stay in 32 bits, so that several are done at once.
std::int32_t sum_of(std::int32_t left, std::int32_t right) {
  return left + std::clamp(right, Limits::min() - std::min(left, 0), Limits::max() - std::max(left, 0));
}

std::int32_t difference_of(std::int32_t left, std::int32_t right) {
  return left - std::clamp(right, std::max(left, -1) - Limits::max(), std::min(left, -1) - Limits::min());
}

std::int32_t product_of(std::int32_t left, std::int32_t right) {
  return static_cast<std::int32_t>(std::clamp<Wide>(Wide{left} * right, Limits::min(), Limits::max()));
}

/// `right` gives the other operand for each index.
template <typename Right>
Grid each_combined(const Grid& left, Operation operation, Right right) {
  std::vector<std::int32_t> values(left.values().begin(), left.values().end());
  const auto apply = [&](auto result) {
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = result(values[i], right(i));
  };
  switch (operation) {
    case Operation::add: apply(sum_of); break;
    case Operation::subtract: apply(difference_of); break;
    case Operation::multiply: apply(product_of); break;
  }
  return Grid::from_values(left.width(), left.height(), std::move(values));
}

/// To the nearest whole number, with halves away from 0.
std::int32_t divided(Wide sum, Wide count) {
  return static_cast<std::int32_t>((sum + (sum < 0 ? -count : count) / 2) / count);
}

/// Where a new column or row falls among the old: `share` parts of the way from `low` to `high`.
struct Between {
  int low = 0;
  int high = 0;
  Wide share = 0;
};

Wide parts_of(int new_side) { return std::max(new_side - 1, 1); }

std::vector<Between> places_among(int old_side, int new_side) {
  const Wide parts = parts_of(new_side);
  std::vector<Between> places;
  for (Wide index = 0; index < new_side; ++index) {
    const Wide along = index * (old_side - 1);
    const auto low = static_cast<int>(along / parts);
    places.push_back({low, std::min(low + 1, old_side - 1), along % parts});
  }
  return places;
}

} // namespace

Grid combined(const Grid& left, Operation operation, const Grid& right) {
  if (left.width() != right.width() || left.height() != right.height()) {
    fail(Fault::argument, "the grids must have the same size, not {}×{} and {}×{}", left.width(), left.height(),
         right.width(), right.height());
  }
  return each_combined(left, operation, [values = right.values()](std::size_t index) { return values[index]; });
}

Grid combined(const Grid& left, Operation operation, std::int32_t right) {
  return each_combined(left, operation, [right](std::size_t /*index*/) { return right; });
}

Grid blurred(const Grid& grid, int radius) {
  if (radius < 0 || radius > widest_blur) {
    fail(Fault::argument, "the radius of a blur must be from 0 to {}, not {}", widest_blur, radius);
  }
  const int width = grid.width();
  const Wide area = Wide{2 * radius + 1} * (2 * radius + 1);
  // A window slides down, holding the sum of each column, and another slides along those sums.
  std::vector<Wide> sums(static_cast<std::size_t>(width));
  const auto add_row = [&](int y, Wide sign) {
    const int row = std::clamp(y, 0, grid.height() - 1);
    for (int x = 0; x < width; ++x) sums[x] += sign * grid[{x, row}];
  };
  const auto column = [&](int x) { return sums[std::clamp(x, 0, width - 1)]; };
  Grid result(width, grid.height());
  for (int y = -radius; y < radius; ++y) add_row(y, 1);
  for (int y = 0; y < grid.height(); ++y) {
    add_row(y + radius, 1);
    Wide sum = 0;
    for (int x = -radius; x < radius; ++x) sum += column(x);
    for (int x = 0; x < width; ++x) {
      sum += column(x + radius);
      result[{x, y}] = divided(sum, area);
      sum -= column(x - radius);
    }
    add_row(y - radius, -1);
  }
  return result;
}

Grid resized(const Grid& grid, int width, int height) {
  Grid result(width, height);
  const std::vector<Between> columns = places_among(grid.width(), width);
  const std::vector<Between> rows = places_among(grid.height(), height);
  const Wide across = parts_of(width);
  const Wide down = parts_of(height);
  std::vector<Wide> line(static_cast<std::size_t>(grid.width()));
  for (int y = 0; y < height; ++y) {
    const Between row = rows[y];
    for (int x = 0; x < grid.width(); ++x) {
      line[x] = grid[{x, row.low}] * (down - row.share) + grid[{x, row.high}] * row.share;
    }
    for (int x = 0; x < width; ++x) {
      const auto [low, high, share] = columns[x];
      result[{x, y}] = divided(line[low] * (across - share) + line[high] * share, across * down);
    }
  }
  return result;
}

} // namespace wisp
