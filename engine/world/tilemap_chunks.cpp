// The part of Tilemap that loads and unloads the chunks of an open world.
#include "engine/core/error.hpp"
#include "engine/world/tilemap.hpp"

namespace wisp {

void Tilemap::begin_chunks(Cell size) {
  constexpr int least_side = 4;
  constexpr int longest_side = 512;
  if (std::min(size.x, size.y) < least_side || std::max(size.x, size.y) > longest_side) {
    fail(Fault::argument, "a chunk must be from {} to {} cells a side, not {}×{}", least_side, longest_side, size.x,
         size.y);
  }
  if (has_chunks() || plan_.layout.orientation != Orientation::orthogonal) {
    fail(Fault::state, "only a new map of squares can be given chunks");
  }
  each_cell(plan_.cells, [&](Cell cell) { put(cell, empty_cell); });
  originals_.clear();
  chunk_size_ = size;
  fit_loaded_chunks();
}

Area Tilemap::area_of_chunk(Cell place) const {
  if (!has_chunks()) fail(Fault::state, "this tilemap has no chunks");
  const Vec2 corner = to_vec2(place) * to_vec2(chunk_size_);
  if (std::max(std::abs(corner.x), std::abs(corner.y)) > farthest_cell) {
    fail(Fault::limit, "chunk [{}, {}] is too far out: a tilemap ends {} cells from its origin", place.x, place.y,
         farthest_cell);
  }
  return {place.x * chunk_size_.x, place.y * chunk_size_.y, chunk_size_.x, chunk_size_.y};
}

void Tilemap::open_chunk(Cell place) {
  area_of_chunk(place); // throws if it is too far out
  loaded_.insert(place);
  fit_loaded_chunks();
}

void Tilemap::lay_chunk(Cell place, const Grid& grid) {
  const Area area = area_of_chunk(place);
  if (!loaded_.contains(place)) fail(Fault::state, "chunk [{}, {}] is not loaded", place.x, place.y);
  if (grid.width() != area.width || grid.height() != area.height) {
    fail(Fault::argument, "a chunk needs a grid of {}×{}, not {}×{}", area.width, area.height, grid.width(),
         grid.height());
  }
  for (const TileValue value : grid.values()) plan_.art->check(value);
  each_cell(area, [&](Cell cell) { put(cell, grid[cell - Cell{area.x, area.y}]); });
}

void Tilemap::finish_chunk(Cell place) {
  const Area area = area_of_chunk(place);
  std::erase_if(originals_, [&](const auto& original) { return area.contains(original.first.second); });
  const auto waiting = waiting_edits_.extract(place);
  if (!waiting) return;
  for (const auto& [cell, value] : waiting.mapped()) set(0, cell, value);
}

void Tilemap::unload_chunk(Cell place) {
  const Area area = area_of_chunk(place);
  if (loaded_.erase(place) == 0) return;
  each_cell(area, [&](Cell cell) {
    if (originals_.erase({0, cell}) > 0) waiting_edits_[place][cell] = at(0, cell);
    put(cell, empty_cell);
  });
  fit_loaded_chunks();
}

void Tilemap::put(Cell cell, TileValue value) {
  plan_.layers.front().set(cell, value);
  update_solid(cell);
}

void Tilemap::fit_loaded_chunks() {
  obstacles_.reset();
  plan_.cells = {};
  if (loaded_.empty()) return;
  const auto [top, bottom] = std::ranges::minmax(loaded_, {}, &Cell::y);
  const Area first = area_of_chunk({loaded_.begin()->x, top.y});
  const Area last = area_of_chunk({loaded_.rbegin()->x, bottom.y});
  plan_.cells = {first.x, first.y, last.x + last.width - first.x, last.y + last.height - first.y};
}

} // namespace wisp
