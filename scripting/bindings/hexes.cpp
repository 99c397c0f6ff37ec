#include "scripting/bindings/hexes.hpp"

#include <set>

#include "scripting/bindings/pictures.hpp"

namespace wisp::vm {

template <>
struct Choices<HexTop> {
  static constexpr std::string_view what = "top";
  static constexpr auto names = hex_top_names;
};

template <>
struct Receiver<Hexes, HexGrid> {
  static HexGrid& from(Call& call) { return Receiver<Hexes, Hexes>::from(call).grid; }
};

namespace {

using Blocked = std::optional<std::vector<Cell>>;
constexpr double forbidden = std::numeric_limits<double>::infinity();

TileLayout layout_of(HexTop top, std::optional<Pair> size) {
  constexpr Cell usual_size{32, 28};
  const bool flat = top == HexTop::flat;
  const Cell box = size ? frame_size(*size) : (flat ? usual_size : Cell{usual_size.y, usual_size.x});
  const int across_corners = flat ? box.x : box.y;
  if (across_corners % 4 != 0 || (flat ? box.y : box.x) % 2 != 0) {
    fail(Fault::argument,
         "hexagons of {}×{} do not fit together on whole pixels: from corner to corner must be a multiple of 4, and "
         "from side to side even",
         box.x, box.y);
  }
  return {
      .orientation = Orientation::hexagonal, .cell_size = box, .hex_side = across_corners / 2, .stagger_columns = flat};
}

/// With wrap, the centre of whichever copy of the cell is nearest to a point.
Vec2 center_near(const Hexes& self, Cell cell, std::optional<Vec2> near) {
  Vec2 center = self.layout.center_of(self.grid.checked(cell));
  if (!near || !self.grid.wraps()) return center;
  const double around = self.layout.center_of({self.grid.values().width(), 0}).x - self.layout.center_of({}).x;
  center.x += std::round((near->x - center.x) / around) * around;
  return center;
}

double ask_block(mrb_state* mrb, mrb_value block, Cell from, Cell to) {
  const int arena = mrb_gc_arena_save(mrb);
  const std::array<mrb_value, 2> cells{write(mrb, from), write(mrb, to)};
  const mrb_value cost = mrb_yield_argv(mrb, block, cells.size(), cells.data());
  mrb_gc_arena_restore(mrb, arena);
  if (mrb_nil_p(cost)) return forbidden;
  if (mrb_integer_p(cost)) return static_cast<double>(mrb_integer(cost));
  if (!mrb_float_p(cost)) fail(Fault::type, "the block must give a cost, or nil for no way, not {}", show(mrb, cost));
  return mrb_float(cost);
}

HexCosts hex_costs(Call& call, const HexGrid& grid, const Costs& costs, const Blocked& blocked, Block block) {
  HexCosts result = HexCosts::by_value(grid, costs_of(costs));
  if (!mrb_nil_p(block.value)) {
    if (costs) fail(Fault::argument, "give either costs: or a block, not both");
    result = {[mrb = call.mrb, block](Cell from, Cell to) { return ask_block(mrb, block.value, from, to); }};
  }
  if (!blocked) return result;
  std::set<Cell> closed;
  for (const Cell cell : *blocked) closed.insert(grid.checked(cell));
  return {[closed = std::move(closed), of_step = result.of_step](Cell from, Cell to) {
            return closed.contains(to) ? forbidden : of_step(from, to);
          },
          result.least};
}

void add_around(HexGrid& grid, Cell center, int radius, int amount) {
  const std::vector<Cell> cells = grid.range(center, 0, radius);
  for (const Cell cell : cells) {
    if (std::in_range<std::int32_t>(std::int64_t{grid.values()[cell]} + amount)) continue;
    fail(Fault::limit, "adding {} to {} is more than a cell's 32 bits can hold", amount, grid.values()[cell]);
  }
  for (const Cell cell : cells) grid.set(cell, grid.values()[cell] + amount);
}

void bind_cells(Class<Hexes>& hexes) {
  hexes.method("initialize",
               "From a Grid, which it copies, or from a width, a height and the value to fill it with. With `wrap` its "
               "east edge joins its west edge. `size` is the box around one hexagon, in pixels.",
               {arg("grid_or_width"), arg("height"), arg("value").or_else(0), key("top").or_else("flat"),
                key("wrap").or_else(false), key("size")},
               [](Call& call, mrb_value /*first*/, std::optional<int> height, int value, HexTop top, bool wrap,
                  std::optional<Pair> size) {
                 const Argument first = call.argument(0);
                 Grid values = height ? Grid(read<int>(first), *height, value) : read<Grid>(first);
                 fill(call.mrb, call.self, Hexes{HexGrid(std::move(values), top, wrap), layout_of(top, size)});
               });
  hexes.method("initialize_copy", "", {arg("other")},
               [](Call& call, Hexes& other) { fill(call.mrb, call.self, other); });
  hexes.method("width", "In cells.", {}, [](HexGrid& self) { return self.values().width(); });
  hexes.method("height", "In cells.", {}, [](HexGrid& self) { return self.values().height(); });
  hexes.method("top",
               "Flat hexagons stand in columns, the odd ones lower; pointy ones in rows, the odd ones to the right.",
               {}, [](HexGrid& self) { return self.top(); });
  hexes.method("wrap?", "Whether its east edge joins its west edge. Any column may then be given.", {},
               [](HexGrid& self) { return self.wraps(); });
  hexes.method("[]", "The value in a cell, or nil off the map.", {arg("x"), arg("y")}, [](HexGrid& self, int x, int y) {
    const auto cell = self.find({x, y});
    return cell ? std::optional(self.values()[*cell]) : std::nullopt;
  });
  hexes.method("[]=", "Sets a cell.", {arg("x"), arg("y"), arg("value")}, [](HexGrid& self, int x, int y, int value) {
    self.set({x, y}, value);
  });
  hexes.method("include?", "Whether a cell is on the map.", {arg("cell")},
               [](HexGrid& self, Cell cell) { return self.find(cell).has_value(); });
  hexes.method("to_grid", "A copy of its values.", {}, [](HexGrid& self) { return self.values(); });
  hexes.method("==", "Whether it has the same shape and values.", {arg("other")}, [](HexGrid& self, mrb_value other) {
    return unwrap<Hexes>(other) != nullptr && unwrap<Hexes>(other)->grid == self;
  });
}

void bind_distances(Class<Hexes>& hexes) {
  hexes.method("neighbors", "The cells that touch one, clockwise.", {arg("cell")},
               [](HexGrid& self, Cell cell) { return self.neighbours(cell); });
  hexes.method("neighbor",
               "The cell beyond a side, or nil. Sides run clockwise from the north, or if pointy the north-east.",
               {arg("cell"), arg("side").range(0, hex_sides - 1)},
               [](HexGrid& self, Cell cell, int side) { return self.neighbour(cell, side); });
  hexes.method("distance", "In steps, the short way round.", {arg("from"), arg("to")},
               [](HexGrid& self, Cell from, Cell to) { return self.distance(from, to); });
  hexes.method("within", "The cells up to so many steps from one, with itself.", {arg("cell"), arg("radius").range(0)},
               [](HexGrid& self, Cell cell, int radius) { return self.range(cell, 0, radius); });
  hexes.method("ring", "The cells exactly so many steps from one.", {arg("cell"), arg("radius").range(0)},
               [](HexGrid& self, Cell cell, int radius) { return self.range(cell, radius, radius); });
  hexes.method("add", "Adds an amount to each cell up to so many steps from one: for counting who sees or holds it.",
               {arg("cell"), arg("radius").range(0), arg("amount").or_else(1)},
               [](HexGrid& self, Cell cell, int radius, int amount) { add_around(self, cell, radius, amount); });
  hexes.method("line", "The cells on a straight line, with both ends.", {arg("from"), arg("to")},
               [](HexGrid& self, Cell from, Cell to) { return self.line(from, to); });
  hexes.method("path",
               "The cheapest way, or nil. `costs` is as for `Grid#path`, and `blocked` lists cells to keep out of. "
               "Instead of `costs`, a block may take two neighbours and give the cost of that step, or nil.",
               {arg("from"), arg("to"), key("costs"), key("blocked")},
               [](HexGrid& self, Call& call, Cell from, Cell to, const Costs& costs, const Blocked& blocked,
                  Block block) { return find_hex_path(self, from, to, hex_costs(call, self, costs, blocked, block)); });
  hexes.method(
      "reach", "Each cell that can be reached within a budget, with its cost. It takes what `path` takes.",
      {arg("from"), arg("budget").range(0), key("costs"), key("blocked")},
      [](HexGrid& self, Call& call, Cell from, double budget, const Costs& costs, const Blocked& blocked, Block block) {
        return Table<Cell, double>{hex_reach(self, from, budget, hex_costs(call, self, costs, blocked, block))};
      });
}

void bind_pixels(Class<Hexes>& hexes) {
  hexes.method("size", "The box around one hexagon, in pixels.", {},
               [](Hexes& self) { return to_vec2(self.layout.cell_size); });
  hexes.method("cell_at", "The cell that holds a point, or nil off the map.", {arg("point")},
               [](Hexes& self, Vec2 point) { return self.grid.find(self.layout.cell_at(point)); });
  hexes.method("center_of",
               "The middle of a cell, in pixels. With wrap, `near` picks the copy that is nearest to a point.",
               {arg("cell"), key("near")},
               [](Hexes& self, Cell cell, std::optional<Vec2> near) { return center_near(self, cell, near); });
  hexes.method("corners", "The outline of a cell, clockwise, as for `polygon`.", {arg("cell"), key("near")},
               [](Hexes& self, Cell cell, std::optional<Vec2> near) {
                 const Vec2 shift = center_near(self, cell, near) - self.layout.center_of({});
                 std::vector<Vec2> corners = self.layout.outline_of({});
                 for (Vec2& corner : corners) corner += shift;
                 return corners;
               });
}

} // namespace

void bind_hexes(Interpreter& ruby) {
  Class<Hexes> hexes(ruby, "A map of hexagons that hold whole numbers. A cell is a column and a row.");
  bind_cells(hexes);
  bind_distances(hexes);
  bind_pixels(hexes);
  bind_hex_painting(hexes);
}

} // namespace wisp::vm
