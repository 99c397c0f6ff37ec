// Private to this folder: one note of a patch.
#pragma once

#include "engine/audio/samples.hpp"
#include "engine/audio/synth.hpp"

namespace wisp {

/// Throws with the name of the first number that is out of range.
void check_patch(const Patch& patch);

/// Mono, without the echo. It starts and ends on zero.
Signal render_note(const Patch& patch);

} // namespace wisp
