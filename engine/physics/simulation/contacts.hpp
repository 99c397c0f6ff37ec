// The rules that Box2D's contacts follow: layers, one-way platforms, slippery walls and grazed corners.
#pragma once

#include <box2d/b2_world_callbacks.h>

#include "engine/physics/simulation/space.hpp"
#include "engine/physics/simulation/touch_book.hpp"

namespace wisp::sim {

/// Whether a surface with this normal is no steeper than 60°.
inline bool is_floor(Vec2 normal, Vec2 up) {
  constexpr double steepest = 0.5 - 1e-4; // the cosine, less rounding
  return dot(normal, up) >= steepest;
}

/// One-way things are solid from the top of the screen, wherever gravity points.
inline bool is_top_side(Vec2 normal) { return is_floor(normal, {0, -1}); }

/// How deep something may already be in a one-way platform and still land on it, in pixels.
inline constexpr double one_way_depth = 1.5;

class ContactRules final : public b2ContactFilter, public b2ContactListener {
public:
  ContactRules(Space& space, TouchBook& touches);

  bool ShouldCollide(b2Fixture* a, b2Fixture* b) override;
  void BeginContact(b2Contact* contact) override;
  void PreSolve(b2Contact* contact, const b2Manifold* old) override;

  /// Notes what Box2D has a listening body touching, asleep or not.
  void note_touches();

  bool anyone_listens = false;

private:
  void note(b2Contact& contact);

  Space& space_;
  TouchBook& touches_;
};

/// The normal toward `body` if the contact blocks it now. Box2D's own answer is from before the bodies last moved.
std::optional<Vec2> current_normal(b2Contact& contact, const Body& body);

} // namespace wisp::sim
