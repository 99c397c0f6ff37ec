#include "engine/physics/simulation/fixtures.hpp"

#include <box2d/b2_circle_shape.h>
#include <box2d/b2_contact.h>
#include <box2d/b2_edge_shape.h>
#include <box2d/b2_polygon_shape.h>

#include "engine/physics/shapes/units.hpp"

namespace wisp::sim {
namespace {

constexpr double margin = slop / 2;

void add_fixture(b2Body& target, const b2Shape& shape, const BodyOptions& options, int traits, std::size_t piece) {
  b2FixtureDef fixture;
  fixture.shape = &shape;
  fixture.friction = static_cast<float>(options.friction);
  fixture.restitution = static_cast<float>(options.bounce);
  fixture.filter.categoryBits = static_cast<std::uint16_t>(traits);
  fixture.userData.pointer = piece;
  target.CreateFixture(&fixture);
}

int traits_of(const Body& body) {
  constexpr double smallest_box = 4; // a smaller one's whole side would pass for a grazed corner
  const auto* box = std::get_if<BoxShape>(&body.options.shape);
  int traits = body.options.one_way ? one_way_trait : 0;
  if (body.is(BodyType::dynamic) && !body.options.rotate) traits |= upright_trait;
  if (box != nullptr && std::min(box->size.x, box->size.y) >= smallest_box) traits |= box_trait;
  return traits;
}

b2CircleShape circle_shape(const Convex& piece) {
  b2CircleShape circle;
  circle.m_p = to_metres(piece.corners[0]);
  circle.m_radius = to_metres(piece.radius + margin);
  return circle;
}

/// Filled in directly, because `b2PolygonShape::Set` asserts on small polygons.
b2PolygonShape polygon_shape(const Convex& piece) {
  b2PolygonShape polygon;
  each_side(piece.core(), [&](Segment side) {
    const Vec2 normal = normalized(side.outward());
    polygon.m_vertices[polygon.m_count] = to_metres(side.from);
    polygon.m_normals[polygon.m_count++].Set(static_cast<float>(normal.x), static_cast<float>(normal.y));
  });
  polygon.m_centroid = to_metres(piece.middle());
  polygon.m_radius = to_metres(piece.radius + margin);
  return polygon;
}

/// Two one-sided edges for each side, because Box2D's two-sided ones catch where they meet.
void add_chain(const Body& body) {
  const std::vector<Convex>& sides = body.form.pieces;
  const bool loop = body.form.kind == Form::Kind::loop;
  for (std::size_t i = 0; i < sides.size(); ++i) {
    const Vec2 from = sides[i].corners[0];
    const Vec2 to = sides[i].corners[1];
    const Vec2 before = loop || i > 0 ? sides[(i + sides.size() - 1) % sides.size()].corners[0] : to;
    const Vec2 after = loop || i + 1 < sides.size() ? sides[(i + 1) % sides.size()].corners[1] : from;
    add_edge(*body.solver, {before, from, to, after, body.options.one_way}, body.options, i);
    add_edge(*body.solver, {after, to, from, before, body.options.one_way}, body.options, i);
  }
}

} // namespace

void add_fixtures(const Body& body) {
  if (body.form.hollow()) return add_chain(body);
  for (std::size_t i = 0; i < body.form.pieces.size(); ++i) {
    Convex piece = body.is_obstacle() ? body.form.sharp_piece(i) : body.form.pieces[i].moved(-body.pivot());
    // Continuous collision stops a slop short of the obstacle, where the two must already touch.
    if (!body.is_obstacle()) piece.radius = std::max(piece.radius, 2 * slop);
    if (piece.count == 1) {
      add_fixture(*body.solver, circle_shape(piece), body.options, traits_of(body), i);
    } else {
      add_fixture(*body.solver, polygon_shape(piece), body.options, traits_of(body), i);
    }
  }
}

void add_edge(b2Body& target, const SolidEdge& edge, const BodyOptions& options, std::size_t piece) {
  b2EdgeShape shape;
  shape.SetOneSided(to_metres(edge.before), to_metres(edge.from), to_metres(edge.to), to_metres(edge.after));
  shape.m_radius = to_metres(margin);
  if (b2Distance(shape.m_vertex1, shape.m_vertex2) < b2_epsilon) return;
  add_fixture(target, shape, options, edge.one_way ? one_way_trait : 0, piece);
}

void apply_options(const Body& body) {
  if (body.solver == nullptr) return;
  b2Body& solver = *body.solver;
  const BodyOptions& options = body.options;
  const auto inertia = static_cast<float>(body.inertia() / (pixels_a_metre * pixels_a_metre));
  const b2MassData mass{static_cast<float>(options.mass), {0, 0}, inertia};
  solver.SetMassData(&mass);
  solver.SetLinearDamping(static_cast<float>(options.damping));
  solver.SetAngularDamping(static_cast<float>(options.damping));
  solver.SetGravityScale(static_cast<float>(*options.gravity));
  for (b2Fixture* fixture = solver.GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext()) {
    fixture->SetFriction(static_cast<float>(options.friction));
    fixture->SetRestitution(static_cast<float>(options.bounce));
  }
  for (b2ContactEdge* edge = solver.GetContactList(); edge != nullptr; edge = edge->next) {
    edge->contact->ResetFriction();
    edge->contact->ResetRestitution();
    edge->other->SetAwake(true);
  }
  solver.SetAwake(true);
}

} // namespace wisp::sim
