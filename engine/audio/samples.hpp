// Private to this folder: samples while they are being worked on. Full scale is 1, and they may exceed it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/audio/sound.hpp"

namespace wisp {

using Signal = std::vector<float>;

inline constexpr float full_scale = 32767;

/// Rounds to 16 bits. `value` must be within full scale.
constexpr std::int16_t to_sample(float value) {
  return static_cast<std::int16_t>(value * full_scale + (value < 0 ? -0.5F : 0.5F));
}

/// Panning turns the far side down, so that a centred sound keeps its level.
constexpr float left_share(double pan) { return static_cast<float>(std::min(1.0, 1 - pan)); }
constexpr float right_share(double pan) { return left_share(-pan); }

/// Turns the whole down if any of it is past full scale.
Sound to_sound(const Signal& signal, int channels);

/// Adds one frame to a mono or stereo signal.
inline void add_frame(Signal& signal, int channels, std::size_t frame, float left, float right) {
  signal[frame * channels] += left;
  if (channels == 2) signal[frame * channels + 1] += right;
}

/// Lengthens a mono signal until the repeats have died away.
void add_echo(Signal& signal, double loudness, double delay_seconds);

} // namespace wisp
