// Ways across a Grid: at once, step by step, and from every cell.
#include "engine/grid/flow_field.hpp"
#include "scripting/bindings/grids.hpp"

namespace wisp::vm {

/// What a search or a flow field was made from. A saved game keeps this, and searches again.
struct Question {
  Grid grid;
  std::vector<Cell> cells; ///< the start and the goal, or the goals
  bool diagonal;
  Costs costs;

  mrb_value recipe(mrb_state* mrb) const { return list(mrb, rows_of(grid), cells, diagonal, costs); }
};

struct Searching {
  Question question;
  PathAlgorithm algorithm;
  PathSearch search;
};

struct Flow {
  Question question;
  std::optional<double> max_distance;
  FlowField field;
};

WISP_WRAPS(Searching, "Wisp::PathSearch");
WISP_WRAPS(Flow, "Wisp::FlowField");

template <>
std::size_t bytes_held(const Searching& searching) {
  constexpr std::size_t grids_worth = 6;
  return bytes_held(searching.question.grid) * grids_worth;
}

template <>
std::size_t bytes_held(const Flow& flow) {
  constexpr std::size_t grids_worth = 3;
  return bytes_held(flow.question.grid) * grids_worth;
}

namespace {

void bind_search(Interpreter& ruby) {
  Class<Searching> search(ruby, "What `Grid#search` gives: a path that is found a little at a time, to animate it.");
  search.method("step", "Looks at so many more cells. True while there is more to do.", {arg("count").or_else(1)},
                [](Searching& self, int count) { return self.search.step(count); });
  search.method("finish", "Looks at the rest, and gives the path or nil.", {}, [](Searching& self) {
    self.search.step(std::numeric_limits<std::int64_t>::max());
    return self.search.path();
  });
  search.method("done?", "Whether it has found a way or given up.", {},
                [](Searching& self) { return self.search.done(); });
  search.method("steps", "How many it has taken.", {}, [](Searching& self) { return self.search.steps_taken(); });
  search.method("current", "The cell that it looked at last.", {},
                [](Searching& self) { return self.search.current(); });
  search.method("visited", "The cells that it has dealt with.", {},
                [](Searching& self) { return self.search.visited(); });
  search.method("frontier", "The cells that wait their turn.", {},
                [](Searching& self) { return self.search.frontier(); });
  search.method("path", "Nil until it is done, and nil then if there is no way.", {},
                [](Searching& self) { return self.search.path(); });
  native(ruby).function("search_recipe", "", {arg("search")}, [](Call& call, Searching& self) {
    return list(call.mrb, self.question.recipe(call.mrb), self.algorithm);
  });
}

void bind_flow(Interpreter& ruby) {
  Class<Flow> flow(ruby, "What `Grid#flow` finds. A cell with no way to a goal gives nil.");
  flow.method("distance", "The cost of the way to a goal.", {arg("cell")},
              [](Flow& self, Cell cell) { return self.field.distance(cell); });
  flow.method("next", "The neighbour to step to.", {arg("cell")},
              [](Flow& self, Cell cell) { return self.field.next(cell); });
  flow.method("path", "The whole way from a cell.", {arg("cell")},
              [](Flow& self, Cell cell) { return self.field.path_from(cell); });
  flow.method("farthest", "The cell that is farthest from every goal.", {},
              [](Flow& self) { return self.field.farthest(); });
  native(ruby).function("flow_recipe", "", {arg("flow")}, [](Call& call, Flow& self) {
    return list(call.mrb, self.question.recipe(call.mrb), self.max_distance);
  });
}

void bind_path(Interpreter& ruby) {
  Class<Path> path(ruby, "What `path` finds.");
  path.method("cells", "From the start to the goal, with both.", {}, [](Path& self) { return self.cells; });
  path.method("cost", "Unless `costs` were given, 1 for each step and √2 for a diagonal.", {},
              [](Path& self) { return self.cost; });
  path.method("==", "Whether it has the same cells and cost.", {arg("other")}, [](Path& self, mrb_value other) {
    return unwrap<Path>(other) != nullptr && *unwrap<Path>(other) == self;
  });
  native(ruby).function("path_from", "", {arg("cells"), arg("cost")}, [](const std::vector<Cell>& cells, double cost) {
    return Path{cells, cost};
  });
}

} // namespace

void bind_paths(Interpreter& ruby, Class<Grid>& grid) {
  grid.function("algorithms", "The names that `path` takes.", {}, [] { return symbols_of(path_algorithm_names); });
  grid.method(
      "path", "A way between two cells, or nil. `costs` gives the price of stepping on each value, or nil for a wall.",
      {arg("from"), arg("to"), key("algorithm").or_else("a_star"), key("diagonal").or_else(false), key("costs")},
      [](Grid& self, Cell from, Cell to, PathAlgorithm algorithm, bool diagonal, const Costs& costs) {
        return find_path(self, from, to, {algorithm, diagonal, costs_of(costs)});
      });
  grid.method(
      "search", "The same as `path`, but step by step, on a copy of the grid.",
      {arg("from"), arg("to"), key("algorithm").or_else("a_star"), key("diagonal").or_else(false), key("costs")},
      [](Grid& self, Cell from, Cell to, PathAlgorithm algorithm, bool diagonal, const Costs& costs) {
        return Searching{{self, {from, to}, diagonal, costs},
                         algorithm,
                         PathSearch(self, from, to, {algorithm, diagonal, costs_of(costs)})};
      });
  grid.method("flow", "The way to the nearest of some goals from every cell: one search for a whole crowd.",
              {arg("goals"), key("diagonal").or_else(false), key("costs"), key("max_distance").range(0)},
              [](Grid& self, const std::vector<Cell>& goals, bool diagonal, const Costs& costs,
                 std::optional<double> max_distance) {
                const FlowOptions options{diagonal, costs_of(costs), max_distance.value_or(FlowOptions{}.max_distance)};
                return Flow{{self, goals, diagonal, costs}, max_distance, FlowField(self, goals, options)};
              });
  bind_path(ruby);
  bind_search(ruby);
  bind_flow(ruby);
}

} // namespace wisp::vm
