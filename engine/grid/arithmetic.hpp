// Sums, blurs and resizes of whole grids. They use whole numbers only, so overlapping pieces of one land agree.
#pragma once

#include <cstdint>

#include "engine/grid/grid.hpp"

namespace wisp {

inline constexpr int widest_blur = 256;

enum class Operation : std::uint8_t { add, subtract, multiply };

/// Cell by cell. Results beyond 32 bits stop at the limit. Throws unless the grids have the same size.
Grid combined(const Grid& left, Operation operation, const Grid& right);
Grid combined(const Grid& left, Operation operation, std::int32_t right);

/// The mean of the square that reaches `radius` cells from each cell. Beyond the edge, the edge repeats.
Grid blurred(const Grid& grid, int radius);

/// Stretches or shrinks it, corner to corner, with values between those of the four nearest cells.
Grid resized(const Grid& grid, int width, int height);

} // namespace wisp
