#include "engine/world/tile_layer.hpp"

#include <utility>

#include "engine/core/error.hpp"
#include "engine/grid/directions.hpp"
#include "engine/world/tile_art.hpp"

namespace wisp {

TileValue TileLayer::at(Cell cell) const {
  cell = wrapped(cell);
  const auto found = chunks_.find(chunk_of(cell));
  return found == chunks_.end() ? empty_cell : found->second.values[index_of(cell)];
}

void TileLayer::set(Cell cell, TileValue value) {
  cell = wrapped(cell);
  auto found = chunks_.find(chunk_of(cell));
  if (found == chunks_.end()) {
    if (value == empty_cell) return;
    if (chunks_.size() >= most_chunks) {
      fail(Fault::limit, "a layer of tiles covers at most {0} squares of {1}×{1} cells", most_chunks, chunk_side);
    }
    found = chunks_.try_emplace(chunk_of(cell)).first;
  }
  Chunk& chunk = found->second;
  const TileValue before = std::exchange(chunk.values[index_of(cell)], value);
  chunk.filled += static_cast<int>(value != empty_cell) - static_cast<int>(before != empty_cell);
  chunk.looks.clear();
  if (chunk.filled == 0) chunks_.erase(found);
  if (ever_drawn_) forget_looks_around(cell);
}

void TileLayer::forget_looks_around(Cell cell) {
  for (const Cell step : neighbour_steps) {
    if (chunk_of(cell + step) == chunk_of(cell)) continue;
    const auto found = chunks_.find(chunk_of(cell + step));
    if (found != chunks_.end()) found->second.looks.clear();
  }
}

void TileLayer::refresh_looks(Cell place, const Chunk& chunk, const TileArt& art, std::uint64_t milliseconds) const {
  const auto refresh = [&](Cell cell) {
    for (int level = 0; level < art.levels(); ++level) {
      chunk.looks[level * chunk_cells + index_of(cell)] = art.look_at_level(*this, cell, milliseconds, level);
    }
  };
  if (!chunk.looks.empty()) {
    std::ranges::for_each(chunk.animated, refresh);
    return;
  }
  chunk.looks.resize(chunk_cells * art.levels());
  chunk.animated.clear();
  for (int index = 0; index < chunk_side * chunk_side; ++index) {
    const Cell cell = cell_of(place, index);
    const TileValue value = chunk.values[index_of(cell)];
    if (value == empty_cell) continue;
    refresh(cell);
    if (art.is_animated(value)) chunk.animated.push_back(cell);
  }
}

void TileLayer::read_looks(Area cells, const TileArt& art, std::uint64_t milliseconds, std::vector<GridTile>& out,
                           int level) const {
  ever_drawn_ = true;
  out.assign(static_cast<std::size_t>(cells.width) * static_cast<std::size_t>(cells.height), {});
  const Cell end{cells.x + cells.width, cells.y + cells.height};
  const Cell low = chunk_of({cells.x, cells.y});
  const Cell high = chunk_of(end - Cell{1, 1});
  for (int column = low.x; column <= high.x; ++column) {
    const auto last = chunks_.upper_bound({column, high.y});
    for (auto found = chunks_.lower_bound({column, low.y}); found != last; ++found) {
      const auto& [place, chunk] = *found;
      if (level == 0 || chunk.looks.empty()) refresh_looks(place, chunk, art, milliseconds);
      const int left = std::max(cells.x, place.x * chunk_side);
      const int width = std::min(end.x, (place.x + 1) * chunk_side) - left;
      const int bottom = std::min(end.y, (place.y + 1) * chunk_side);
      for (int y = std::max(cells.y, place.y * chunk_side); y < bottom; ++y) {
        const auto row = out.begin() + std::ptrdiff_t{y - cells.y} * cells.width;
        std::copy_n(&chunk.looks[level * chunk_cells + index_of({left, y})], width, row + (left - cells.x));
      }
    }
  }
}

} // namespace wisp
