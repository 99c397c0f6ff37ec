// What `replay` does in a test.
#pragma once

#include "scripting/runtime/replay/playback.hpp"

namespace wisp {

class Runtime;

struct TestReplay {
  std::optional<long> frames; ///< by default, all
  bool checks = true;
};

/// Starts the game again as the recording began, and plays it. Returns the number of frames, or throws a sentence.
long replay_in_test(Runtime& game, Playback& playback, const TestReplay& how);

} // namespace wisp
