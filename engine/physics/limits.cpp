#include "engine/physics/limits.hpp"

#include "engine/core/error.hpp"

namespace wisp::physics_limits {

void check_range(std::string_view name, double value, double low, double high) {
  if (value >= low && value <= high) return;
  fail(Fault::argument, "{} must be from {:g} to {:g}, not {}", name, low, high, value);
}

void check_number(std::string_view name, double value, double limit) { check_range(name, value, -limit, limit); }

void check_vector(std::string_view name, Vec2 value, double limit) {
  if (std::abs(value.x) <= limit && std::abs(value.y) <= limit) return;
  fail(Fault::argument, "{} must be two numbers from {:g} to {:g}, not [{}, {}]", name, -limit, limit, value.x,
       value.y);
}

void check_point(std::string_view name, Vec2 value) { check_vector(name, value, max_coordinate); }

void check_area(Rect area) {
  check_point("an area's corner", area.corner());
  check_range("an area's width", area.width, 0, 2 * max_coordinate);
  check_range("an area's height", area.height, 0, 2 * max_coordinate);
}

void check_options(const BodyOptions& options) {
  check_vector("center", options.center, max_size);
  check_range("mass", options.mass, min_mass, max_mass);
  check_range("friction", options.friction, 0, max_factor);
  check_range("bounce", options.bounce, 0, 1);
  check_range("damping", options.damping, 0, max_factor);
  check_number("a body's gravity", options.gravity.value_or(0), max_factor);
  check_range("ground friction", options.ground_friction, 0, max_factor);
}

} // namespace wisp::physics_limits
