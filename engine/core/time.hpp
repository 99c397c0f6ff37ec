#pragma once

namespace wisp {

/// Games advance in fixed ticks, so that the same input always gives the same game.
inline constexpr int ticks_per_second = 60;
inline constexpr double tick_seconds = 1.0 / ticks_per_second;

} // namespace wisp
