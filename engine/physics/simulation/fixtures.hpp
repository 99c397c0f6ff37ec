// Gives shapes to Box2D. Each is half a slop larger than it should be, so that two at rest just touch.
#pragma once

#include <box2d/b2_fixture.h>

#include "engine/physics/simulation/body.hpp"
#include "engine/physics/solid_tiles.hpp"

namespace wisp::sim {

/// What a fixture needs from the contact rules, kept in its category bits so that most contacts need no lookup.
enum Trait : std::uint16_t {
  one_way_trait = 1,
  upright_trait = 2, ///< of a dynamic body that does not rotate
  box_trait = 4,
};

inline bool has(const b2Fixture* fixture, Trait trait) { return (fixture->GetFilterData().categoryBits & trait) != 0; }

/// Which of its body's pieces it is.
inline std::size_t piece_of(b2Fixture* fixture) { return fixture->GetUserData().pointer; }

void add_fixtures(const Body& body);

/// `edge` is relative to `target`.
void add_edge(b2Body& target, const SolidEdge& edge, const BodyOptions& options, std::size_t piece = 0);

/// Tells Box2D the body's mass, friction, bounce, damping and gravity.
void apply_options(const Body& body);

} // namespace wisp::sim
