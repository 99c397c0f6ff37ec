#include "engine/physics/shapes/form.hpp"

#include "engine/core/error.hpp"
#include "engine/physics/limits.hpp"

namespace wisp::sim {
namespace {

using namespace physics_limits;

/// Box2D needs a rounded skin around a polygon. Taking it out of the polygon keeps the body at its true size.
Convex skinned(const Points& convex) {
  for (const double skin : {0.5, 0.25, 0.125}) {
    if (const auto core = inset(convex, skin)) return Convex::polygon(*core, skin);
  }
  return Convex::polygon(convex, 0);
}

Form solid_form(Points outline, Vec2 center) {
  for (Vec2& point : outline) point += center;
  Form form{.center = centroid(outline), .inertia = unit_inertia(outline)};
  for (const Points& part : convex_parts(outline, Convex::max_corners)) {
    form.pieces.push_back(skinned(part));
    form.sharp.push_back(Convex::polygon(part, 0));
  }
  if (form.pieces.empty()) fail(Fault::argument, "this polygon is too thin to be a body");
  form.bounds = bounds_of(outline);
  form.outline = std::move(outline);
  return form;
}

Form form_of(const BoxShape& box, Vec2 center) {
  check_range("a box's width", box.size.x, min_size, max_size);
  check_range("a box's height", box.size.y, min_size, max_size);
  const Vec2 half = box.size / 2;
  return solid_form({-half, {half.x, -half.y}, half, {-half.x, half.y}}, center);
}

Form form_of(const PolygonShape& polygon, Vec2 center) { return solid_form(tidy_polygon(polygon.points), center); }

Form form_of(const CircleShape& circle, Vec2 center) {
  check_range("a circle's radius", circle.radius, min_size, max_size);
  const Convex piece = Convex::circle(center, circle.radius);
  return {Form::Kind::circle, {}, {piece}, {}, piece.bounds(), center, circle.radius * circle.radius / 2};
}

Form form_of(const ChainShape& chain, Vec2 center) {
  Form form{chain.loop ? Form::Kind::loop : Form::Kind::chain, tidy_chain(chain.points, chain.loop)};
  for (Vec2& point : form.outline) point += center;
  form.each_side([&](Segment side) { form.pieces.push_back(Convex::line(side.from, side.to, false)); });
  form.bounds = bounds_of(form.outline);
  form.center = form.bounds.center();
  return form;
}

} // namespace

Form Form::of(const BodyShape& shape, Vec2 center) {
  Form form = std::visit([&](const auto& one) { return form_of(one, center); }, shape);
  if (form.kind == Kind::circle) form.reach = length(center) + form.pieces[0].radius;
  for (const Vec2 point : form.outline) form.reach = std::max(form.reach, length(point));
  return form;
}

bool Form::contains(Vec2 point) const {
  if (kind == Kind::circle) return distance(point, center) <= pieces[0].radius;
  return kind == Kind::polygon && encloses(outline, point);
}

Points Form::circle_outline() const {
  constexpr int sides = 24;
  constexpr double degrees_a_side = 360.0 / sides;
  Points points;
  points.reserve(sides);
  for (int i = 0; i < sides; ++i) points.push_back(center + rotated({pieces[0].radius, 0}, i * degrees_a_side));
  return points;
}

} // namespace wisp::sim
