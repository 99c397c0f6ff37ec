#include <set>

#include "engine/grid/endless_maze.hpp"
#include "engine/grid/maze_builder.hpp"
#include "tests/engine/grid/sketches.hpp"
#include "tests/support/catch.hpp"

using namespace wisp;

namespace {

constexpr std::uint64_t seeds = 12;

struct Shape {
  int pieces = 0;
  int loops = 0;
};

Shape shape_of(const Maze& maze) {
  std::set<Cell> seen;
  int pieces = 0;
  int link_ends = 0;
  for (const Cell start : cells_of(maze)) {
    if (!maze.contains(start) || !seen.insert(start).second) continue;
    ++pieces;
    for (std::vector<Cell> waiting{start}; !waiting.empty();) {
      const Cell cell = waiting.back();
      waiting.pop_back();
      for (const Cell next : maze.links(cell)) {
        if (!maze.contains(next) || !maze.linked(next, cell)) FAIL("a link leads into rock, or only one way");
        ++link_ends;
        if (seen.insert(next).second) waiting.push_back(next);
      }
    }
  }
  return {pieces, link_ends / 2 - static_cast<int>(seen.size()) + pieces};
}

bool floor_is_connected(const Grid& grid, Cell start) {
  return std::ssize(Walker{grid}.costs_to({start})) == std::ranges::count(grid.values(), 0);
}

void for_each_generator(const auto& check) {
  for (std::size_t number = 0; number < maze_algorithm_names.size(); ++number) {
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
      CAPTURE(maze_algorithm_names[number], seed);
      check(MazeOptions{.algorithm = static_cast<MazeAlgorithm>(number), .seed = seed});
    }
  }
}

} // namespace

TEST_CASE("every generator makes a perfect maze") {
  for_each_generator([](const MazeOptions& options) {
    for (const Cell size : {Cell{1, 1}, Cell{1, 9}, Cell{9, 1}, Cell{2, 2}, Cell{13, 8}}) {
      const Shape shape = shape_of(generate_maze(size.x, size.y, options));
      CHECK(shape.pieces == 1);
      CHECK(shape.loops == 0);
    }
  });
}

TEST_CASE("the seed decides the maze, at once or step by step") {
  for_each_generator([](MazeOptions options) {
    options.braid = 0.3;
    options.rooms.count = 2;
    const Maze maze = generate_maze(13, 8, options);
    MazeBuilder builder(13, 8, options);
    while (builder.step(3)) REQUIRE(maze.contains(builder.current()));
    CHECK(builder.maze() == maze);
    CHECK(builder.frontier().empty());
    ++options.seed;
    CHECK(generate_maze(13, 8, options) != maze);
  });
}

TEST_CASE("a seed gives the same maze on every machine") {
  std::string sides;
  for (std::size_t number = 0; number < maze_algorithm_names.size(); ++number) {
    const Maze maze = generate_maze(13, 8, {.algorithm = static_cast<MazeAlgorithm>(number), .seed = 7, .braid = 0.3});
    for (const Cell cell : cells_of(maze)) sides += static_cast<char>(maze.open_sides(cell));
  }
  CHECK(hash_bytes(sides) == 0xa9bf9c76d79ce20c);
}

TEST_CASE("braiding opens its share of the dead ends") {
  for_each_generator([](MazeOptions options) {
    const auto all = static_cast<double>(generate_maze(13, 8, options).dead_ends().size());
    options.braid = 0.5;
    CHECK(generate_maze(13, 8, options).dead_ends().size() == Approx(all / 2).margin(1.5));
    options.braid = 1;
    const Maze maze = generate_maze(13, 8, options);
    CHECK(maze.dead_ends().empty());
    CHECK(shape_of(maze).pieces == 1);
  });
}

TEST_CASE("each island of a mask is a perfect maze") {
  for_each_generator([](MazeOptions options) {
    options.mask = sketch({".....#...", //
                           ".###.#.#.", //
                           ".#.#.#...", //
                           ".###.##..", //
                           "#....#..."});
    const Shape shape = shape_of(generate_maze(9, 5, options));
    CHECK(shape.pieces == 3);
    CHECK(shape.loops == 0);
  });
}

TEST_CASE("rooms are open, and part of the maze") {
  for_each_generator([](MazeOptions options) {
    options.rooms = {.count = 3, .doors = 1, .fixed = {{4, 0, 2, 12}}};
    const Maze maze = generate_maze(16, 12, options);
    CHECK(maze.rooms().size() == 4);
    CHECK(shape_of(maze).pieces == 1);
    const Grid grid = maze.to_grid();
    int walls = 0;
    each_cell({9, 1, 3, 23}, [&](Cell cell) { walls += grid[cell]; });
    CHECK(walls == 0);
  });
}

TEST_CASE("a maze becomes a grid of walls and floor") {
  Maze maze(2, 2);
  maze.link({0, 0}, {1, 0});
  maze.link({1, 1}, {1, 0});
  CHECK(maze.to_grid() == sketch({"#####", //
                                  "#...#", //
                                  "###.#", //
                                  "#.#.#", //
                                  "#####"}));
  maze.unlink({1, 0}, {1, 1});
  CHECK(maze.to_grid({.corridor = 2}) == sketch({"#######", //
                                                 "#.....#", //
                                                 "#.....#", //
                                                 "#######", //
                                                 "#..#..#", //
                                                 "#..#..#", //
                                                 "#######"}));
  CHECK(maze.floor_of({1, 1}, {.corridor = 2}) == Area{4, 4, 2, 2});
}

TEST_CASE("an endless maze joins up across its chunks") {
  const EndlessMaze endless(5, 4, {.seed = GENERATE(1U, 2U, 3U)});
  Grid world(30, 24);
  each_cell({-2, -1, 3, 3}, [&](Cell place) {
    const Grid chunk = endless.chunk_grid(place);
    for (const Cell cell : cells_of(chunk)) world.set(cell + Cell{(place.x + 2) * 10, (place.y + 1) * 8}, chunk[cell]);
    CHECK(endless.doors(place)[sides::east].y == endless.doors(place + Cell{1, 0})[sides::west].y);
    CHECK(endless.doors(place)[sides::south].x == endless.doors(place + Cell{0, 1})[sides::north].x);
  });
  CHECK(floor_is_connected(world, {1, 1}));
  CHECK(endless.chunk({-1, 0}) == endless.chunk({-1, 0}));
  CHECK(endless.chunk({-1, 0}) != endless.chunk({0, -1}));
}

TEST_CASE("a maze that makes no sense is refused") {
  CHECK_THROWS_WITH(generate_maze(0, 5), mentions("at least 1x1"));
  CHECK_THROWS_WITH(generate_maze(4096, 4096), mentions("too large"));
  CHECK_THROWS_WITH(generate_maze(5, 5, {.braid = 1.5}), mentions("braid must be from 0 to 1"));
  CHECK_THROWS_WITH(generate_maze(5, 5, {.mask = Grid(4, 5)}), mentions("a mask of the same size"));
  CHECK_THROWS_WITH(generate_maze(5, 5, {.mask = Grid(5, 5, wall)}), mentions("leaves no cell"));
  CHECK_THROWS_WITH(generate_maze(5, 5, {.rooms = {.fixed = {{3, 3, 3, 3}}}}), mentions("does not fit"));
  CHECK_THROWS_WITH(Maze(5, 5).link({0, 0}, {1, 1}), mentions("do not share a side"));
  CHECK_THROWS_WITH(Maze(5, 5).to_grid({.corridor = 16'000}), mentions("too large"));
}
