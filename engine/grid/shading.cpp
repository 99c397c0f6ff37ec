#include "engine/grid/shading.hpp"

#include "engine/core/error.hpp"
#include "engine/grid/directions.hpp"

namespace wisp {
namespace {

std::uint8_t to_channel(double level) { return static_cast<std::uint8_t>(std::lround(std::clamp(level, 0.0, 255.0))); }

Color color_of(std::int32_t value, const ShadingOptions& options) {
  const auto above = options.colors.upper_bound(value);
  if (above == options.colors.begin()) return above->second;
  const auto& [low, color] = *std::prev(above);
  if (!options.blend || above == options.colors.end()) return color;
  const double share = (static_cast<double>(value) - low) / (static_cast<double>(above->first) - low);
  const auto mixed = [&](double from, double to) { return to_channel(std::lerp(from, to, share)); };
  const Color next = above->second;
  return {mixed(color.r, next.r), mixed(color.g, next.g), mixed(color.b, next.b), mixed(color.a, next.a)};
}

/// The mean of the rises to the east and to the south, for each cell of distance.
double rise_at(const Grid& grid, Cell cell) {
  const auto rise = [&](Cell step) {
    const Cell before = grid.contains(cell - step) ? cell - step : cell;
    const Cell after = grid.contains(cell + step) ? cell + step : cell;
    return (static_cast<double>(grid[after]) - grid[before]) / std::max(1.0, length(to_vec2(after - before)));
  };
  return (rise({1, 0}) + rise({0, 1})) / 2;
}

} // namespace

std::vector<Color> shade(const Grid& grid, const ShadingOptions& options) {
  constexpr double deepest_shade = 0.6;
  if (options.colors.empty()) fail(Fault::argument, "shading a grid needs at least one colour");
  std::vector<Color> pixels;
  pixels.reserve(grid.values().size());
  each_cell({0, 0, grid.width(), grid.height()}, [&](Cell cell) {
    const Color color = color_of(grid[cell], options);
    const double light = 1 + std::clamp(rise_at(grid, cell) * options.relief, -deepest_shade, deepest_shade);
    pixels.push_back({to_channel(color.r * light), to_channel(color.g * light), to_channel(color.b * light), color.a});
  });
  return pixels;
}

} // namespace wisp
