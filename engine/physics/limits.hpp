// The numbers that the physics accepts. Within them Box2D's floats stay finite, so none of its assertions fails.
#pragma once

#include <cstddef>
#include <string_view>

#include "engine/physics/options.hpp"

namespace wisp::physics_limits {

inline constexpr double max_coordinate = 1e12;
inline constexpr double min_size = 0.1;
inline constexpr double max_size = 1e6;
inline constexpr double min_mass = 1e-3;
inline constexpr double max_mass = 1e6;
inline constexpr double max_speed = 1e6; ///< also of spin; Box2D slows a dynamic body to 64 px a tick
inline constexpr double max_gravity = 1e6;
inline constexpr double max_factor = 1e3; ///< friction, damping and gravity scale
inline constexpr double max_force = 1e15;
inline constexpr double max_angle = 1e12;
inline constexpr std::size_t max_polygon_points = 256;
inline constexpr std::size_t max_chain_points = 10'000;
inline constexpr std::size_t max_bodies = 1'000'000;
inline constexpr std::size_t max_joints = 100'000;

/// Each throws a sentence about `name` unless the value is in range, which NaN never is.
void check_range(std::string_view name, double value, double low, double high);
void check_number(std::string_view name, double value, double limit);
void check_vector(std::string_view name, Vec2 value, double limit);
void check_point(std::string_view name, Vec2 value);
void check_area(Rect area);

/// All but the shape.
void check_options(const BodyOptions& options);

} // namespace wisp::physics_limits
