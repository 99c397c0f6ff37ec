#include "engine/grid/maze_builder.hpp"
#include "scripting/bindings/grids.hpp"
#include "scripting/bindings/host.hpp"

namespace wisp::vm {

WISP_WRAPS(Maze, "Maze");

template <>
std::size_t bytes_held(const Maze& maze) {
  return static_cast<std::size_t>(maze.width()) * static_cast<std::size_t>(maze.height());
}

template <>
struct Choices<MazeAlgorithm> {
  static constexpr std::string_view what = "algorithm";
  static constexpr auto names = maze_algorithm_names;
};

namespace {

/// A digit for each cell, row by row: 1 if it opens to the east, plus 2 if it opens to the south.
std::string passages_of(const Maze& maze) {
  std::string digits;
  for (int y = 0; y < maze.height(); ++y) {
    for (int x = 0; x < maze.width(); ++x) digits += static_cast<char>('0' + (maze.open_sides({x, y}) >> 1 & 3));
  }
  return digits;
}

Maze maze_from(int width, int height, const std::string& passages, const std::vector<Area>& rooms) {
  Maze maze(width, height);
  if (std::ssize(passages) != std::int64_t{width} * height) fail(Fault::argument, "the passages do not fit the maze");
  for (const Area room : rooms) maze.add_room(room);
  for (int index = 0; index < width * height; ++index) {
    const Cell cell{index % width, index / width};
    const int sides = passages[static_cast<std::size_t>(index)] - '0';
    if ((sides & 1) != 0) maze.link(cell, cell + Cell{1, 0});
    if ((sides & 2) != 0) maze.link(cell, cell + Cell{0, 1});
  }
  return maze;
}

} // namespace

void bind_maze(Interpreter& ruby) {
  Class<Maze> maze(ruby, "Cells, and the passages between them.");
  maze.function("algorithms", "The names that `generate` takes.", {}, [] {
    std::vector<Name> names;
    for (const std::string_view name : maze_algorithm_names) names.push_back({std::string(name)});
    return names;
  });
  maze.function("generate", "Makes one. `braid` is the share of dead ends that are opened into loops.",
                {arg("width"), arg("height"), key("algorithm").or_else("backtracker"), key("seed"),
                 key("braid").or_else(0).range(0, 1), key("rooms").or_else(0)},
                [](Call& call, Host& host, int width, int height, MazeAlgorithm algorithm,
                   std::optional<std::int64_t> seed, double braid, int rooms) {
                  Random& random = call.interpreter().drawing ? host.drawing_random : host.random;
                  const std::uint64_t chosen = seed ? static_cast<std::uint64_t>(*seed) : random.next();
                  return generate_maze(width, height,
                                       {.algorithm = algorithm, .seed = chosen, .braid = braid, .rooms = {rooms}});
                });
  maze.method("initialize", "A maze with every wall standing, to carve with `link`.", {arg("width"), arg("height")},
              [](Call& call, int width, int height) { fill(call.mrb, call.self, Maze(width, height)); });
  maze.method("initialize_copy", "", {arg("other")}, [](Call& call, Maze& other) { fill(call.mrb, call.self, other); });
  maze.method("width", "In cells.", {}, [](Maze& self) { return self.width(); });
  maze.method("height", "In cells.", {}, [](Maze& self) { return self.height(); });
  maze.method("links", "The cells that one opens onto.", {arg("cell")},
              [](Maze& self, Cell cell) { return self.links(cell); });
  maze.method("link", "Takes down the wall between two neighbours.", {arg("cell"), arg("other")},
              [](Maze& self, Cell cell, Cell other) { self.link(cell, other); });
  maze.method("unlink", "Puts it back.", {arg("cell"), arg("other")},
              [](Maze& self, Cell cell, Cell other) { self.unlink(cell, other); });
  maze.method("dead_ends", "The cells with only one way out.", {}, [](Maze& self) { return self.dead_ends(); });
  maze.method("rooms", "Its open areas.", {}, [](Maze& self) { return self.rooms(); });
  maze.method("to_grid", "1 for wall and 0 for floor, with corridors and walls so many cells across.",
              {key("corridor").or_else(1), key("wall").or_else(1)}, [](Maze& self, int corridor, int wall) {
                return self.to_grid({corridor, wall});
              });
  maze.method("floor_of", "Where a cell's floor lies in that grid.",
              {arg("cell"), key("corridor").or_else(1), key("wall").or_else(1)},
              [](Maze& self, Cell cell, int corridor, int wall) {
                return self.floor_of(cell, {corridor, wall});
              });
  maze.method("==", "Whether it has the same passages.", {arg("other")}, [](Maze& self, mrb_value other) {
    return unwrap<Maze>(other) != nullptr && *unwrap<Maze>(other) == self;
  });

  Module library = native(ruby);
  library.function("passages", "", {arg("maze")}, [](Maze& self) { return passages_of(self); });
  library.function("maze_from", "", {arg("width"), arg("height"), arg("passages"), arg("rooms")},
                   [](int width, int height, const std::string& passages, const std::vector<Area>& rooms) {
                     return maze_from(width, height, passages, rooms);
                   });
}

} // namespace wisp::vm
