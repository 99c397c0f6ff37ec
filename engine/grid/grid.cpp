#include "engine/grid/grid.hpp"

#include <utility>

#include "engine/core/error.hpp"

namespace wisp {
namespace {

std::size_t checked_cell_count(std::int64_t width, std::int64_t height) {
  if (width < 1 || height < 1) fail(Fault::argument, "a grid must be at least 1x1, not {}x{}", width, height);
  if (width > Grid::max_side || height > Grid::max_side || width * height > Grid::max_cells) {
    fail(Fault::limit, "a {}x{} grid is too large: the limit is {} cells a side and {} in all", width, height,
         Grid::max_side, Grid::max_cells);
  }
  return static_cast<std::size_t>(width * height);
}

} // namespace

Grid::Grid(int width, int height, std::int32_t value)
    : width_(width), height_(height), values_(checked_cell_count(width, height), value) {}

Grid Grid::from_values(int width, int height, std::vector<std::int32_t> values) {
  const std::size_t count = checked_cell_count(width, height);
  if (values.size() != count) {
    fail(Fault::argument, "a {}x{} grid needs {} values, not {}", width, height, count, values.size());
  }
  Grid grid;
  grid.width_ = width;
  grid.height_ = height;
  grid.values_ = std::move(values);
  return grid;
}

Grid Grid::from_rows(const std::vector<std::vector<std::int32_t>>& rows) {
  const std::size_t width = rows.empty() ? 0 : rows.front().size();
  std::vector<std::int32_t> values;
  values.reserve(checked_cell_count(static_cast<std::int64_t>(width), std::ssize(rows)));
  for (std::size_t y = 0; y < rows.size(); ++y) {
    if (rows[y].size() != width) {
      fail(Fault::argument, "a grid's rows must be equally long, but row 0 has {} values and row {} has {}", width, y,
           rows[y].size());
    }
    values.insert(values.end(), rows[y].begin(), rows[y].end());
  }
  return from_values(static_cast<int>(width), static_cast<int>(rows.size()), std::move(values));
}

void Grid::check_contains(Cell cell) const {
  if (contains(cell)) return;
  fail(Fault::argument, "cell [{}, {}] is outside the grid, which runs from [0, 0] to [{}, {}]", cell.x, cell.y,
       width_ - 1, height_ - 1);
}

std::int32_t Grid::at(Cell cell) const {
  check_contains(cell);
  return (*this)[cell];
}

void Grid::set(Cell cell, std::int32_t value) {
  check_contains(cell);
  (*this)[cell] = value;
}

} // namespace wisp
