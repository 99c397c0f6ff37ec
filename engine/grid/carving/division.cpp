// Recursive division: the one generator that builds walls instead of opening them.
#include "engine/grid/carving/stages.hpp"

namespace wisp::carving {
namespace {

/// A straight wall on one side of a line of cells.
struct Divider {
  Cell first;
  Cell along;
  int length = 0;
  int side = 0;
};

void open_everything(Site& site) {
  each_cell(site.bounds(), [&](Cell cell) {
    for (const int side : {sides::east, sides::south}) {
      if (site.usable(cell) && site.usable(cell + side_steps[side])) site.maze.open(cell, side);
    }
  });
}

/// Cuts a field across its longer side, and keeps the halves that are wider than a corridor.
Divider divide(Site& site, Area field, std::vector<Area>& fields) {
  const auto keep = [&](Area half) {
    if (half.width > 1 && half.height > 1) fields.push_back(half);
  };
  if (field.height > field.width || (field.height == field.width && site.coin())) {
    const int rows = 1 + site.below(field.height - 1);
    keep({field.x, field.y + rows, field.width, field.height - rows});
    keep({field.x, field.y, field.width, rows});
    return {.first = {field.x, field.y + rows}, .along = {1, 0}, .length = field.width, .side = sides::north};
  }
  const int columns = 1 + site.below(field.width - 1);
  keep({field.x + columns, field.y, field.width - columns, field.height});
  keep({field.x, field.y, columns, field.height});
  return {.first = {field.x + columns, field.y}, .along = {0, 1}, .length = field.height, .side = sides::west};
}

} // namespace

Steps division(Site& site) {
  open_everything(site);
  std::vector<Area> fields;
  if (site.maze.width() > 1 && site.maze.height() > 1) fields.push_back(site.bounds());
  while (!fields.empty()) {
    const Area field = fields.back();
    fields.pop_back();
    const Divider divider = divide(site, field, fields);
    const int gap = site.below(divider.length);
    Cell cell = divider.first;
    for (int place = 0; place < divider.length; ++place, cell = cell + divider.along) {
      if (place == gap || !site.usable(cell) || !site.usable(cell + side_steps[divider.side])) continue;
      site.maze.close(cell, divider.side);
      co_yield cell;
    }
  }
}

} // namespace wisp::carving
