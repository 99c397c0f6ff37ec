// Taking a sound apart, so that a test can say what was heard.
#pragma once

#include "engine/audio/sound.hpp"

namespace wisp {

/// 0 is the left and 1 the right. A mono sound is both.
Sound channel_of(const Sound& sound, int channel);

/// In seconds. What lies beyond the end is left out.
Sound part_of(const Sound& sound, double from, double seconds);

/// In hertz, by counting waves: right for one plain tone, and 0 for silence.
double frequency_of(const Sound& sound);

} // namespace wisp
