// Standing on things, and being carried by them.
#pragma once

#include "engine/physics/simulation/space.hpp"

namespace wisp::sim {

bool is_grounded(const Space& space, const Body& body);

/// Before a step: gives what stands on a moving kinematic body that body's sideways velocity, as its `carry`.
void share_velocity(const Space& space, const Body& platform);

/// Between steps: puts a body somewhere else. A kinematic one that goes a short way takes its riders along.
void relocate(Space& space, Body& body, Vec2 position);

} // namespace wisp::sim
