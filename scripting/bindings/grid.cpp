#include "engine/grid/flow_field.hpp"
#include "engine/grid/sight.hpp"
#include "scripting/bindings/grids.hpp"

namespace wisp::vm {

WISP_WRAPS(Path, "Wisp::Path");
WISP_WRAPS(FlowField, "Wisp::FlowField");

template <>
std::size_t bytes_held(const Path& path) {
  return path.cells.size() * sizeof(Cell);
}

template <>
std::size_t bytes_held(const FlowField& field) {
  return static_cast<std::size_t>(field.width()) * static_cast<std::size_t>(field.height()) * sizeof(double);
}

namespace {

using Costs = std::optional<Table<int, double>>;
using Rows = std::vector<std::vector<int>>;

CellCosts costs_of(const Costs& costs) { return costs ? CellCosts(costs->begin(), costs->end()) : CellCosts(); }

SightOptions sight_of(std::optional<double> radius, const Some<int>& clear) {
  return {radius.value_or(SightOptions{}.radius), clear};
}

void bind_cells(Class<Grid>& grid) {
  grid.method("initialize", "From an array of rows, or from a width, a height and the value to fill it with.",
              {arg("rows_or_width"), arg("height"), arg("value").or_else(0)},
              [](Call& call, mrb_value /*first*/, std::optional<int> height, int value) {
                const Argument first = call.argument(0);
                fill(call.mrb, call.self,
                     height ? Grid(read<int>(first), *height, value) : Grid::from_rows(read<Rows>(first)));
              });
  grid.method("initialize_copy", "", {arg("other")}, [](Call& call, Grid& other) { fill(call.mrb, call.self, other); });
  grid.method("width", "In cells.", {}, [](Grid& self) { return self.width(); });
  grid.method("height", "In cells.", {}, [](Grid& self) { return self.height(); });
  grid.method("[]", "The value in a cell, or nil outside the grid.", {arg("x"), arg("y")},
              [](Grid& self, int x, int y) {
                return self.contains({x, y}) ? std::optional(self[{x, y}]) : std::nullopt;
              });
  grid.method("[]=", "Sets a cell.", {arg("x"), arg("y"), arg("value")}, [](Grid& self, int x, int y, int value) {
    self.set({x, y}, value);
  });
  grid.method("include?", "Whether a cell is inside the grid.", {arg("cell")},
              [](Grid& self, Cell cell) { return self.contains(cell); });
  grid.method("==", "Whether it has the same size and values.", {arg("other")}, [](Grid& self, mrb_value other) {
    return unwrap<Grid>(other) != nullptr && *unwrap<Grid>(other) == self;
  });
  grid.method("to_a", "Its rows.", {}, [](Grid& self) {
    Rows rows;
    for (auto row = self.values().begin(); row != self.values().end(); row += self.width()) {
      rows.emplace_back(row, row + self.width());
    }
    return rows;
  });
  grid.method("cells", "The cells that hold a value, row by row.", {arg("value")}, [](Grid& self, int value) {
    std::vector<Cell> found;
    for (int y = 0; y < self.height(); ++y) {
      for (int x = 0; x < self.width(); ++x) {
        if (self[{x, y}] == value) found.push_back({x, y});
      }
    }
    return found;
  });
}

void bind_searches(Class<Grid>& grid) {
  grid.function("algorithms", "The names that `path` takes.", {}, [] {
    std::vector<Name> names;
    for (const std::string_view name : path_algorithm_names) names.push_back({std::string(name)});
    return names;
  });
  grid.method(
      "path", "A way between two cells, or nil. `costs` gives the price of stepping on values other than 0.",
      {arg("from"), arg("to"), key("algorithm").or_else("a_star"), key("diagonal").or_else(false), key("costs")},
      [](Grid& self, Cell from, Cell to, PathAlgorithm algorithm, bool diagonal, const Costs& costs) {
        return find_path(self, from, to, {algorithm, diagonal, costs_of(costs)});
      });
  grid.method("flow", "The way to the nearest of some goals from every cell: one search for a whole crowd.",
              {arg("goals"), key("diagonal").or_else(false), key("costs")},
              [](Grid& self, const std::vector<Cell>& goals, bool diagonal, const Costs& costs) {
                return FlowField(self, goals, {diagonal, costs_of(costs)});
              });
  grid.method("fov", "The cells that can be seen from one, with the walls that end the view.",
              {arg("from"), key("radius").range(0), key("see_through")},
              [](Grid& self, Cell from, std::optional<double> radius, const Some<int>& clear) {
                return field_of_view(self, from, sight_of(radius, clear));
              });
  grid.method("line_of_sight?", "Whether `fov` would include a cell.",
              {arg("from"), arg("to"), key("radius").range(0), key("see_through")},
              [](Grid& self, Cell from, Cell to, std::optional<double> radius, const Some<int>& clear) {
                return can_see(self, from, to, sight_of(radius, clear));
              });
}

} // namespace

void bind_grid(Interpreter& ruby) {
  Class<Grid> grid(ruby, "A rectangle of whole numbers. To paths and sight, 0 is floor and anything else is wall.");
  bind_cells(grid);
  bind_searches(grid);

  Class<Path> path(ruby, "What `Grid#path` finds.");
  path.method("cells", "From the start to the goal, with both.", {}, [](Path& self) { return self.cells; });
  path.method("cost", "1 for each step, and √2 for a diagonal.", {}, [](Path& self) { return self.cost; });

  Class<FlowField> flow(ruby, "What `Grid#flow` finds. A cell with no way to a goal gives nil.");
  flow.method("distance", "The cost of the way to a goal.", {arg("cell")},
              [](FlowField& self, Cell cell) { return self.distance(cell); });
  flow.method("next", "The neighbour to step to.", {arg("cell")},
              [](FlowField& self, Cell cell) { return self.next(cell); });
  flow.method("farthest", "The cell that is farthest from every goal.", {},
              [](FlowField& self) { return self.farthest(); });
}

} // namespace wisp::vm
