// Gives the physics what is solid in a tilemap's layers, whatever the shape of its cells.
#pragma once

#include <optional>
#include <vector>

#include "engine/physics/physics.hpp"
#include "engine/world/tile_art.hpp"

namespace wisp {

struct TilemapPlan;

/// The physics knows only fields of rectangles, and merges the outlines within each. So layers that are shifted alike
/// share a field, and diamonds and hexagons are cut along a finer lattice, where each rectangle is part of two cells.
class TileSolids {
public:
  /// Where a map's solids go, and how they feel.
  struct Home {
    Physics& physics;
    BodyOwner owner = 0;
    BodyOptions surface;
  };

  /// `plan` must outlive it. If this throws, the physics is as it was.
  TileSolids(const TilemapPlan& plan, Vec2 origin, Home home);

  /// After any layer's value in the cell has changed.
  void update(Cell cell);

  bool at(Cell cell) const;
  bool ever_any() const { return ever_any_; }

private:
  struct Field {
    Vec2 offset;
    SolidTiles* shapes = nullptr;
    SolidTiles* pieces = nullptr; ///< of whole diamonds or hexagons, once there is one
  };

  bool has_squares() const;
  SolidTiles& add_tiles(Vec2 offset);
  void update_all();
  TileShape shape_at(const Field& field, Cell cell) const;
  void update_slanted(Field& field, Cell cell, TileShape shape);
  void cut_piece(const Field& field, Cell place);

  const TilemapPlan& plan_;
  Vec2 origin_;
  Home home_;
  Vec2 pitch_; ///< the size of a field's rectangles
  std::vector<Field> fields_;
  TileLayer marks_; ///< the solid cells, unless they are squares
  bool ever_any_ = false;
};

} // namespace wisp
