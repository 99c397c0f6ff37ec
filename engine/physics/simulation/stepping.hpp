// What happens to one body before and after Box2D's step.
#pragma once

#include "engine/physics/simulation/space.hpp"

namespace wisp::sim {

/// Applies what Box2D does not: forces and ground friction, and all that speeds or slows a body that is not dynamic.
void accelerate(Body& body, Vec2 gravity);

/// Hands the body to Box2D. Returns whether it is fast enough to need continuous collision.
bool launch(Body& body, Vec2 gravity);

/// Holds back a body that contradictory joints have flung away, before its numbers overflow. Returns whether it did.
bool rein_in(Space& space, Body& body);

/// Takes a dynamic body back from Box2D, or moves another by its velocity.
void land(Space& space, Body& body);

} // namespace wisp::sim
