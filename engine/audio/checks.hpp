// Private to this folder.
#pragma once

#include <cmath>
#include <string_view>

#include "engine/audio/sound.hpp"
#include "engine/core/error.hpp"

namespace wisp {

/// Refuses NaN too.
inline void check_sound_number(std::string_view name, double value, double lowest, double highest) {
  if (value >= lowest && value <= highest) return;
  fail(Fault::argument, "a sound's {} must be from {} to {}, not {}", name, lowest, highest, value);
}

inline void check_sound_length(std::string_view what, double seconds) {
  if (seconds <= Sound::longest_seconds) return;
  fail(Fault::limit, "{} would last {:.0f} seconds; the longest sound is {}", what, std::ceil(seconds),
       Sound::longest_seconds);
}

inline std::size_t frames_in(double seconds) { return static_cast<std::size_t>(std::llround(seconds * sample_rate)); }

} // namespace wisp
