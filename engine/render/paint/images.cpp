#include "engine/render/paint/images.hpp"

#include <array>

namespace wisp {
namespace {

/// One of a nine-slice's three columns or rows.
struct Slice {
  double from = 0; ///< in the figure's coordinates
  double to = 0;
  double near = 0; ///< in the picture's pixels
  double far = 0;
};

struct Axis {
  double start = 0;
  double length = 0;
  double pixels = 0;
  int first_border = 0;
  int last_border = 0;
  bool flipped = false;
};

std::array<Slice, 3> slices_of(const Axis& axis, double border_scale, bool blurs) {
  const double first = std::min<double>(axis.first_border, axis.pixels);
  const double last = std::min<double>(axis.last_border, axis.pixels - first);
  const double scale = first + last > 0 ? std::min(border_scale, axis.length / (first + last)) : 0;
  // Filtering would smear the borders far into the stretched middle.
  const double inset = blurs && axis.pixels - first - last >= 1 ? 0.5 : 0;
  const double middle = first * scale;
  const double end = axis.length - last * scale;
  std::array<Slice, 3> slices{{{0, middle, 0, first},
                               {middle, end, first + inset, axis.pixels - last - inset},
                               {end, axis.length, axis.pixels - last, axis.pixels}}};
  const auto placed = [&](double along) { return axis.start + (axis.flipped ? axis.length - along : along); };
  for (Slice& slice : slices) slice = {placed(slice.from), placed(slice.to), slice.near, slice.far};
  return slices;
}

TexturePoint point_in(const Placement& place, double x, double y) {
  const auto between = [](double near, double far, double fraction) {
    return static_cast<std::uint16_t>(std::lround(std::lerp(near, far, fraction)));
  };
  return {between(place.near.u, place.far.u, x / place.width), between(place.near.v, place.far.v, y / place.height)};
}

void paint_slices(const Easel& easel, const ImageFigure& figure, const Placement& place, const Affine& transform,
                  Color color) {
  const Rect& rect = figure.rect;
  const Border& border = figure.border;
  const bool blurs = easel.device.picture_sampling == Sampling::linear;
  const auto columns = slices_of({rect.x, rect.width, place.width, border.left, border.right, figure.flip_x},
                                 figure.border_scale, blurs);
  const auto rows = slices_of({rect.y, rect.height, place.height, border.top, border.bottom, figure.flip_y},
                              figure.border_scale, blurs);
  const Vec2 scale = easel.device.surface.scale();
  const auto corner = [&](Vec2 point, double x, double y) {
    const Vec2 at = transform(point);
    return vertex_at(is_upright(transform) ? snapped(at * scale) / scale : at, point_in(place, x, y), color);
  };
  for (const Slice& row : rows) {
    for (const Slice& column : columns) {
      if (row.from == row.to || column.from == column.to) continue;
      Vertex* const corners = easel.batch.add(place.texture);
      corners[0] = corner({column.from, row.from}, column.near, row.near);
      corners[1] = corner({column.to, row.from}, column.far, row.near);
      corners[2] = corner({column.to, row.to}, column.far, row.far);
      corners[3] = corner({column.from, row.to}, column.near, row.far);
    }
  }
}

} // namespace

Affine on_whole_pixels(const Affine& square) {
  constexpr double tolerance = 1e-9;
  const bool on_its_side = std::abs(square.x_axis.x) < tolerance;
  const Vec2 size{length(square.x_axis), length(square.y_axis)};
  const Vec2 corner = square({0.5, 0.5}) - (on_its_side ? Vec2{size.y, size.x} : size) / 2;
  return {square.x_axis, square.y_axis, square.origin + snapped(corner) - corner};
}

void paint(const Easel& easel, const ImageFigure& figure, const Affine& transform, Ink ink) {
  Placement place = easel.textures.region(figure.region);
  if (place.texture == 0) return;
  if (figure.border != Border{}) {
    paint_slices(easel, figure, place, transform, ink(figure.tint));
    return;
  }
  if (figure.flip_x) std::swap(place.near.u, place.far.u);
  if (figure.flip_y) std::swap(place.near.v, place.far.v);
  const Affine square = transform * covering(figure.rect);
  easel.batch.add(place, easel.device.surface.pixel_perfect ? on_whole_pixels(square) : square, ink(figure.tint));
}

} // namespace wisp
