// The part of WorldPainter that draws a layer of tiles.
#include "engine/world/world_painter.hpp"

namespace wisp {
namespace {

/// The most cells across that are drawn at once, however far the camera zooms out.
constexpr int widest_grid = 1024;
constexpr int widest_view = 8 * widest_grid;
constexpr std::size_t most_repeats = 250'000;

Area overlap(Area a, Area b) {
  const int left = std::max(a.x, b.x);
  const int top = std::max(a.y, b.y);
  return {left, top, std::min({a.x + a.width, b.x + b.width, left + widest_view}) - left,
          std::min({a.y + a.height, b.y + b.height, top + widest_view}) - top};
}

/// The shifts that bring something which lies from 0 to `period` over all from `low` to `high`.
std::vector<double> repeats(double low, double high, double period, std::size_t most) {
  if (period <= 0) return {0};
  std::vector<double> shifts;
  const double first = std::floor(low / period);
  while (shifts.size() < most) {
    const double shift = (first + static_cast<double>(shifts.size())) * period;
    if (shift >= high) break;
    shifts.push_back(shift);
  }
  return shifts;
}

} // namespace

void WorldPainter::paint_layer(const Tilemap& map, const TileLayer& layer) {
  const TilemapPlan& plan = map.plan();
  const Vec2 from_origin = view_.center() - map.origin() - plan.parallax_origin;
  const Vec2 shift = map.origin() + layer.offset + from_origin * (Vec2{1, 1} - layer.parallax);
  const Affine transform = camera_.moved(shift);
  const Rect seen = view_.moved(-shift);
  const std::vector<double> columns = repeats(seen.x, seen.right(), layer.repeat.x, widest_view);
  for (const double y : repeats(seen.y, seen.bottom(), layer.repeat.y, most_repeats / (columns.size() + 1))) {
    for (const double x : columns) {
      const Affine moved = transform.moved({x, y});
      for (const Decal& decal : layer.decals) renderer_.sprite(decal.region, moved * decal.transform, layer.tint);
    }
  }

  const Area near = plan.layout.cells_in(seen.grown(plan.art->overhang()));
  const Area cells =
      overlap(near, layer.wrap_columns > 0 ? Area{near.x, plan.cells.y, near.width, plan.cells.height} : plan.cells);
  if (layer.empty() || cells.width <= 0 || cells.height <= 0) return;
  if (plan.art->overhang() > 0) {
    paint_loose_tiles(map, layer, overlap(cells, {cells.x, cells.y, widest_grid, widest_grid}), transform);
    return;
  }
  const Vec2 cell_size = to_vec2(plan.layout.cell_size);
  for (int y = cells.y; y < cells.y + cells.height; y += widest_grid) {
    for (int x = cells.x; x < cells.x + cells.width; x += widest_grid) {
      const Area part = overlap(cells, {x, y, widest_grid, widest_grid});
      for (int level = 0; level < plan.art->levels(); ++level) {
        layer.read_looks(part, *plan.art, static_cast<std::uint64_t>(seconds() * 1000), tiles_, level);
        renderer_.tiles({part.width, part.height, cell_size, tiles_}, transform.moved(to_vec2({x, y}) * cell_size),
                        layer.tint);
      }
    }
  }
}

void WorldPainter::paint_loose_tiles(const Tilemap& map, const TileLayer& layer, Area cells, const Affine& transform) {
  const TilemapPlan& plan = map.plan();
  std::vector<Cell> filled;
  for (int y = cells.y; y < cells.y + cells.height; ++y) {
    for (int x = cells.x; x < cells.x + cells.width; ++x) {
      if (layer.at({x, y}) != empty_cell) filled.push_back({x, y});
    }
  }
  std::ranges::sort(filled, [&](Cell a, Cell b) { return plan.layout.draws_before(a, b); });
  for (const Cell cell : filled) {
    const TileValue value = layer.at(cell);
    const Affine placed = transform * plan.art->place(value, cell);
    for (int level = 0; level < plan.art->levels_of(value); ++level) {
      const GridTile tile = plan.art->look_at_level(layer, cell, static_cast<std::uint64_t>(seconds() * 1000), level);
      if (tile.region != no_region) renderer_.sprite(tile.region, placed, layer.tint);
    }
  }
}

} // namespace wisp
