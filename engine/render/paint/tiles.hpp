#pragma once

#include "engine/render/paint/easel.hpp"
#include "engine/render/tile_grid.hpp"

namespace wisp {

/// Draws a grid as one quad, whose shader looks each cell up in a texture. A grid that is mostly empty, or whose tiles
/// are not all on one atlas page, is drawn as a quad for each tile. So are large tiles in software.
class TilePainter {
public:
  explicit TilePainter(const Easel& easel) : easel_(easel) {}

  void paint(const TileGrid& grid, const Affine& transform, Color tint);

private:
  /// As tiles.frag reads it.
  struct Lookup {
    float center_u = 0;
    float center_v = 0;
    float width = 0;
    float height = 0;
  };
  struct Survey {
    unsigned page = 0; ///< 0 if one quad will not do
    Vec2 tile_size;    ///< that all the regions have, or zero
    bool has_diagonals = false;
  };

  Survey fill_lookups(const TileGrid& grid);
  void paint_at_once(const TileGrid& grid, const Survey& survey, const Affine& from_cells, Color color);
  void paint_one_by_one(const TileGrid& grid, const Affine& from_cells, Color color);

  const Easel& easel_;
  std::vector<Lookup> lookups_;
  GlObject texture_{GlKind::texture};
};

} // namespace wisp
