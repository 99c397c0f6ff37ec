// Between the game's pixels, in doubles, and Box2D's metres, in floats.
#pragma once

#include <box2d/b2_math.h>

#include "engine/core/geometry.hpp"

namespace wisp::sim {

inline constexpr double pixels_a_metre = 32;

/// How far Box2D lets resting shapes overlap, in pixels.
inline constexpr double slop = b2_linearSlop * pixels_a_metre;

inline float to_metres(double pixels) { return static_cast<float>(pixels / pixels_a_metre); }
inline b2Vec2 to_metres(Vec2 pixels) { return {to_metres(pixels.x), to_metres(pixels.y)}; }
inline double to_pixels(float metres) { return metres * pixels_a_metre; }
inline Vec2 to_pixels(b2Vec2 metres) { return {to_pixels(metres.x), to_pixels(metres.y)}; }
inline Vec2 to_direction(b2Vec2 unit) { return {unit.x, unit.y}; }
inline float to_angle(double degrees) { return static_cast<float>(to_radians(degrees)); }

} // namespace wisp::sim
