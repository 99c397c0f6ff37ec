#include "engine/core/random.hpp"
#include "tests/engine/physics/scenery.hpp"

using namespace wisp;

namespace {

std::vector<SolidEdge> all_edges(const SolidTiles& tiles) {
  std::vector<SolidEdge> edges;
  tiles.each_chunk({-1e4, -1e4, 2e4, 2e4}, [&](Cell chunk) {
    edges.insert(edges.end(), tiles.edges(chunk).begin(), tiles.edges(chunk).end());
  });
  return edges;
}

double enclosed_area(const SolidTiles& tiles) {
  double area = 0;
  for (const SolidEdge& edge : all_edges(tiles)) area += cross(edge.from, edge.to) / 2;
  return area;
}

} // namespace

TEST_CASE("a block of tiles has four clockwise edges that know their neighbours") {
  SolidTiles tiles({8, 4}, tile_size);
  fill(tiles, {1, 1, 5, 3});
  const auto edges = all_edges(tiles);
  REQUIRE(edges.size() == 4);
  CHECK(edges[0].before == Vec2{24, 36});
  CHECK(edges[0].from == Vec2{24, 20});
  CHECK(edges[0].to == Vec2{104, 20});
  CHECK(edges[0].after == Vec2{104, 36});
  CHECK(enclosed_area(tiles) == 80 * 48);
}

TEST_CASE("an edge that is cut at a chunk's border leads straight on") {
  SolidTiles tiles({}, tile_size);
  fill(tiles, {-2, 0, 4, 1});
  CHECK(all_edges(tiles).size() == 6);
  const SolidEdge top = tiles.edges({-1, 0})[0];
  CHECK(top.to == Vec2{0, 0});
  CHECK(top.after == Vec2{16, 0});
}

TEST_CASE("slopes and half tiles merge with their neighbours") {
  SolidTiles tiles({}, {24, 24});
  const TileShape slope = tiles.add_shape({{0, 24}, {24, 0}, {24, 24}});
  CHECK(tiles.add_shape({{24, 24}, {24, 0}, {0, 24}}) == slope);
  tiles.set({0, 1}, slope);
  tiles.set({1, 0}, slope);
  tiles.set({1, 1}, full_tile);
  CHECK(all_edges(tiles).size() == 3);
  tiles.set({2, 1}, tiles.add_shape({{0, 16}, {24, 16}, {24, 24}, {0, 24}}));
  CHECK(all_edges(tiles).size() == 5);
  CHECK(enclosed_area(tiles) == about(48 * 48 / 2.0 + 24 * 8));
  CHECK(tiles.solid_at({20, 44}));
  CHECK_FALSE(tiles.solid_at({4, 28}));
}

TEST_CASE("one-way tiles are only their tops") {
  SolidTiles tiles({}, tile_size);
  fill(tiles, {0, 2, 3, 1}, one_way_tile);
  const auto edges = all_edges(tiles);
  REQUIRE(edges.size() == 1);
  CHECK((edges[0].one_way && edges[0].from == Vec2{0, 32} && edges[0].to == Vec2{48, 32}));
  CHECK_FALSE(tiles.solid_at({8, 40}));
}

TEST_CASE("a change on a chunk's border retraces the chunk beyond") {
  SolidTiles tiles({}, tile_size);
  fill(tiles, {14, 5, 4, 1});
  CHECK(tiles.take_changes() == std::vector<Cell>{{0, 0}, {1, 0}});
  CHECK(tiles.edges({0, 0}).size() == 3);
  tiles.set({16, 5}, full_tile);
  CHECK(tiles.take_changes().empty());
  tiles.set({16, 5}, no_tile);
  CHECK(tiles.take_changes() == std::vector<Cell>{{0, 0}, {1, 0}});
  CHECK(tiles.edges({0, 0}).size() == 4);
}

TEST_CASE("the outline always encloses exactly the tiles, whatever is edited") {
  SolidTiles tiles({}, tile_size);
  const std::array shapes{no_tile, full_tile, tiles.add_shape({{0, 16}, {16, 0}, {16, 16}}),
                          tiles.add_shape({{0, 0}, {4, 0}, {4, 12}, {16, 12}, {16, 16}, {0, 16}})};
  const std::array areas{0, 256, 128, 112};
  Random random(1);
  std::map<Cell, int> expected;
  for (int round = 0; round < 30; ++round) {
    for (int edit = 0; edit < 20; ++edit) {
      const Cell cell{static_cast<int>(random.below(8)) - 4, static_cast<int>(random.below(8)) - 4};
      const auto kind = random.below(shapes.size());
      tiles.set(cell, shapes[kind]);
      expected[cell] = areas[kind];
    }
    double total = 0;
    for (const auto& [cell, area] : expected) total += area;
    REQUIRE(enclosed_area(tiles) == total);
  }
}

TEST_CASE("a shape may stick out of its cell") {
  Physics physics;
  SolidTiles& tiles = physics.add_tiles({}, tile_size, map);
  tiles.set({0, 0}, tiles.add_shape({{0, -32}, {16, -32}, {16, 16}, {0, 16}}));
  CHECK(tiles.solid_at({8, -30}));
  CHECK(physics.raycast({-50, -20}, {50, -20})->point == Vec2{0, -20});
}
