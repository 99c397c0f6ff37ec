// One playing of a sound, and how it is played.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/core/geometry.hpp"

namespace wisp {

/// A group of voices with a volume of its own. `master` scales the other two.
enum class AudioBus : std::uint8_t { master, music, effects };
inline constexpr std::array<std::string_view, 3> audio_bus_names{"master", "music", "effects"};
using BusVolumes = std::array<double, audio_bus_names.size()>;

/// Throws with the nearest name.
AudioBus parse_audio_bus(std::string_view name);

inline constexpr double loudest_volume = 4;
inline constexpr double lowest_pitch = 1.0 / 16;
inline constexpr double highest_pitch = 16;
inline constexpr double longest_fade = 600;

/// Numbers are never used again, so it is safe to keep after its sound has ended.
struct Voice {
  std::uint64_t number = 0; ///< 0 names nothing

  friend constexpr bool operator==(Voice, Voice) = default;
};

/// What distance does to a voice, on top of its own volume and pan.
struct SoundPlacement {
  double volume = 1;
  double pan = 0;
};

struct PlayOptions {
  double volume = 1;
  double pitch = 1; ///< 2 is an octave higher and twice as fast
  double pan = 0;   ///< from -1, left, to 1, right
  bool loop = false;
  AudioBus bus = AudioBus::effects;
  double fade = 0; ///< seconds to rise from silence
  SoundPlacement placement{};
};

struct MusicOptions {
  double volume = 1;
  bool loop = true;
  double fade = 0.5; ///< seconds for the old music to fall and the new to rise
};

/// What is left out stays as it is.
struct VoiceChange {
  std::optional<double> volume;
  std::optional<double> pitch;
  std::optional<double> pan;
  double fade = 0; ///< seconds to reach the volume
  std::optional<SoundPlacement> placement{};
};

struct VoiceState {
  PlayOptions options; ///< as last set, even if a fade has not got there yet
  double position = 0; ///< seconds into the sound
  bool paused = false;
};

/// How a sound at `source` reaches `listener`. It dies away at `range` pixels.
SoundPlacement place_sound(Vec2 source, Vec2 listener, double range);

} // namespace wisp
