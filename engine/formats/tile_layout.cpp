#include "engine/formats/tile_layout.hpp"

#include <tuple>

namespace wisp {
namespace {

int whole(double index) {
  if (std::isnan(index)) return 0;
  return static_cast<int>(std::clamp<double>(std::floor(index), -TileLayout::farthest_cell, TileLayout::farthest_cell));
}

/// A staggered or hexagonal grid, seen so that it is the rows that are shifted. Sizes round down, as in Tiled.
class ShiftedRows {
public:
  explicit ShiftedRows(const TileLayout& layout) : swapped_(layout.stagger_columns), even_(layout.stagger_even) {
    const Cell size = seen(layout.cell_size);
    side_ = layout.orientation == Orientation::hexagonal ? layout.hex_side : 0;
    half_width_ = size.x / 2;
    slope_ = (size.y - side_) / 2;
  }

  bool is_shifted(int row) const { return (row % 2 == 0) == even_; }

  Rect box_of(Cell cell) const {
    const Cell at = seen(cell);
    const Vec2 corner{left_of(at), static_cast<double>(at.y) * (slope_ + side_)};
    return Rect::from(seen(corner), seen(to_vec2({2 * half_width_, 2 * slope_ + side_})));
  }

  std::vector<Vec2> outline_of(Cell cell) const {
    const int width = 2 * half_width_;
    const int low = slope_ + side_;
    std::vector<Vec2> corners;
    for (const Cell corner : {Cell{half_width_, 0}, Cell{width, slope_}, Cell{width, low},
                              Cell{half_width_, low + slope_}, Cell{0, low}, Cell{0, slope_}}) {
      corners.push_back(box_of(cell).corner() + to_vec2(seen(corner)));
    }
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    if (swapped_) std::ranges::reverse(corners);
    return corners;
  }

  Cell cell_at(Vec2 pixel) const {
    const Vec2 point = seen(pixel);
    const int row = whole(point.y / (slope_ + side_));
    const Cell guess = in_row(point.x, row);
    // The corners beside a cell's peak belong to the row above.
    const double depth = point.y - static_cast<double>(row) * (slope_ + side_);
    const double off_center = std::abs(point.x - left_of(guess) - half_width_);
    const bool above = depth * half_width_ < off_center * slope_ && row > -TileLayout::farthest_cell;
    return seen(above ? in_row(point.x, row - 1) : guess);
  }

private:
  template <class Pair>
  Pair seen(Pair pair) const {
    return swapped_ ? Pair{pair.y, pair.x} : pair;
  }
  double left_of(Cell at) const { return (2.0 * at.x + (is_shifted(at.y) ? 1 : 0)) * half_width_; }
  Cell in_row(double x, int row) const { return {whole((x - left_of({0, row})) / (2 * half_width_)), row}; }

  bool swapped_;
  bool even_;
  int side_;
  int half_width_;
  int slope_; ///< the height of a cell's peak
};

} // namespace

Rect TileLayout::box_of(Cell cell) const {
  const Vec2 size = to_vec2(cell_size);
  const Vec2 at = to_vec2(cell);
  switch (orientation) {
    case Orientation::orthogonal: return Rect::from(at * size, size);
    case Orientation::isometric: return Rect::from(Vec2{at.x - at.y + rows - 1, at.x + at.y} * size / 2, size);
    default: return ShiftedRows(*this).box_of(cell);
  }
}

std::vector<Vec2> TileLayout::outline_of(Cell cell) const {
  const Rect box = box_of(cell);
  const Vec2 center = box.center();
  switch (orientation) {
    case Orientation::orthogonal: return {box.corner(), {box.right(), box.y}, box.far_corner(), {box.x, box.bottom()}};
    case Orientation::isometric:
      return {{center.x, box.y}, {box.right(), center.y}, {center.x, box.bottom()}, {box.x, center.y}};
    default: return ShiftedRows(*this).outline_of(cell);
  }
}

Cell TileLayout::cell_at(Vec2 pixel) const {
  const Vec2 at = pixel / to_vec2(cell_size);
  switch (orientation) {
    case Orientation::orthogonal: return {whole(at.x), whole(at.y)};
    case Orientation::isometric: return {whole(at.y + (at.x - rows / 2.0)), whole(at.y - (at.x - rows / 2.0))};
    default: return ShiftedRows(*this).cell_at(pixel);
  }
}

Rect TileLayout::bounds_of(Area cells) const {
  if (cells.width < 1 || cells.height < 1) return {};
  Rect bounds = box_of({cells.x, cells.y});
  // Where rows or columns are shifted, the second may stick out farther than the first or the last.
  for (const int y : {0, std::min(1, cells.height - 1), cells.height - 1}) {
    for (const int x : {0, std::min(1, cells.width - 1), cells.width - 1}) {
      bounds = bounds.joined(box_of({cells.x + x, cells.y + y}));
    }
  }
  return bounds;
}

Area TileLayout::cells_in(const Rect& pixels) const {
  Cell low = cell_at(pixels.corner());
  Cell high = low;
  for (const Vec2 corner : {Vec2{pixels.right(), pixels.y}, pixels.far_corner(), Vec2{pixels.x, pixels.bottom()}}) {
    const Cell cell = cell_at(corner);
    low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
    high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
  }
  const int margin = orientation == Orientation::orthogonal ? 0 : 1; // boxes overlap their neighbours
  return {low.x - margin, low.y - margin, high.x - low.x + 1 + 2 * margin, high.y - low.y + 1 + 2 * margin};
}

bool TileLayout::draws_before(Cell a, Cell b) const {
  if (orientation == Orientation::orthogonal) {
    if (a.y != b.y) return (a.y < b.y) != draw_upward;
    return a.x != b.x && (a.x < b.x) != draw_leftward;
  }
  const Rect first = box_of(a);
  const Rect second = box_of(b);
  return std::tie(first.y, first.x) < std::tie(second.y, second.x);
}

} // namespace wisp
