// Finds the touches that Box2D has no contacts for: a sensor with anything, and a kinematic body with obstacles.
#pragma once

#include "engine/physics/simulation/space.hpp"
#include "engine/physics/simulation/touch_book.hpp"

namespace wisp::sim {

/// Notes what the body overlaps now, and what it passed through in the last step.
void note_overlaps(const Space& space, TouchBook& touches, const Body& body);

/// Notes what the body passes through between steps, other than the obstacles that would stop it.
void note_passing(const Space& space, TouchBook& touches, const Body& body, Segment path);

} // namespace wisp::sim
