// Layers of tiles in a world, and the solid outline that they make together.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "engine/formats/tile_layout.hpp"
#include "engine/grid/grid.hpp"
#include "engine/world/tile_solids.hpp"

namespace wisp {

/// A map before it is put into a world.
struct TilemapPlan {
  TileLayout layout;
  std::unique_ptr<const TileArt> art;
  std::vector<TileLayer> layers; ///< bottom first; at least one
  Area cells;                    ///< holds every tile
  Color background = transparent;
  Vec2 parallax_origin;
  std::size_t main_layer = 0; ///< the one that is meant where none is named

  static TilemapPlan from(const Grid& grid, Cell cell_size, std::map<TileValue, TileKind> kinds);
  static TilemapPlan from(const Grid& grid, const TileLayout& layout, std::unique_ptr<const TileArt> art);
};

class Tilemap {
public:
  static constexpr int farthest_cell = 100'000'000;
  using Edits = std::map<std::pair<std::size_t, Cell>, TileValue>;

  /// `origin` is where the top left of cell (0, 0) goes.
  Tilemap(TilemapPlan plan, Vec2 origin, const TileSolids::Home& home);
  Tilemap(const Tilemap&) = delete;
  Tilemap& operator=(const Tilemap&) = delete;

  const TilemapPlan& plan() const { return plan_; }
  Vec2 origin() const { return origin_; }
  Rect bounds() const { return plan_.layout.bounds_of(plan_.cells).moved(origin_); }
  Cell cell_at(Vec2 point) const { return plan_.layers.front().wrapped(plan_.layout.cell_at(point - origin_)); }
  Vec2 center_of(Cell cell) const { return plan_.layout.center_of(cell) + origin_; }

  /// Throws with the nearest name.
  std::size_t layer_named(std::string_view name) const;
  TileValue at(std::size_t layer, Cell cell) const { return plan_.layers.at(layer).at(cell); }
  void set(std::size_t layer, Cell cell, TileValue value);
  /// What each cell that differs from the plan held at first, by layer.
  const Edits& originals() const { return originals_; }
  void undo_edits();

  bool is_solid(Cell cell) const { return solids_.at(cell); }
  bool has_solids() const { return solids_.ever_any(); }
  /// 1 where it is solid and 0 elsewhere. Its (0, 0) is the first of `plan().cells`.
  const Grid& obstacles() const;

  // An open world holds only some chunks of its one layer. An edit of any other chunk waits until that is loaded.

  /// Empties the map, and from now on it has chunks of this many cells.
  void begin_chunks(Cell size);
  /// The cells of a chunk. Throws if it is too far out.
  Area area_of_chunk(Cell place) const;
  bool is_loaded(Cell cell) const { return !has_chunks() || loaded_.contains(chunk_of(cell)); }
  /// Loading is `open_chunk`, which leaves it empty, then `lay_chunk` or `set`, then `finish_chunk`.
  void open_chunk(Cell place);
  void lay_chunk(Cell place, const Grid& grid);
  /// Takes the cells as they are for the chunk's own, and makes the edits that were waiting.
  void finish_chunk(Cell place);
  void unload_chunk(Cell place);
  /// By chunk, then by cell.
  const std::map<Cell, std::map<Cell, TileValue>>& waiting_edits() const { return waiting_edits_; }
  void forget_waiting_edits() { waiting_edits_.clear(); }

private:
  void update_solid(Cell cell);
  bool has_chunks() const { return chunk_size_.x > 0; }
  Cell chunk_of(Cell cell) const { return {floor_divide(cell.x, chunk_size_.x), floor_divide(cell.y, chunk_size_.y)}; }
  /// Changes a cell of the first layer, without counting it as an edit.
  void put(Cell cell, TileValue value);
  void fit_loaded_chunks();

  TilemapPlan plan_;
  Vec2 origin_;
  TileSolids solids_;
  Edits originals_;
  mutable std::optional<Grid> obstacles_;
  Cell chunk_size_;
  std::set<Cell> loaded_;
  std::map<Cell, std::map<Cell, TileValue>> waiting_edits_;
};

} // namespace wisp
