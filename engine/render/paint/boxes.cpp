#include "engine/render/paint/boxes.hpp"

#include <array>

#include "engine/render/paint/mesh.hpp"

namespace wisp {
namespace {

constexpr int most_corner_steps = 64;
constexpr double curve_tolerance = 0.2; // device pixels

Vec2 at_least(Vec2 value, double least) { return {std::max(value.x, least), std::max(value.y, least)}; }
Vec2 at_most(Vec2 value, Vec2 most) { return {std::min(value.x, most.x), std::min(value.y, most.y)}; }

/// Lengths are in device pixels.
struct Box {
  Affine to_device; ///< from its centre, without scale
  Vec2 half_size;
  Vec2 radii;
  Vec2 outline;
};

Box box_of(const Rect& rect, Vec2 radii, const Paint& paint, const Affine& to_device) {
  const Vec2 scale{length(to_device.x_axis), length(to_device.y_axis)};
  const double outline = paint.outline.a > 0 ? paint.outline_width : 0;
  return {{to_device.x_axis / scale.x, to_device.y_axis / scale.y, to_device(rect.center())},
          rect.size() * scale / 2,
          radii * scale,
          scale * outline};
}

/// Loops around a box, all with the same number of points.
class Loops {
public:
  explicit Loops(const Box& box) : box_(box), radii_(at_most(box.radii, box.half_size)) {
    const double radius = std::max(radii_.x, radii_.y);
    int steps = 0;
    if (radius > 0) {
      const double step_angle = std::sqrt(8 * curve_tolerance / radius);
      steps = static_cast<int>(std::clamp<double>(std::ceil(std::numbers::pi / 2 / step_angle), 2, most_corner_steps));
    }
    const Vec2 turn = rotated({1, 0}, 90.0 / std::max(steps, 1));
    arc_.reserve(steps + 1);
    for (Vec2 at{1, 0}; std::ssize(arc_) <= steps; at = at * turn.x + Vec2{-at.y, at.x} * turn.y) {
      arc_.push_back(at);
    }
  }

  std::vector<Vec2> inset_by(Vec2 inset) const {
    const Vec2 half_size = at_least(box_.half_size - inset, 0);
    const Vec2 radii = arc_.size() > 1 ? at_most(at_least(radii_ - inset, 0), half_size) : Vec2{};
    std::vector<Vec2> points;
    points.reserve(4 * arc_.size());
    for (const Vec2 side : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{-1, -1}, Vec2{1, -1}}) {
      for (std::size_t i = 0; i < arc_.size(); ++i) {
        const Vec2 direction = arc_[side.x == side.y ? i : arc_.size() - 1 - i];
        points.push_back(box_.to_device((half_size - radii + direction * radii) * side));
      }
    }
    return points;
  }

private:
  const Box& box_;
  Vec2 radii_;
  std::vector<Vec2> arc_; ///< a quarter of the unit circle
};

/// As a rectangle between the middles of its corners, and a cap on each side of that: software fills rectangles
/// fastest.
void fill_loop(Mesh& mesh, std::vector<Vec2> loop, Color color) {
  const std::size_t arc = loop.size() / 4;
  if (arc == 1 || color == transparent) return mesh.fill_convex(loop, color);
  const std::size_t middle = arc / 2;
  const std::size_t mirrored = arc - 1 - middle;
  const std::array<std::size_t, 5> corners{middle, arc + mirrored, 2 * arc + middle, 3 * arc + mirrored,
                                           4 * arc + middle};
  for (std::size_t again = 0; again <= middle; ++again) loop.push_back(Vec2{loop[again]});
  mesh.quad(loop[corners[0]], loop[corners[1]], loop[corners[2]], loop[corners[3]], color);
  for (std::size_t side = 0; side < 4; ++side) {
    mesh.fill_convex(std::span(loop).subspan(corners[side], corners[side + 1] - corners[side] + 1), color);
  }
}

/// Goes from the outside in, with a band between each loop and the next.
void paint_box(Mesh& mesh, Box box, const Paint& paint, Ink ink, double feather) {
  if (!(box.half_size.x > 0 && box.half_size.y > 0)) return;
  if (!mesh.shows(Rect::around(box.to_device.origin, {}).grown(box.half_size.x + box.half_size.y + 1))) return;
  if (mesh.feather() > 0) {
    ink.tint = thinned(thinned(ink.tint, 2 * box.half_size.x), 2 * box.half_size.y);
    box.half_size = at_least(box.half_size, 0.5);
  }
  const Loops loops(box);
  const Vec2 soft{feather, feather};
  const Color fill = ink(paint.fill);
  const bool outlined = box.outline.x > 0;
  const Color outline = mesh.feather() > 0 ? thinned(paint.outline, box.outline.x) : paint.outline;
  const Color rim = outlined ? ink(blend(outline, paint.fill)) : fill;

  std::vector<Vec2> loop = loops.inset_by(soft);
  if (feather > 0) mesh.band(loops.inset_by(-soft), transparent, loop, rim);
  if (outlined) {
    const Vec2 width = at_least(box.outline, 1);
    std::vector<Vec2> inner = loops.inset_by(width - soft);
    mesh.band(loop, rim, inner, rim);
    loop = loops.inset_by(width + soft);
    if (feather > 0) mesh.band(inner, rim, loop, fill);
  }
  fill_loop(mesh, std::move(loop), fill);
}

/// Rounding the size by itself keeps it steady as the box moves; rounding both edges makes neighbours meet.
void align(Box& box, bool steady_size) {
  const Vec2 near = snapped(box.to_device.origin - box.half_size);
  const Vec2 size = steady_size ? snapped(box.half_size * 2) : snapped(box.to_device.origin + box.half_size) - near;
  box.half_size = at_least(size, 1) / 2;
  box.to_device.origin = near + box.half_size;
  if (box.outline.x > 0) box.outline = at_least(snapped(box.outline), 1);
}

} // namespace

void paint(const Easel& easel, const RectFigure& figure, const Affine& transform, Ink ink) {
  if (figure.paint.fill.a == 0 && figure.paint.outline.a == 0) return;
  const Rect& rect = figure.rect;
  const double radius = std::min({figure.corner_radius, rect.width / 2, rect.height / 2});
  const Surface& surface = easel.device.surface;
  Box box = box_of(rect, {radius, radius}, figure.paint, surface.to_device() * transform);
  const double thinnest = 2 * std::min(box.half_size.x, box.half_size.y);
  const bool aligned = is_upright(transform) && (surface.pixel_perfect ? thinnest > 0 : thinnest >= 1);
  if (aligned) align(box, surface.pixel_perfect);

  Mesh mesh(easel);
  if (aligned && radius == 0 && box.outline.x == 0) {
    const Vec2 near = box.to_device.origin - box.half_size;
    const Vec2 far = box.to_device.origin + box.half_size;
    mesh.quad(near, {far.x, near.y}, far, {near.x, far.y}, ink(figure.paint.fill));
    return;
  }
  paint_box(mesh, box, figure.paint, ink, aligned && radius == 0 ? 0 : mesh.feather());
}

void paint(const Easel& easel, const EllipseFigure& figure, const Affine& transform, Ink ink) {
  const Surface& surface = easel.device.surface;
  Box box = box_of(Rect::around(figure.center, figure.radii * 2), figure.radii, figure.paint,
                   surface.to_device() * transform);
  if (!(box.half_size.x > 0 && box.half_size.y > 0)) return;
  if (surface.pixel_perfect) align(box, true);
  box.radii = box.half_size;
  Mesh mesh(easel);
  paint_box(mesh, box, figure.paint, ink, mesh.feather());
}

} // namespace wisp
