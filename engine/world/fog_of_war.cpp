#include "engine/world/fog_of_war.hpp"

#include "engine/core/error.hpp"
#include "engine/grid/sight.hpp"
#include "engine/world/world.hpp"

namespace wisp {
namespace {

constexpr int side = FogOfWar::block_side;
constexpr std::int32_t wall = 1;

Cell block_of(Cell cell) { return {floor_divide(cell.x, side), floor_divide(cell.y, side)}; }

std::uint64_t bit_of(Cell cell) {
  const Cell block = block_of(cell);
  return std::uint64_t{1} << ((cell.y - block.y * side) * side + (cell.x - block.x * side));
}

/// Walls in the cells just inside one side of a body, so that a thin body blocks the view too. It is given in cells.
void trace(Grid& walls, Segment edge) {
  constexpr double inset = 0.01;
  constexpr double steps_a_cell = 4;
  const Vec2 along = normalized(edge.to - edge.from);
  const Vec2 start = edge.from - normalized(edge.outward()) * inset;
  // Only the stretch that passes the grid.
  const Vec2 size = to_vec2({walls.width(), walls.height()});
  const double middle = dot(size / 2 - start, along);
  const double first = std::max(inset, middle - length(size) / 2);
  const double last = std::min(distance(edge.from, edge.to) - inset, middle + length(size) / 2);
  if (first > last) return;
  const int steps = static_cast<int>((last - first) * steps_a_cell) + 1;
  for (int step = 0; step <= steps; ++step) {
    const Vec2 point = start + along * std::lerp(first, last, static_cast<double>(step) / steps);
    if (Rect::from({}, size).contains(point)) walls[{static_cast<int>(point.x), static_cast<int>(point.y)}] = wall;
  }
}

} // namespace

bool FogOfWar::has(const Cells& cells, Cell cell) {
  const auto block = cells.find(block_of(cell));
  return block != cells.end() && (block->second & bit_of(cell)) != 0;
}

void FogOfWar::add(Cells& cells, Cell cell) {
  if (cells.size() < most_blocks || cells.contains(block_of(cell))) cells[block_of(cell)] |= bit_of(cell);
}

Cell FogOfWar::cell_at(Vec2 point) const {
  static constexpr double farthest = 1e9;
  const auto whole = [](double cells) { return static_cast<int>(std::floor(std::clamp(cells, -farthest, farthest))); };
  const Vec2 cells = (point - origin_) / cell_size_;
  return {whole(cells.x), whole(cells.y)};
}

void FogOfWar::watch(ObjectId object, double radius) {
  const double longest = longest_sight * std::min(cell_size_.x, cell_size_.y);
  if (!(radius >= 0 && radius <= longest)) {
    fail(Fault::argument, "with cells of this size, a watcher's radius must be from 0 to {:g}, not {:g}", longest,
         radius);
  }
  const auto known = std::ranges::find(watchers_, object, &Watcher::object);
  (known != watchers_.end() ? *known : watchers_.emplace_back()) = {object, radius};
}

void FogOfWar::unwatch(ObjectId object) {
  std::erase_if(watchers_, [&](const Watcher& watcher) { return watcher.object == object; });
}

void FogOfWar::look(const Objects& objects, const Physics& physics) {
  std::erase_if(watchers_, [&](const Watcher& watcher) { return !objects.holds(watcher.object); });
  visible_.clear();
  for (const Watcher& watcher : watchers_) look_from(objects.position(watcher.object.slot), watcher, physics);
}

void FogOfWar::look_from(Vec2 position, const Watcher& watcher, const Physics& physics) {
  const Cell middle{static_cast<int>(watcher.radius / cell_size_.x), static_cast<int>(watcher.radius / cell_size_.y)};
  const Cell first = cell_at(position) - middle;
  Grid walls(2 * middle.x + 1, 2 * middle.y + 1);
  for (int y = 0; y < walls.height(); ++y) {
    for (int x = 0; x < walls.width(); ++x) {
      if (physics.in_solid_tile(center_of(first + Cell{x, y}))) walls[{x, y}] = wall;
    }
  }
  const Vec2 corner = corner_of(first);
  std::vector<Occluder> occluders;
  physics.occluders(Rect::spanning(corner, corner_of(first + Cell{walls.width(), walls.height()})), occluders);
  for (const auto& [edge, owner] : occluders) {
    if (World::is_tilemap(owner) || owner == World::owner_of(watcher.object)) continue;
    trace(walls, {(edge.from - corner) / cell_size_, (edge.to - corner) / cell_size_});
  }

  walls[middle] = 0;
  for (const Cell seen : field_of_view(walls, middle)) {
    if (length(to_vec2(seen - middle) * cell_size_) > watcher.radius) continue;
    add(visible_, first + seen);
    add(explored_, first + seen);
  }
}

void FogOfWar::explore(Vec2 center, double radius) {
  constexpr double widest = 2048; // cells
  const double longest = widest / 2 * std::min(cell_size_.x, cell_size_.y);
  if (radius > longest) fail(Fault::limit, "with cells of this size, the radius can be at most {:g}", longest);
  const Cell first = cell_at(center - Vec2{radius, radius});
  const Cell last = cell_at(center + Vec2{radius, radius});
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      if (distance(center_of({x, y}), center) <= radius) add(explored_, {x, y});
    }
  }
}

FogOfWar::Cover FogOfWar::cover(const Rect& view) const {
  // Seen from very far, one cell stands for several.
  constexpr int most_pixels = 512;
  const Cell first = cell_at(view.corner()) - Cell{1, 1};
  const Cell span = cell_at(view.far_corner()) + Cell{1, 1} - first;
  const int step = std::max(span.x, span.y) / most_pixels + 1;
  Image cells(span.x / step + 1, span.y / step + 1, black);
  for (int y = 0; y < cells.height(); ++y) {
    for (int x = 0; x < cells.width(); ++x) {
      const Cell cell = first + Cell{x * step, y * step};
      if (has(explored_, cell)) cells.set({x, y}, has(visible_, cell) ? transparent : black.faded(dim));
    }
  }
  const Rect area = Rect::from(corner_of(first), cells.area().size() * cell_size_ * step);
  return {std::move(cells), area};
}

} // namespace wisp
