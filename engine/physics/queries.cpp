// What is in an area, and the outlines of things.
#include "engine/physics/limits.hpp"
#include "engine/physics/state.hpp"

namespace wisp {

using namespace physics_limits;
using sim::Body;

namespace {

// A region that only borders on something does not find it, so that a cell's box finds nothing in the next cell.

struct Disc {
  Vec2 center;
  double radius = 0;

  Rect bounds() const { return Rect::from(center, {}).grown(radius); }
  bool crosses(Segment side) const { return sim::distance_to(side, center) < radius; }
  bool reaches(Vec2 point, double within) const { return distance(center, point) < radius + within; }
};

struct Box {
  Vec2 center;
  Vec2 half;

  Rect bounds() const { return Rect::around(center, half * 2); }

  bool crosses(Segment side) const {
    const Vec2 normal = side.outward();
    const Vec2 offset = lerp(side.from, side.to, 0.5) - center;
    return std::abs(offset.x) < half.x + std::abs(normal.y) / 2 &&
           std::abs(offset.y) < half.y + std::abs(normal.x) / 2 &&
           std::abs(dot(offset, normal)) < half.x * std::abs(normal.x) + half.y * std::abs(normal.y);
  }

  bool reaches(Vec2 point, double within) const {
    const Vec2 beyond{std::abs(point.x - center.x) - half.x, std::abs(point.y - center.y) - half.y};
    return length({std::max(beyond.x, 0.0), std::max(beyond.y, 0.0)}) < within;
  }
};

template <class Region>
bool overlaps(const Region& region, const Body& body) {
  const Affine pose = body.pose();
  const sim::Form& form = body.form;
  if (form.kind == sim::Form::Kind::circle) return region.reaches(pose(form.center), form.pieces[0].radius);
  bool found = form.contains(pose.undo(region.center));
  form.each_side([&](Segment side) { found = found || region.crosses({pose(side.from), pose(side.to)}); });
  return found;
}

template <class Region>
bool overlaps(const Region& region, const SolidTiles& tiles) {
  bool found = tiles.solid_at(region.center);
  const auto crosses = [&](const SolidEdge& edge) { return region.crosses({edge.from, edge.to}); };
  tiles.each_chunk(region.bounds(),
                   [&](Cell chunk) { found = found || std::ranges::any_of(tiles.edges(chunk), crosses); });
  return found;
}

template <class Region>
std::vector<BodyOwner> owners_in(const sim::Space& space, const Region& region, const QueryFilter& filter) {
  std::vector<BodyOwner> owners;
  const auto consider = [&](const Body& body) {
    if (sim::passes(body, filter) && overlaps(region, body)) owners.push_back(body.owner);
  };
  for (const Body* body : space.solids(region.bounds(), [](const Body&) { return true; })) consider(*body);
  space.each_sensor(region.bounds(), consider);
  for (const auto& field : space.fields) {
    if (sim::passes(field->body, filter) && overlaps(region, field->tiles)) owners.push_back(field->body.owner);
  }
  std::ranges::sort(owners);
  owners.erase(std::unique(owners.begin(), owners.end()), owners.end());
  return owners;
}

} // namespace

std::vector<BodyOwner> Physics::at_point(Vec2 point, const QueryFilter& filter) const {
  return in_circle(point, 0, filter);
}

std::vector<BodyOwner> Physics::in_circle(Vec2 center, double radius, const QueryFilter& filter) const {
  check_point("a point", center);
  check_range("a radius", radius, 0, max_coordinate);
  return owners_in(state_->space, Disc{center, radius}, filter);
}

std::vector<BodyOwner> Physics::in_box(Rect box, const QueryFilter& filter) const {
  check_area(box);
  return owners_in(state_->space, Box{box.center(), box.size() / 2}, filter);
}

bool Physics::in_solid_tile(Vec2 point) const {
  check_point("a point", point);
  return std::ranges::any_of(state_->space.fields, [&](const auto& field) { return field->tiles.solid_at(point); });
}

std::vector<Segment> Physics::outline(BodyId id) const {
  const Body& body = state_->body(id);
  const Affine pose = body.pose();
  std::vector<Segment> sides;
  body.form.each_side([&](Segment side) { sides.push_back({pose(side.from), pose(side.to)}); });
  return sides;
}

void Physics::tile_outlines(Rect area, std::vector<Segment>& out) const {
  check_area(area);
  for (const auto& field : state_->space.fields) {
    field->each_edge(area, [&](const SolidEdge& edge) { out.push_back({edge.from, edge.to}); });
  }
}

void Physics::occluders(Rect area, std::vector<Occluder>& out) const {
  check_area(area);
  for (const auto& field : state_->space.fields) {
    field->each_edge(area, [&](const SolidEdge& edge) {
      if (!edge.one_way) out.push_back({{edge.from, edge.to}, field->body.owner});
    });
  }
  const auto opaque = [](const Body& body) { return body.options.casts_shadow(); };
  for (const Body* body : state_->space.solids(area, opaque)) {
    const Affine pose = body->pose();
    body->form.each_side([&](Segment side) {
      const Vec2 from = pose(side.from);
      const Vec2 to = pose(side.to);
      if (!area.touches(Rect::spanning(from, to))) return;
      out.push_back({{from, to}, body->owner});
      if (body->form.hollow()) out.push_back({{to, from}, body->owner});
    });
  }
}

} // namespace wisp
