#include "engine/render/figure.hpp"

#include <span>

#include "engine/core/error.hpp"

namespace wisp {
namespace {

using Points = std::span<const Vec2>;

Rect span_of(Points points) {
  if (points.empty()) return {};
  Rect all = Rect::from(points.front(), {});
  for (const Vec2 point : points) all = all.joined(Rect::from(point, {}));
  return all;
}

double reach_of(const Paint& paint) { return paint.outline.a > 0 ? paint.outline_width / 2 : 0; }

Rect bounds_of(const RectFigure& figure) { return figure.rect; }
Rect bounds_of(const ImageFigure& figure) { return figure.rect; }
Rect bounds_of(const TextFigure& figure) { return Rect::from({}, figure.text.size()); }
Rect bounds_of(const EllipseFigure& figure) { return Rect::around(figure.center, figure.radii * 2); }
Rect bounds_of(const LineFigure& figure) { return Rect::spanning(figure.from, figure.to).grown(figure.width / 2); }
Rect bounds_of(const PolylineFigure& figure) { return span_of(figure.points).grown(figure.width / 2); }
Rect bounds_of(const PolygonFigure& figure) { return span_of(figure.points).grown(reach_of(figure.paint)); }

bool is_near(Vec2 point, Vec2 from, Vec2 to, double reach) {
  const Vec2 along = to - from;
  const double squared = dot(along, along);
  const double fraction = squared > 0 ? std::clamp(dot(point - from, along) / squared, 0.0, 1.0) : 0;
  return distance(point, lerp(from, to, fraction)) <= reach;
}

bool holds(const ImageFigure& figure, Vec2 point) { return figure.rect.contains(point); }
bool holds(const TextFigure& figure, Vec2 point) { return bounds_of(figure).contains(point); }
bool holds(const LineFigure& figure, Vec2 point) { return is_near(point, figure.from, figure.to, figure.width / 2); }

bool holds(const RectFigure& figure, Vec2 point) {
  if (!figure.rect.contains(point)) return false;
  const double radius = std::min({figure.corner_radius, figure.rect.width / 2, figure.rect.height / 2});
  const Rect core = figure.rect.grown(-radius);
  const Vec2 nearest{std::max(core.x, std::min(point.x, core.right())),
                     std::max(core.y, std::min(point.y, core.bottom()))};
  return distance(point, nearest) <= radius;
}

bool holds(const EllipseFigure& figure, Vec2 point) { return length((point - figure.center) / figure.radii) <= 1; }

bool holds(const PolylineFigure& figure, Vec2 point) {
  for (std::size_t i = 1; i < figure.points.size(); ++i) {
    if (is_near(point, figure.points[i - 1], figure.points[i], figure.width / 2)) return true;
  }
  return false;
}

bool holds(const PolygonFigure& figure, Vec2 point) {
  if (figure.points.empty()) return false;
  bool inside = false;
  Vec2 from = figure.points.back();
  for (const Vec2 to : figure.points) {
    if (is_near(point, from, to, reach_of(figure.paint))) return true;
    const bool straddles = (from.y > point.y) != (to.y > point.y);
    if (straddles && point.x < lerp(from, to, (point.y - from.y) / (to.y - from.y)).x) inside = !inside;
    from = to;
  }
  return inside;
}

void check_point(Vec2 point) {
  if (!std::isfinite(point.x) || !std::isfinite(point.y)) {
    fail(Fault::argument, "a point must be two ordinary numbers, not [{}, {}]", point.x, point.y);
  }
}

void check_size(std::string_view what, double size) {
  if (!std::isfinite(size) || size < 0) fail(Fault::argument, "{} must be 0 or more, not {}", what, size);
}

void check_rect(const Rect& rect) {
  check_point(rect.corner());
  check_size("a width", rect.width);
  check_size("a height", rect.height);
}

void check_points(std::string_view what, Points points, std::size_t most) {
  if (points.size() > most) fail(Fault::limit, "{} can have at most {} points, not {}", what, most, points.size());
  for (const Vec2 point : points) check_point(point);
}

void check_one(const RectFigure& figure) {
  check_rect(figure.rect);
  check_size("a corner's radius", figure.corner_radius);
  check_size("an outline's width", figure.paint.outline_width);
}

void check_one(const EllipseFigure& figure) {
  check_point(figure.center);
  check_size("a radius", figure.radii.x);
  check_size("a radius", figure.radii.y);
  check_size("an outline's width", figure.paint.outline_width);
}

void check_one(const LineFigure& figure) {
  check_point(figure.from);
  check_point(figure.to);
  check_size("a line's width", figure.width);
}

void check_one(const PolylineFigure& figure) {
  check_points("a line", figure.points, most_polyline_points);
  check_size("a line's width", figure.width);
}

void check_one(const PolygonFigure& figure) {
  check_points("a polygon", figure.points, most_polygon_points);
  check_size("an outline's width", figure.paint.outline_width);
}

void check_one(const TextFigure& figure) {
  check_point(figure.shadow_offset);
  check_size("an outline's width", figure.outline_width);
}

void check_one(const ImageFigure& figure) {
  check_rect(figure.rect);
  const Border& border = figure.border;
  check_size("a border", std::min({border.left, border.top, border.right, border.bottom}));
  check_size("a border's scale", figure.border_scale);
}

} // namespace

void Text::set(Fonts& fonts, std::string_view string, const TextStyle& style) {
  if (shared_ && shared_->string == string && shared_->style == style) return;
  shared_ = std::make_shared<const Shared>(Shared{std::string(string), style, fonts.layout(string, style)});
}

Rect bounds(const Figure& figure) {
  return std::visit([](const auto& one) { return bounds_of(one); }, figure);
}

bool contains(const Figure& figure, Vec2 point) {
  return std::visit([point](const auto& one) { return holds(one, point); }, figure);
}

void check(const Figure& figure) {
  std::visit([](const auto& one) { check_one(one); }, figure);
}

} // namespace wisp
