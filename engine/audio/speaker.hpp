// Private to this folder: plays a mixer on the sound device.
#pragma once

#include <SDL_mixer.h>

#include <array>

#include "engine/audio/sdl_sound.hpp"

namespace wisp {

class Mixer;

/// Each loops silence on a channel of SDL2_mixer, with an effect that writes the mix over it. So several can share
/// the device without knowing of each other.
class Speaker {
public:
  /// Throws if there is no device. `mixer` must outlive it.
  explicit Speaker(Mixer& mixer);
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

private:
  SdlSound device_{SdlSound::Purpose::playing};
  std::array<Uint8, 4096> silence_{};
  Mix_Chunk chunk_{0, silence_.data(), static_cast<Uint32>(silence_.size()), MIX_MAX_VOLUME};
  int channel_ = 0;
};

} // namespace wisp
