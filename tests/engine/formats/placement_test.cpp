#include "engine/core/random.hpp"
#include "tests/engine/formats/tiled_project.hpp"
#include "tests/support/catch.hpp"

using namespace wisp;

namespace {

/// Where the top left, top right and bottom left of a 16-pixel picture land.
std::vector<Vec2> corners(const Affine& place) { return {place({0, 0}), place({16, 0}), place({0, 16})}; }

bool encloses(const std::vector<Vec2>& clockwise, Vec2 point) {
  Vec2 from = clockwise.back();
  for (const Vec2 to : clockwise) {
    if (cross(to - from, point - from) < 0) return false;
    from = to;
  }
  return true;
}

} // namespace

TEST_CASE_METHOD(TiledProject, "a flipped tile object is mirrored in the same place") {
  const TiledMap map = load(GENERATE(xml(R"(<objectgroup><object gid="1" x="40" y="64" width="32" height="16"/>
                                   <object gid="2147483649" x="40" y="64" width="32" height="16"/></objectgroup>)"),
                                     json(R"({"type": "objectgroup", "objects": [
                                   {"gid": 1, "x": 40, "y": 64, "width": 32, "height": 16},
                                   {"gid": 2147483649, "x": 40, "y": 64, "width": 32, "height": 16}]})")));
  const std::vector<TiledObject>& objects = map.layers.at(0).objects;
  CHECK(corners(place_tile(map, objects.at(0))) == std::vector<Vec2>{{40, 48}, {72, 48}, {40, 64}});
  CHECK(corners(place_tile(map, objects.at(1))) == std::vector<Vec2>{{72, 48}, {40, 48}, {72, 64}});
  CHECK(objects[1].center() == Vec2{56, 56});
}

TEST_CASE_METHOD(TiledProject, "an infinite map keeps its negative chunks and its layer's offset") {
  const TiledMap map = load(GENERATE(
      xml(R"(<layer offsetx="8" offsety="4"><data encoding="csv"><chunk x="16" y="16" width="2" height="1">0,3</chunk>
        <chunk x="-16" y="0" width="2" height="1">1,0</chunk></data></layer>)",
          R"(infinite="1")"),
      json(R"({"type": "tilelayer", "offsetx": 8, "offsety": 4, "chunks": [
        {"x": 16, "y": 16, "width": 2, "height": 1, "data": [0, 3]},
        {"x": -16, "y": 0, "width": 2, "height": 1, "data": [1, 0]}]})",
           R"("infinite": true,)")));
  const TiledLayer& layer = map.layers.at(0);
  const std::vector<PlacedTile> tiles = tiles_in_draw_order(map, layer);
  REQUIRE(tiles.size() == 2);
  CHECK(place_tile(map, tiles[0].tile, tiles[0].cell).origin + layer.offset == Vec2{-248, 4});
  CHECK(tiles[1].cell == Cell{17, 16});
  CHECK(map.cells == Area{-16, 0, 34, 17});
}

TEST_CASE_METHOD(TiledProject, "flips turn a tile and its shapes within its cell") {
  const TiledMap map = load(xml(""));
  const auto placed = [&](std::uint32_t flips) { return place_tile(map, {2 | flips}, {1, 0}); };
  CHECK(corners(placed(TileRef::flip_y)) == std::vector<Vec2>{{16, 16}, {32, 16}, {16, 0}});
  CHECK(corners(placed(TileRef::flip_diagonal)) == std::vector<Vec2>{{16, 0}, {16, 16}, {32, 0}});
  CHECK(corners(placed(TileRef::flip_diagonal | TileRef::flip_x)) == std::vector<Vec2>{{32, 0}, {32, 16}, {16, 0}});
  CHECK(outline_of(map.tiles[2].shapes.at(0), placed(TileRef::flip_x)) ==
        std::vector<Vec2>{{30, 16}, {24, 16}, {24, 4}, {30, 4}});
}

TEST_CASE_METHOD(TiledProject, "objects have the outlines that the editor shows") {
  const TiledMap map =
      load(GENERATE(xml(R"(<objectgroup><object x="10" y="20"><polyline points="0,0 0,8 4.5,-2"/></object>
        <object x="10" y="20" width="8" height="8" rotation="90"><ellipse/></object></objectgroup>)"),
                    json(R"({"type": "objectgroup", "objects": [
        {"x": 10, "y": 20, "polyline": [{"x": 0, "y": 0}, {"x": 0, "y": 8}, {"x": 4.5, "y": -2}]},
        {"x": 10, "y": 20, "width": 8, "height": 8, "rotation": 90, "ellipse": true}]})")));
  const std::vector<TiledObject>& objects = map.layers.at(0).objects;
  CHECK(outline_of(objects.at(0)) == std::vector<Vec2>{{10, 20}, {10, 28}, {14.5, 18}});
  const std::vector<Vec2> circle = outline_of(objects.at(1));
  CHECK(circle.size() == 16);
  for (const Vec2 corner : circle) CHECK(distance(corner, {6, 24}) == Approx(4));
}

TEST_CASE("diamonds and hexagons lie where Tiled puts them") {
  using enum Orientation;
  CHECK(TileLayout{.orientation = isometric, .cell_size = {64, 32}, .rows = 3}.box_of({1, 0}) == Rect{96, 16, 64, 32});
  CHECK(TileLayout{.orientation = staggered, .cell_size = {64, 32}}.box_of({1, 1}) == Rect{96, 16, 64, 32});
  const TileLayout hexagons{.orientation = hexagonal, .cell_size = {14, 12}, .hex_side = 6};
  CHECK(hexagons.box_of({0, -1}) == Rect{7, -9, 14, 12});
  CHECK(hexagons.bounds_of({0, 0, 20, 20}) == Rect{0, 0, 287, 183});
}

TEST_CASE("in every layout a pixel belongs to the cell whose outline holds it") {
  using enum Orientation;
  const Orientation orientation = GENERATE(orthogonal, isometric, staggered, hexagonal);
  const bool columns = GENERATE(false, true);
  const bool even = GENERATE(false, true);
  const TileLayout layout{orientation, {30, 24}, 10, columns, even, 7};
  Random random;
  for (int trial = 0; trial < 200; ++trial) {
    const Vec2 pixel = Vec2{random.unit() - 0.5, random.unit() - 0.5} * 400;
    CAPTURE(orientation, columns, even, pixel.x, pixel.y);
    const Cell cell = layout.cell_at(pixel);
    REQUIRE(encloses(layout.outline_of(cell), pixel));
    REQUIRE(layout.cells_in(Rect::around(pixel, {50, 50})).contains(cell));
  }
}
