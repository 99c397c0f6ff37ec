#include "engine/physics/solid_tiles.hpp"

#include <limits>
#include <utility>

#include "engine/core/error.hpp"
#include "engine/physics/limits.hpp"
#include "engine/physics/shapes/polygon.hpp"

namespace wisp {
namespace {

using namespace physics_limits;

constexpr double max_cell_size = 4096;
constexpr double max_overhang = 16; ///< cells

/// From pixels to cells. A point drawn almost on the cell's border goes onto it, so that the tile joins its neighbour.
/// The others go onto a binary grid, on which the tracer's sums are exact.
double to_cells(double pixels, double cell_size) {
  constexpr double grid = 0x1p32;
  constexpr double border_pixels = 0.1;
  if (std::abs(pixels) < border_pixels) return 0;
  if (std::abs(pixels - cell_size) < border_pixels) return 1;
  return std::round(pixels / cell_size * grid) / grid;
}

} // namespace

SolidTiles::SolidTiles(Vec2 origin, Vec2 cell_size) : origin_(origin), cell_size_(cell_size) {
  check_point("a tilemap's position", origin);
  check_range("a solid tile's width", cell_size.x, 1, max_cell_size);
  check_range("a solid tile's height", cell_size.y, 1, max_cell_size);
  const std::vector<Vec2> square{{0, 0}, {1, 0}, {1, 1}, {0, 1}};
  shapes_ = {Outlines{}, Outlines{{square, false}}, Outlines{{square, true}}};
}

TileShape SolidTiles::add_shape(const std::vector<Vec2>& polygon, bool one_way) {
  Outline outline{sim::tidy_polygon(polygon), one_way};
  for (Vec2& point : outline.points) point = {to_cells(point.x, cell_size_.x), to_cells(point.y, cell_size_.y)};
  const auto top_left = [](Vec2 point) { return std::pair(point.y, point.x); };
  std::rotate(outline.points.begin(), std::ranges::min_element(outline.points, {}, top_left), outline.points.end());

  const Rect box = sim::bounds_of(outline.points);
  const Vec2 beyond{std::max(-box.x, box.right() - 1), std::max(-box.y, box.bottom() - 1)};
  if (std::max(beyond.x, beyond.y) > max_overhang) {
    fail(Fault::limit, "a tile's solid shape can reach {} cells beyond its own", max_overhang);
  }
  overhang_ = {std::max(overhang_.x, beyond.x * cell_size_.x), std::max(overhang_.y, beyond.y * cell_size_.y)};
  return number_of({outline});
}

TileShape SolidTiles::combine(TileShape first, TileShape second) {
  if (first == no_tile || second == no_tile || first == second) return std::max(first, second);
  if (first == full_tile || second == full_tile) return full_tile;
  Outlines both = shapes_.at(first);
  for (const Outline& outline : shapes_.at(second)) {
    if (std::ranges::find(both, outline) == both.end()) both.push_back(outline);
  }
  return number_of(std::move(both));
}

TileShape SolidTiles::number_of(Outlines outlines) {
  const auto known = std::ranges::find(shapes_, outlines);
  if (known != shapes_.end()) return static_cast<TileShape>(known - shapes_.begin());
  if (shapes_.size() > std::numeric_limits<TileShape>::max()) {
    fail(Fault::limit, "a tilemap can have {} different solid shapes", std::numeric_limits<TileShape>::max());
  }
  shapes_.push_back(std::move(outlines));
  return static_cast<TileShape>(shapes_.size() - 1);
}

void SolidTiles::set(Cell cell, TileShape shape) {
  if (shape >= shapes_.size()) fail(Fault::argument, "there is no tile shape {}", shape);
  if (std::min(cell.x, cell.y) < -max_cell || std::max(cell.x, cell.y) > max_cell) {
    fail(Fault::limit, "cell [{}, {}] is more than {} cells from the tilemap's corner", cell.x, cell.y, max_cell);
  }
  const Cell place = chunk_of(cell);
  if (last_set_ == chunks_.end() || last_set_->first != place) {
    last_set_ = shape == no_tile ? chunks_.find(place) : chunks_.try_emplace(place).first;
    if (last_set_ == chunks_.end()) return;
  }
  Chunk& chunk = last_set_->second;
  const TileShape old = std::exchange(chunk.cells[index_of(cell)], shape);
  if (old == shape) return;
  chunk.filled += (shape != no_tile ? 1 : 0) - (old != no_tile ? 1 : 0);
  mark_changed(place, chunk);
  if (ever_traced_) mark_neighbors_changed(cell);
  if (chunk.filled > 0) return;
  chunks_.erase(last_set_);
  last_set_ = chunks_.end();
}

TileShape SolidTiles::at(Cell cell) const {
  const auto found = chunks_.find(chunk_of(cell));
  return found == chunks_.end() ? no_tile : found->second.cells[index_of(cell)];
}

bool SolidTiles::solid_at(Vec2 point) const {
  const Vec2 in_cells = (point - origin_) / cell_size_;
  const Cell low = cell_at(point - overhang_);
  const Cell high = cell_at(point + overhang_);
  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x) {
      for (const Outline& shape : shapes_[at({x, y})]) {
        if (!shape.one_way && sim::encloses(shape.points, in_cells - to_vec2({x, y}))) return true;
      }
    }
  }
  return false;
}

const std::vector<SolidEdge>& SolidTiles::edges(Cell chunk) const {
  static const std::vector<SolidEdge> none;
  const auto found = chunks_.find(chunk);
  if (found == chunks_.end()) return none;
  if (!found->second.traced) {
    found->second.edges = trace(chunk);
    found->second.traced = ever_traced_ = true;
  }
  return found->second.edges;
}

Rect SolidTiles::bounds(Cell chunk) const {
  const Vec2 size = cell_size_ * chunk_side;
  return Rect::from(origin_ + to_vec2(chunk) * size - overhang_, size + overhang_ * 2);
}

std::vector<Cell> SolidTiles::take_changes() {
  std::ranges::sort(changes_);
  changes_.erase(std::unique(changes_.begin(), changes_.end()), changes_.end());
  for (const Cell place : changes_) {
    if (const auto found = chunks_.find(place); found != chunks_.end()) found->second.changed = false;
  }
  return std::exchange(changes_, {});
}

/// Points beyond the last cell, and NaN, give a cell that is always empty.
Cell SolidTiles::cell_at(Vec2 point) const {
  constexpr double outside = max_cell + 1.0;
  const auto whole = [&](double cells) {
    return static_cast<int>(std::fmin(std::fmax(std::floor(cells), -outside), outside));
  };
  const Vec2 cells = (point - origin_) / cell_size_;
  return {whole(cells.x), whole(cells.y)};
}

Cell SolidTiles::chunk_at(Vec2 point) const { return chunk_of(cell_at(point)); }

void SolidTiles::mark_changed(Cell place, Chunk& chunk) {
  chunk.traced = false;
  if (!std::exchange(chunk.changed, true)) changes_.push_back(place);
}

void SolidTiles::mark_neighbors_changed(Cell cell) {
  const Cell own = chunk_of(cell);
  const Cell low = chunk_of(cell - Cell{1, 1});
  const Cell high = chunk_of(cell + Cell{1, 1});
  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x) {
      if (Cell{x, y} == own) continue;
      if (const auto found = chunks_.find({x, y}); found != chunks_.end()) mark_changed(found->first, found->second);
    }
  }
}

} // namespace wisp
