#include "engine/grid/directions.hpp"
#include "engine/grid/sight.hpp"
#include "scripting/bindings/grids.hpp"
#include "scripting/bindings/host.hpp"

namespace wisp::vm {

CellCosts costs_of(const Costs& costs) {
  CellCosts result;
  if (!costs) return result;
  for (const auto& [value, cost] : *costs) result[value] = cost.value_or(std::numeric_limits<double>::infinity());
  return result;
}

Rows rows_of(const Grid& grid) {
  Rows rows;
  for (auto row = grid.values().begin(); row != grid.values().end(); row += grid.width()) {
    rows.emplace_back(row, row + grid.width());
  }
  return rows;
}

std::uint64_t seed_or_random(Call& call, std::optional<std::int64_t> seed) {
  if (seed) return static_cast<std::uint64_t>(*seed);
  Host& host = host_of(call.mrb);
  return (call.interpreter().drawing ? host.drawing_random : host.random).next();
}

namespace {

/// Throws unless the whole area is inside the grid.
Area checked(const Grid& grid, Area area) {
  const bool fits = area.x >= 0 && area.y >= 0 && area.width >= 0 && area.height >= 0 &&
                    area.width <= grid.width() - area.x && area.height <= grid.height() - area.y;
  if (!fits) {
    fail(Fault::argument, "the area [{}, {}, {}, {}] does not fit in a grid of {}×{}", area.x, area.y, area.width,
         area.height, grid.width(), grid.height());
  }
  return area;
}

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
  grid.method("to_a", "Its rows.", {}, [](Grid& self) { return rows_of(self); });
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

void bind_areas(Class<Grid>& grid) {
  grid.method("count", "How many cells hold a value.", {arg("value")},
              [](Grid& self, int value) { return static_cast<int>(std::ranges::count(self.values(), value)); });
  grid.method("fill", "Sets every cell of an area, or of the whole.", {arg("value"), arg("area")},
              [](Grid& self, int value, std::optional<Area> area) {
                each_cell(checked(self, area.value_or(Area{0, 0, self.width(), self.height()})),
                          [&](Cell cell) { self[cell] = value; });
              });
  grid.method("crop", "A copy of an area.", {arg("area")}, [](Grid& self, Area area) {
    checked(self, area);
    std::vector<std::int32_t> values;
    values.reserve(static_cast<std::size_t>(area.width) * area.height);
    for (int y = area.y; y < area.y + area.height; ++y) {
      const auto row = self.values().subspan(static_cast<std::size_t>(y) * self.width() + area.x, area.width);
      values.insert(values.end(), row.begin(), row.end());
    }
    return Grid::from_values(area.width, area.height, std::move(values));
  });
  grid.method("paste", "Copies another grid into this one, with its top left at a cell.", {arg("other"), key("at")},
              [](Grid& self, Grid& other, std::optional<Cell> at) {
                const Cell corner = at.value_or(Cell{});
                checked(self, {corner.x, corner.y, other.width(), other.height()});
                each_cell({0, 0, other.width(), other.height()}, [&](Cell cell) { self[cell + corner] = other[cell]; });
              });
}

void bind_sight(Class<Grid>& grid) {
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
  bind_areas(grid);
  bind_sight(grid);
  bind_paths(ruby, grid);
  bind_terrain(ruby, grid);
  bind_hexes(ruby);
}

} // namespace wisp::vm
