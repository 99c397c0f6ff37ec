// Private to this folder: adds the voices together. SDL2_mixer's own channels have no pitch and no cross-fade.
#pragma once

#include <cstdint>
#include <mutex>
#include <span>
#include <vector>

#include "engine/audio/samples.hpp"
#include "engine/audio/voice.hpp"

namespace wisp {

/// Only takes orders and never answers, so the device's timing cannot reach the game.
/// `mix` may run on another thread, where it neither allocates nor frees.
class Mixer {
public:
  Mixer(std::size_t most_channels, const BusVolumes& volumes) : most_channels_(most_channels), volumes_(volumes) {}

  /// `from` is in seconds.
  void start(Voice voice, const Sound& sound, const PlayOptions& options, double from = 0);
  void change(Voice voice, const VoiceChange& change);
  void set_loop(Voice voice, bool loop);
  void set_paused(Voice voice, bool paused);
  void stop(Voice voice, double fade);
  /// Reaches voices that are already fading out too.
  void stop(AudioBus bus, double fade);
  void set_volumes(const BusVolumes& volumes);

  /// Overwrites `stereo`.
  void mix(std::span<std::int16_t> stereo);

private:
  /// A level that glides, as a jump would click.
  struct Ramp {
    double value = 0;
    double target = 0;
    double step = 0;

    void aim(double level, double seconds);
    double next() { return value = std::clamp(target, value - step, value + step); }
  };

  struct Channel {
    Voice voice;
    Sound sound;
    PlayOptions options;
    double position = 0; ///< in frames
    Ramp volume;
    Ramp gate{1, 1}; ///< 0 while paused
    Ramp left;       ///< pan and bus together
    Ramp right;
    bool stopping = false;
    bool ended = false;

    void stop(double fade);
    void add_to(std::span<float> stereo);
  };

  template <class Action>
  void with_channel(Voice voice, Action action);
  void aim_sides(Channel& channel) const;
  void limit(std::span<const float> sum, std::span<std::int16_t> stereo);

  std::mutex mutex_;
  std::size_t most_channels_;
  BusVolumes volumes_;
  std::vector<Channel> channels_; ///< oldest first
  float overload_ = 1;            ///< what the limiter divides by
};

} // namespace wisp
