#include "engine/formats/tiled_placement.hpp"

namespace wisp {
namespace {

constexpr int corners_of_a_circle = 16;

/// Fits a tile's picture to `box`, then flips and turns it there.
Affine fit(const TiledMap& map, TileRef ref, const Rect& box) {
  const TiledTile& tile = map.tiles.at(ref.id());
  const TiledTileset& tileset = map.tilesets.at(static_cast<std::size_t>(tile.tileset));
  Vec2 scale = box.size() / tile.area.size();
  if (tileset.keep_aspect) scale.x = scale.y = std::min(scale.x, scale.y);
  const Vec2 mirror{ref.has(TileRef::flip_x) ? -1.0 : 1.0, ref.has(TileRef::flip_y) ? -1.0 : 1.0};
  const Vec2 center = box.center() + tileset.offset * scale;

  Affine around_center = Affine::from(center, 0, scale * mirror);
  if (map.layout.orientation == Orientation::hexagonal) {
    const double degrees = (ref.has(TileRef::flip_diagonal) ? 60 : 0) + (ref.has(TileRef::turn_120) ? 120 : 0);
    around_center = Affine::from(center, degrees, scale * mirror);
  } else if (ref.has(TileRef::flip_diagonal)) {
    // Width and height change places, and the bottom left corner stays where it was.
    const double shift = (box.height - box.width) / 2;
    around_center = {Vec2{0, scale.x} * mirror, Vec2{scale.y, 0} * mirror, center + Vec2{shift, shift}};
  }
  return around_center.moved(-tile.area.size() / 2);
}

/// A box whose corners are quarters of an ellipse.
std::vector<Vec2> rounded_box(Vec2 size, Vec2 radius) {
  constexpr int steps = corners_of_a_circle / 4;
  constexpr double same_place = 1e-6;
  std::vector<Vec2> corners;
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Vec2 pivot{quarter == 0 || quarter == 3 ? size.x - radius.x : radius.x,
                     quarter < 2 ? size.y - radius.y : radius.y};
    for (int step = 0; step <= steps; ++step) {
      const Vec2 corner = pivot + rotated({1, 0}, 90.0 * quarter + 90.0 * step / steps) * radius;
      const auto repeats = [&](Vec2 other) { return distance(other, corner) < same_place; };
      if (std::ranges::none_of(corners, repeats)) corners.push_back(corner);
    }
  }
  return corners;
}

std::vector<Vec2> own_corners(const TiledObject& object) {
  const Vec2 size = object.size;
  switch (object.shape) {
    case TiledObject::Shape::point: return {Vec2{}};
    case TiledObject::Shape::polygon:
    case TiledObject::Shape::polyline: return object.points;
    case TiledObject::Shape::ellipse: return rounded_box(size, size / 2);
    case TiledObject::Shape::capsule: return rounded_box(size, Vec2{0.5, 0.5} * std::min(size.x, size.y));
    default: return {{0, 0}, {size.x, 0}, size, {0, size.y}};
  }
}

} // namespace

Affine place_tile(const TiledMap& map, TileRef tile, Cell cell) {
  const TiledTile& picture = map.tiles.at(tile.id());
  const bool fit_grid = map.tilesets.at(static_cast<std::size_t>(picture.tileset)).fit_grid;
  const Vec2 size = fit_grid ? to_vec2(map.layout.cell_size) : picture.area.size();
  const Rect box = map.layout.box_of(cell);
  return fit(map, tile, Rect::from({box.x, box.bottom() - size.y}, size));
}

Affine place_tile(const TiledMap& map, const TiledObject& object) {
  return object.transform * fit(map, object.tile, Rect::from({}, object.size));
}

std::vector<Vec2> outline_of(const TiledObject& object, const Affine& outer) {
  std::vector<Vec2> corners = own_corners(object);
  const Affine whole = outer * object.transform;
  for (Vec2& corner : corners) corner = whole(corner);
  double twice_area = 0;
  for (std::size_t i = 2; i < corners.size(); ++i)
    twice_area += cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
  if (twice_area < 0 && object.shape != TiledObject::Shape::polyline) std::ranges::reverse(corners);
  return corners;
}

std::vector<PlacedTile> tiles_in_draw_order(const TiledMap& map, const TiledLayer& layer) {
  std::vector<PlacedTile> placed;
  for (const TiledChunk& chunk : layer.chunks) {
    for (int y = chunk.area.y; y < chunk.area.y + chunk.area.height; ++y) {
      for (int x = chunk.area.x; x < chunk.area.x + chunk.area.width; ++x) {
        if (const TileRef tile = chunk.at({x, y})) placed.push_back({{x, y}, tile});
      }
    }
  }
  std::ranges::stable_sort(
      placed, [&](Cell a, Cell b) { return map.layout.draws_before(a, b); }, &PlacedTile::cell);
  return placed;
}

TileRef frame_at(const TiledMap& map, TileRef tile, std::uint64_t milliseconds) {
  const std::vector<TiledFrame>& frames = map.tiles.at(tile.id()).animation;
  std::uint64_t period = 0;
  for (const TiledFrame& frame : frames) period += static_cast<std::uint64_t>(frame.milliseconds);
  std::uint64_t end = 0;
  for (const TiledFrame& frame : frames) {
    end += static_cast<std::uint64_t>(frame.milliseconds);
    if (period > 0 && milliseconds % period < end) return {tile.bits - tile.id() + frame.tile};
  }
  return tile;
}

Vec2 parallax_shift(const TiledMap& map, const TiledLayer& layer, Vec2 view_center) {
  return (view_center - map.parallax_origin) * (Vec2{1, 1} - layer.parallax);
}

} // namespace wisp
