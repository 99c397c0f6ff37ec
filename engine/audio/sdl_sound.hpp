// Private to this folder.
#pragma once

#include <cstdint>

namespace wisp {

/// Keeps SDL2_mixer open, for 16-bit stereo. It has one device a process, which these share: the first chooses it.
class SdlSound {
public:
  enum class Purpose : std::uint8_t {
    playing,
    decoding, ///< SDL2_mixer decodes only while open, so this opens a device that plays nothing. Hold it briefly.
  };

  /// Throws with SDL's reason.
  explicit SdlSound(Purpose purpose);
  ~SdlSound();
  SdlSound(const SdlSound&) = delete;
  SdlSound& operator=(const SdlSound&) = delete;
};

} // namespace wisp
