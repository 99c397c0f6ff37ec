#include "engine/physics/simulation/contacts.hpp"

#include <box2d/b2_contact.h>

#include "engine/core/time.hpp"
#include "engine/physics/shapes/units.hpp"

namespace wisp::sim {
namespace {

Body& body_of(b2Fixture* fixture) { return Body::of(fixture->GetBody()); }

bool bore_weight(const b2Manifold& manifold) {
  return std::ranges::any_of(std::span(manifold.points, manifold.pointCount),
                             [](const b2ManifoldPoint& point) { return point.normalImpulse > 0; });
}

/// A manifold in the world. Its normal points from fixture A to fixture B.
class Patch {
public:
  Patch(b2Contact& contact, const b2Manifold& manifold)
      : a_(contact.GetFixtureA()), b_(contact.GetFixtureB()), last_(manifold.pointCount - 1) {
    world_.Initialize(&manifold, a_->GetBody()->GetTransform(), a_->GetShape()->m_radius, b_->GetBody()->GetTransform(),
                      b_->GetShape()->m_radius);
  }

  Vec2 normal() const { return to_direction(world_.normal); }
  b2Vec2 middle() const { return 0.5F * (world_.points[0] + world_.points[last_]); }

  bool blocks(bool blocked_before) const {
    if (has(a_, one_way_trait) && !lands(*b_, *a_, normal(), blocked_before)) return false;
    if (has(b_, one_way_trait) && !lands(*a_, *b_, -normal(), blocked_before)) return false;
    return !grazes();
  }

private:
  /// Whether `rider` came onto `platform` from above.
  bool lands(const b2Fixture& rider, const b2Fixture& platform, Vec2 normal, bool blocked_before) const {
    constexpr double jump_speed = 8;
    if (!is_top_side(normal)) return false;
    if (blocked_before) return true;
    const b2Vec2 velocity = rider.GetBody()->GetLinearVelocityFromWorldPoint(middle()) -
                            platform.GetBody()->GetLinearVelocityFromWorldPoint(middle());
    const double approach = -dot(to_pixels(velocity), normal);
    const double depth = -to_pixels(std::min(world_.separations[0], world_.separations[last_]));
    return approach > -jump_speed && depth <= one_way_depth + approach * tick_seconds;
  }

  /// Whether only the skins of two boxes meet, corner to corner, as at the seam between two that form a floor.
  bool grazes() const {
    constexpr double narrow = 4 * slop;
    return last_ == 1 && has(a_, box_trait) && has(b_, box_trait) &&
           (has(a_, upright_trait) || has(b_, upright_trait)) &&
           to_pixels(b2Distance(world_.points[0], world_.points[1])) < narrow;
  }

  b2Fixture* a_;
  b2Fixture* b_;
  int last_;
  b2WorldManifold world_{};
};

} // namespace

ContactRules::ContactRules(Space& space, TouchBook& touches) : space_(space), touches_(touches) {
  space.world.SetContactFilter(this);
  space.world.SetContactListener(this);
}

bool ContactRules::ShouldCollide(b2Fixture* a, b2Fixture* b) { return body_of(a).meets(body_of(b)); }

/// Under gravity a slow impact must not bounce, or nothing would come to rest. Without gravity it should.
void ContactRules::BeginContact(b2Contact* contact) {
  constexpr double slowest_bounce = 1;
  constexpr double ticks_of_falling = 3;
  const double scale = std::max(std::abs(contact->GetFixtureA()->GetBody()->GetGravityScale()),
                                std::abs(contact->GetFixtureB()->GetBody()->GetGravityScale()));
  const double falling = length(space_.gravity) * scale * ticks_of_falling * tick_seconds;
  contact->SetRestitutionThreshold(to_metres(std::max(slowest_bounce, falling)));
}

void ContactRules::PreSolve(b2Contact* contact, const b2Manifold* old) {
  const b2Fixture* a = contact->GetFixtureA();
  const b2Fixture* b = contact->GetFixtureB();
  const bool upright = has(a, upright_trait) || has(b, upright_trait);
  if (upright || has(a, one_way_trait) || has(b, one_way_trait)) {
    const Patch patch(*contact, *contact->GetManifold());
    if (!patch.blocks(bore_weight(*old))) return contact->SetEnabled(false);
    const Vec2 up = space_.up();
    const bool wall = space_.gravity != Vec2{} && !is_floor(patch.normal(), up) && !is_floor(-patch.normal(), up);
    upright&& wall ? contact->SetFriction(0) : contact->ResetFriction();
  }
  // A fast body may have bounced away again before the step ends.
  if (anyone_listens && old->pointCount == 0) note(*contact);
}

void ContactRules::note_touches() {
  for (b2Contact* contact = space_.world.GetContactList(); contact != nullptr; contact = contact->GetNext()) {
    if (contact->IsTouching() && contact->IsEnabled()) note(*contact);
  }
}

void ContactRules::note(b2Contact& contact) {
  const Body& a = body_of(contact.GetFixtureA());
  const Body& b = body_of(contact.GetFixtureB());
  if (!reportable(a, b)) return;
  const Patch patch(contact, *contact.GetManifold());
  touches_.note({&b, &a, patch.normal(), space_.to_world(patch.middle())});
}

std::optional<Vec2> current_normal(b2Contact& contact, const Body& body) {
  const b2Body* a = contact.GetFixtureA()->GetBody();
  b2Manifold manifold{};
  contact.Evaluate(&manifold, a->GetTransform(), contact.GetFixtureB()->GetBody()->GetTransform());
  if (manifold.pointCount == 0) return {};
  const Patch patch(contact, manifold);
  if (!patch.blocks(bore_weight(*contact.GetManifold()))) return {};
  return a == body.solver ? -patch.normal() : patch.normal();
}

} // namespace wisp::sim
