#include <set>

#include "engine/grid/autotile.hpp"
#include "engine/grid/sight.hpp"
#include "tests/engine/grid/sketches.hpp"
#include "tests/support/catch.hpp"

using namespace wisp;
using enum AutotileLayout;

namespace {

/// The tile for the middle of three rows of three.
int tile_for(AutotileLayout layout, const std::vector<std::string_view>& rows) {
  const Grid grid = sketch(rows);
  return autotile_index(layout, neighbour_mask({1, 1}, [&](Cell cell) { return grid.at(cell) == wall; }));
}

/// The sketch again, with a space for each cell that cannot be seen.
std::vector<std::string> view_of(const std::vector<std::string_view>& rows, Cell viewer, const SightOptions& options) {
  std::vector<std::string> view(rows.size(), std::string(rows[0].size(), ' '));
  for (const Cell cell : field_of_view(sketch(rows), viewer, options)) view[cell.y][cell.x] = rows[cell.y][cell.x];
  return view;
}

} // namespace

TEST_CASE("a grid holds rows of numbers, and checks its size and its cells") {
  Grid grid = Grid::from_rows({{1, 2, 3}, {4, 5, 6}});
  grid.set({2, 0}, -9);
  CHECK(grid.at({0, 1}) == 4);
  CHECK(grid == Grid::from_values(3, 2, {1, 2, -9, 4, 5, 6}));
  CHECK_THROWS_WITH(grid.at({3, 0}), "cell [3, 0] is outside the grid, which runs from [0, 0] to [2, 1]");
  CHECK_THROWS_WITH(grid.set({0, -1}, 0), mentions("outside the grid"));
  CHECK_THROWS_WITH(Grid::from_rows({{1, 2}, {3}}), mentions("row 1 has 1"));
  CHECK_THROWS_WITH(Grid::from_rows({}), mentions("at least 1x1"));
  CHECK_THROWS_WITH(Grid::from_values(2, 2, {1}), mentions("needs 4 values"));
  CHECK_THROWS_WITH(Grid(65'536, 65'536), mentions("too large"));
}

TEST_CASE("autotile layouts look at sides, corners or both") {
  CHECK(tile_for(edge16, {"##.", ".##", "#.#"}) == 1 + 2);
  CHECK(tile_for(edge16, {"...", "##.", ".#."}) == 4 + 8);
  CHECK(tile_for(corner16, {".##", "###", "#.#"}) == 1);
  CHECK(tile_for(corner16, {"##.", "###", "###"}) == 2 + 4 + 8);
  CHECK(tile_for(blob47, {"#.#", ".#.", "#.#"}) == 0);
  CHECK(tile_for(blob47, {"###", ".#.", "..."}) == 1);
  CHECK(tile_for(blob47, {".#.", ".##", "..."}) == 3);
  CHECK(tile_for(blob47, {".##", ".##", "..."}) == 4);
  CHECK(tile_for(blob47, {"###", "###", "###"}) == 46);
}

TEST_CASE("every tile of a layout is used, and can be told to an artist") {
  const AutotileLayout layout = GENERATE(edge16, corner16, blob47);
  std::set<int> used;
  for (int mask = 0; mask < 256; ++mask) used.insert(autotile_index(layout, static_cast<std::uint8_t>(mask)));
  CHECK(autotile_count(layout) == (layout == blob47 ? 47 : 16));
  CHECK(std::ssize(used) == autotile_count(layout));
  for (const int index : used) CHECK(autotile_index(layout, autotile_neighbours(layout, index)) == index);
  CHECK_THROWS_WITH(autotile_neighbours(layout, 47), mentions("not 47"));
}

TEST_CASE("walls end the view, and are seen themselves") {
  const std::vector<std::string_view> rooms{"#########", //
                                            "#...#...#", //
                                            "#.@.~...#", //
                                            "#...#...#", //
                                            "#########"};
  CHECK(view_of(rooms, {2, 2}, {}) == std::vector<std::string>{"#####    ", //
                                                               "#...#    ", //
                                                               "#.@.~    ", //
                                                               "#...#    ", //
                                                               "#####    "});
  CHECK(view_of(rooms, {2, 2}, {.see_through = {water}}) == std::vector<std::string>{"#####    ", //
                                                                                     "#...# ..#", //
                                                                                     "#.@.~...#", //
                                                                                     "#...# ..#", //
                                                                                     "#####    "});
}

TEST_CASE("sight reaches as far as its radius") {
  const Grid open(9, 9);
  CHECK(field_of_view(open, {4, 4}).size() == 81);
  CHECK(field_of_view(open, {4, 4}, {.radius = 2}).size() == 13);
  CHECK(field_of_view(open, {4, 4}, {.radius = 0}) == std::vector<Cell>{{4, 4}});
  CHECK_THROWS_WITH(field_of_view(open, {4, 4}, {.radius = -1}), mentions("0 or more"));
  CHECK_THROWS_WITH(can_see(open, {4, 4}, {9, 0}), mentions("outside the grid"));
}

TEST_CASE("sight is symmetric, and one line agrees with the whole view") {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Random random(seed);
    const Grid grid = random_grid(random, 20);
    const Cell viewer = random_cell(random, grid);
    const SightOptions options{.radius = seed % 2 == 0 ? no_way : 6.5};
    const std::vector<Cell> view = field_of_view(grid, viewer, options);
    for (const Cell cell : cells_of(grid)) {
      CAPTURE(seed, cell.x, cell.y);
      const bool seen = std::ranges::binary_search(view, cell);
      REQUIRE(can_see(grid, viewer, cell, options) == seen);
      if (grid[viewer] == 0 && grid[cell] == 0) REQUIRE(can_see(grid, cell, viewer, options) == seen);
    }
  }
}
