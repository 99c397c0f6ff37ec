#include "engine/world/tilemap.hpp"

#include "engine/core/error.hpp"
#include "engine/core/names.hpp"

namespace wisp {
namespace {

Area including(Area area, Cell cell) {
  const Cell low{std::min(area.x, cell.x), std::min(area.y, cell.y)};
  const Cell end{std::max(area.x + area.width, cell.x + 1), std::max(area.y + area.height, cell.y + 1)};
  return {low.x, low.y, end.x - low.x, end.y - low.y};
}

} // namespace

TilemapPlan TilemapPlan::from(const Grid& grid, Cell cell_size, std::map<TileValue, TileKind> kinds) {
  return from(grid, TileLayout{.cell_size = cell_size}, std::make_unique<KeyedArt>(std::move(kinds)));
}

TilemapPlan TilemapPlan::from(const Grid& grid, const TileLayout& layout, std::unique_ptr<const TileArt> art) {
  TilemapPlan plan{.layout = layout,
                   .art = std::move(art),
                   .layers = std::vector<TileLayer>(1),
                   .cells = {0, 0, grid.width(), grid.height()}};
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      plan.art->check(grid[{x, y}]);
      plan.layers[0].set({x, y}, grid[{x, y}]);
    }
  }
  return plan;
}

Tilemap::Tilemap(TilemapPlan plan, Vec2 origin, const TileSolids::Home& home)
    : plan_(std::move(plan)), origin_(origin), solids_(plan_, origin, home) {}

std::size_t Tilemap::layer_named(std::string_view name) const {
  std::vector<std::string> names;
  for (const TileLayer& layer : plan_.layers) {
    if (layer.name == name) return names.size();
    names.push_back(layer.name);
  }
  throw Error(Fault::argument, unknown_name("layer", name, names, ""));
}

void Tilemap::set(std::size_t layer, Cell cell, TileValue value) {
  if (layer >= plan_.layers.size()) fail(Fault::argument, "the map has no layer {}", layer);
  if (std::max(std::abs(cell.x), std::abs(cell.y)) > farthest_cell) {
    fail(Fault::limit, "[{}, {}] is too far out: a tilemap ends {} cells from its origin", cell.x, cell.y,
         farthest_cell);
  }
  if (value != empty_cell) plan_.art->check(value);
  cell = plan_.layers[layer].wrapped(cell);
  if (!is_loaded(cell)) {
    waiting_edits_[chunk_of(cell)][cell] = value;
    return;
  }
  const TileValue before = at(layer, cell);
  if (value == before) return;
  plan_.layers[layer].set(cell, value);
  const auto original = originals_.try_emplace({layer, cell}, before).first;
  if (original->second == value) originals_.erase(original);
  if (!plan_.cells.contains(cell)) {
    plan_.cells = including(plan_.cells, cell);
    obstacles_.reset();
  }
  update_solid(cell);
}

void Tilemap::undo_edits() {
  while (!originals_.empty()) {
    const auto [place, value] = *originals_.begin();
    set(place.first, place.second, value);
  }
}

void Tilemap::update_solid(Cell cell) {
  solids_.update(cell);
  if (obstacles_) (*obstacles_)[cell - Cell{plan_.cells.x, plan_.cells.y}] = is_solid(cell) ? 1 : 0;
}

const Grid& Tilemap::obstacles() const {
  if (obstacles_) return *obstacles_;
  Grid grid(plan_.cells.width, plan_.cells.height);
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      const Cell cell{plan_.cells.x + x, plan_.cells.y + y};
      grid[{x, y}] = is_solid(cell) || !is_loaded(cell) ? 1 : 0;
    }
  }
  return obstacles_.emplace(std::move(grid));
}

} // namespace wisp
