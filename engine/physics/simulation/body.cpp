#include "engine/physics/simulation/body.hpp"

#include "engine/physics/limits.hpp"
#include "engine/physics/shapes/units.hpp"

namespace wisp::sim {
namespace {

double limited(double speed) { return std::clamp(speed, -physics_limits::max_speed, physics_limits::max_speed); }

} // namespace

Rect Body::bounds() const {
  if (rotation == 0) return form.bounds.moved(position);
  const Affine place = pose();
  const Vec2 size = form.bounds.size();
  const double cosine = std::abs(place.x_axis.x);
  const double sine = std::abs(place.x_axis.y);
  return Rect::around(place(form.bounds.center()), {size.x * cosine + size.y * sine, size.x * sine + size.y * cosine});
}

/// A speck turns as if it were a pixel wide, or any push would spin it wildly. So would a joint on a long arm.
double Body::inertia() const {
  constexpr double greatest_leverage = 20;
  const double least_radius = std::max(1.0, longest_arm / greatest_leverage);
  return options.mass * std::max(form.inertia, least_radius * least_radius);
}

void Body::set_velocity(Vec2 to) {
  velocity = {limited(to.x), limited(to.y)};
  if (solver != nullptr) solver->SetLinearVelocity(to_metres(velocity));
}

void Body::set_spin(double to) {
  spin = limited(to);
  if (solver != nullptr) solver->SetAngularVelocity(to_angle(spin));
}

void Body::wake() const {
  if (solver != nullptr) solver->SetAwake(true);
}

} // namespace wisp::sim
