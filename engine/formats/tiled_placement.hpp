// Where Tiled draws a map's pictures and shapes. Results are in a layer's pixels: add the layer's `offset`.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/formats/tiled.hpp"

namespace wisp {

/// From the pixels of a tile's picture, (0, 0) to `area.size()`, to the layer, flips included. It places the tile's
/// collision shapes too. `tile` must exist. Moving to another cell only adds the difference of their `box_of` corners.
Affine place_tile(const TiledMap& map, TileRef tile, Cell cell);

/// The same for an object whose shape is `tile`.
Affine place_tile(const TiledMap& map, const TiledObject& object);

/// An object's corners after its own transform and then `outer`. A closed shape runs clockwise, even when mirrored,
/// and a round one becomes a polygon. A polyline keeps its order, and a point gives one corner.
std::vector<Vec2> outline_of(const TiledObject& object, const Affine& outer = {});

struct PlacedTile {
  Cell cell;
  TileRef tile;
};

/// The cells of a layer that are not empty, in the order in which they are drawn.
std::vector<PlacedTile> tiles_in_draw_order(const TiledMap& map, const TiledLayer& layer);

/// The tile that `tile` shows after so long: itself, unless it is animated.
TileRef frame_at(const TiledMap& map, TileRef tile, std::uint64_t milliseconds);

/// What parallax adds to a layer's offset while the middle of the view is at `view_center`.
Vec2 parallax_shift(const TiledMap& map, const TiledLayer& layer, Vec2 view_center);

} // namespace wisp
