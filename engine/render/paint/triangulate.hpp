#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/core/geometry.hpp"

namespace wisp {

/// Positive for a polygon that runs clockwise on screen.
double signed_area(std::span<const Vec2> points);

/// Cuts a clockwise polygon into triangles, given as indices. One that crosses itself is filled only roughly.
std::vector<std::array<std::size_t, 3>> triangulate(std::span<const Vec2> points);

} // namespace wisp
