#include "engine/grid/endless_maze.hpp"
#include "scripting/bindings/grids.hpp"

namespace wisp::vm {

/// A saved game keeps what these were made from, and makes them again.
struct Carving {
  MazeOptions options;
  MazeBuilder builder;
};

struct Endless {
  MazeOptions options;
  EndlessMaze maze;
};

WISP_WRAPS(Maze, "Maze");
WISP_WRAPS(Carving, "Wisp::MazeBuilder");
WISP_WRAPS(Endless, "Wisp::EndlessMaze");

template <>
std::size_t bytes_held(const Maze& maze) {
  return static_cast<std::size_t>(maze.width()) * static_cast<std::size_t>(maze.height());
}

template <>
std::size_t bytes_held(const Carving& carving) {
  constexpr std::size_t bytes_per_cell = 16;
  return bytes_held(carving.builder.maze()) * bytes_per_cell;
}

template <>
struct Choices<MazeAlgorithm> {
  static constexpr std::string_view what = "algorithm";
  static constexpr auto names = maze_algorithm_names;
};

namespace {

constexpr char left_out = '#';

/// A digit for each cell, row by row: 1 if it opens to the east, plus 2 if it opens to the south.
std::string passages_of(const Maze& maze) {
  std::string digits;
  each_cell({0, 0, maze.width(), maze.height()}, [&](Cell cell) {
    digits += maze.contains(cell) ? static_cast<char>('0' + (maze.open_sides(cell) >> 1 & 3)) : left_out;
  });
  return digits;
}

Maze maze_from(int width, int height, const std::string& passages, const std::vector<Area>& rooms) {
  std::vector<std::int32_t> mask;
  for (const char digit : passages) mask.push_back(digit == left_out ? 1 : 0);
  Maze maze(Grid::from_values(width, height, std::move(mask)));
  for (const Area room : rooms) maze.add_room(room);
  for (int index = 0; index < width * height; ++index) {
    const Cell cell{index % width, index / width};
    if (!maze.contains(cell)) continue;
    const auto open = static_cast<unsigned>(passages[static_cast<std::size_t>(index)] - '0');
    for (const int side : {sides::east, sides::south}) {
      const Cell neighbour = cell + side_steps.at(side);
      if (has_side(open << 1, side)) {
        maze.link(cell, neighbour);
      } else if (maze.contains(neighbour)) {
        maze.unlink(cell, neighbour); // a room may have been given a wall
      }
    }
  }
  return maze;
}

mrb_value recipe_of(mrb_state* mrb, int width, int height, const MazeOptions& options) {
  const RoomOptions& rooms = options.rooms;
  return list(mrb, width, height, options.algorithm, static_cast<std::int64_t>(options.seed), options.braid,
              options.winding, rooms.count, std::vector{rooms.min_size, rooms.max_size}, rooms.doors, rooms.fixed,
              options.mask ? std::optional(rows_of(*options.mask)) : std::nullopt);
}

Carving begin_carving(int width, int height, const MazeOptions& options) {
  return {options, MazeBuilder(width, height, options)};
}

Endless begin_endless(int width, int height, const MazeOptions& options) {
  return {options, EndlessMaze(width, height, options)};
}

/// `generate`, `builder` and `endless` take the same arguments.
template <auto make>
void declare_maker(Class<Maze>& maze, const char* name, const char* description) {
  maze.function(name, description,
                {arg("width"), arg("height"), key("algorithm").or_else("backtracker"), key("seed"),
                 key("braid").or_else(0).range(0, 1), key("winding").or_else(MazeOptions{}.winding).range(0, 1),
                 key("rooms").or_else(0), key("room_size"), key("doors").or_else(RoomOptions{}.doors),
                 key("fixed_rooms"), key("mask")},
                [](Call& call, int width, int height, MazeAlgorithm algorithm, std::optional<std::int64_t> seed,
                   double braid, double winding, int rooms, const Some<int>& room_size, int doors,
                   const std::optional<std::vector<Area>>& fixed, const std::optional<Grid>& mask) {
                  RoomOptions plan{.count = rooms, .doors = doors, .fixed = fixed.value_or(std::vector<Area>())};
                  if (!room_size.empty()) {
                    plan.min_size = std::ranges::min(room_size);
                    plan.max_size = std::ranges::max(room_size);
                  }
                  return make(width, height, {algorithm, seed_or_random(call, seed), braid, winding, plan, mask});
                });
}

void bind_builder(Interpreter& ruby) {
  Class<Carving> builder(ruby, "What `Maze.builder` gives: a maze that is carved a little at a time, to animate it.");
  builder.method("step", "Makes so many more moves. True while there is more to do.", {arg("count").or_else(1)},
                 [](Carving& self, int count) { return self.builder.step(count); });
  builder.method("finish", "Makes all the other moves, and gives the maze.", {}, [](Carving& self) {
    self.builder.step(std::numeric_limits<std::int64_t>::max());
    return self.builder.maze();
  });
  builder.method("done?", "Whether the maze is whole.", {}, [](Carving& self) { return self.builder.done(); });
  builder.method("steps", "How many moves it has made.", {}, [](Carving& self) { return self.builder.steps_taken(); });
  builder.method("maze", "A copy of the maze so far.", {}, [](Carving& self) { return self.builder.maze(); });
  builder.method("current", "The cell of the last move.", {}, [](Carving& self) { return self.builder.current(); });
  builder.method("frontier", "The cells that it means to come back to.", {},
                 [](Carving& self) { return self.builder.frontier(); });
  native(ruby).function("builder_recipe", "", {arg("builder")}, [](Call& call, Carving& self) {
    return recipe_of(call.mrb, self.builder.maze().width(), self.builder.maze().height(), self.options);
  });
}

void bind_endless(Interpreter& ruby) {
  Class<Endless> endless(ruby,
                         "What `Maze.endless` gives. A chunk depends only on the seed and on its place, which is a "
                         "column and a row of chunks and may be negative.");
  endless.method("chunk", "The passages within a chunk, without its doors.", {arg("place")},
                 [](Endless& self, Cell place) { return self.maze.chunk(place); });
  endless.method("doors", "The cells of a chunk that open onto the chunks to the north, east, south and west.",
                 {arg("place")}, [](Endless& self, Cell place) {
                   const std::array<Cell, 4> doors = self.maze.doors(place);
                   return std::vector(doors.begin(), doors.end());
                 });
  endless.method("chunk_grid",
                 "1 for wall and 0 for floor. It has only its north and west walls, so chunks fit side by side.",
                 {arg("place"), key("corridor").or_else(1), key("wall").or_else(1)},
                 [](Endless& self, Cell place, int corridor, int wall) {
                   return self.maze.chunk_grid(place, {corridor, wall});
                 });
  native(ruby).function("endless_recipe", "", {arg("maze")}, [](Call& call, Endless& self) {
    return recipe_of(call.mrb, self.maze.chunk_width(), self.maze.chunk_height(), self.options);
  });
}

void bind_makers(Class<Maze>& maze) {
  maze.function("algorithms", "The names that `generate` takes.", {}, [] { return symbols_of(maze_algorithm_names); });
  declare_maker<generate_maze>(
      maze, "generate",
      "Makes one. `braid` is the share of dead ends that are opened into loops, and `winding` how much :growing_tree "
      "winds. It tries to fit in so many `rooms`, with sides in the range `room_size` and so many `doors` each, beside "
      "the areas in `fixed_rooms`. With a `mask`, it fills only the cells where that grid is 0.");
  declare_maker<begin_carving>(maze, "builder", "The same as `generate`, but step by step.");
  declare_maker<begin_endless>(maze, "endless", "A maze without edges, in chunks of this size. It takes no mask.");
}

} // namespace

void bind_maze(Interpreter& ruby) {
  Class<Maze> maze(ruby, "Cells, and the passages between them.");
  bind_makers(maze);
  bind_builder(ruby);
  bind_endless(ruby);
  maze.method("initialize", "A maze with every wall standing, to carve with `link`.", {arg("width"), arg("height")},
              [](Call& call, int width, int height) { fill(call.mrb, call.self, Maze(width, height)); });
  maze.method("initialize_copy", "", {arg("other")}, [](Call& call, Maze& other) { fill(call.mrb, call.self, other); });
  maze.method("width", "In cells.", {}, [](Maze& self) { return self.width(); });
  maze.method("height", "In cells.", {}, [](Maze& self) { return self.height(); });
  maze.method("links", "The cells that one opens onto.", {arg("cell")},
              [](Maze& self, Cell cell) { return self.links(cell); });
  maze.method("include?", "Whether a cell is inside it, and not left out by its mask.", {arg("cell")},
              [](Maze& self, Cell cell) { return self.contains(cell); });
  maze.method("linked?", "Whether one cell opens onto another.", {arg("cell"), arg("other")},
              [](Maze& self, Cell cell, Cell other) { return self.linked(cell, other); });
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
