#include "engine/physics/simulation/platforms.hpp"

#include <box2d/b2_contact.h>

#include "engine/physics/simulation/contacts.hpp"
#include "engine/physics/simulation/slide.hpp"

namespace wisp::sim {
namespace {

/// A platform that goes further at once has teleported.
constexpr double longest_carry = 32;

/// The dynamic bodies on a platform, and those on top of them.
std::vector<Body*> riders_of(const Space& space, const Body& platform) {
  std::vector<Body*> riders;
  if (space.gravity == Vec2{}) return riders;
  for (std::size_t done = 0; done <= riders.size(); ++done) {
    const Body& below = done == 0 ? platform : *riders[done - 1];
    for (b2ContactEdge* edge = below.solver->GetContactList(); edge != nullptr; edge = edge->next) {
      Body& other = Body::of(edge->other);
      if (!other.is(BodyType::dynamic) || !other.meets(below)) continue;
      const auto normal = current_normal(*edge->contact, other);
      if (normal && is_floor(*normal, space.up()) && std::ranges::find(riders, &other) == riders.end()) {
        riders.push_back(&other);
      }
    }
  }
  return riders;
}

} // namespace

bool is_grounded(const Space& space, const Body& body) {
  if (!body.enabled) return false;
  if (!body.is(BodyType::dynamic)) {
    constexpr double feeler = 0.25;
    return std::ranges::any_of(slide(space, body, space.up() * -feeler).bumps,
                               [&](const Bump& bump) { return is_floor(bump.normal, space.up()); });
  }
  for (b2ContactEdge* edge = body.solver->GetContactList(); edge != nullptr; edge = edge->next) {
    const auto normal = current_normal(*edge->contact, body);
    if (normal && is_floor(*normal, space.up()) && body.meets(Body::of(edge->other))) return true;
  }
  return false;
}

void share_velocity(const Space& space, const Body& platform) {
  constexpr double jump_speed = 4;
  const Vec2 up = space.up();
  const double rise = dot(platform.velocity, up);
  for (Body* rider : riders_of(space, platform)) {
    rider->carry = platform.velocity - up * rise;
    // A rider that is not jumping stays on a lift that slows or starts down.
    const double own_rise = dot(rider->velocity, up);
    if (own_rise > rise && own_rise < dot(platform.last_velocity, up) + jump_speed) {
      rider->set_velocity(rider->velocity + up * (rise - own_rise));
    }
  }
}

void relocate(Space& space, Body& body, Vec2 position) {
  const Vec2 delta = position - body.position;
  if (delta == Vec2{}) return;
  if (body.is(BodyType::kinematic) && length(delta) <= longest_carry) {
    for (Body* rider : riders_of(space, body)) {
      space.teleport(*rider, slide(space, *rider, delta, &body).end, rider->rotation);
      rider->carried = true;
    }
  }
  space.teleport(body, position, body.rotation);
}

} // namespace wisp::sim
