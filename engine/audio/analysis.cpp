#include "engine/audio/analysis.hpp"

#include <algorithm>

#include "engine/audio/samples.hpp"

namespace wisp {

Sound channel_of(const Sound& sound, int channel) {
  if (sound.channels() == 1) return sound;
  std::vector<std::int16_t> samples(sound.frames());
  for (std::size_t frame = 0; frame < samples.size(); ++frame) samples[frame] = sound.samples()[2 * frame + channel];
  return {std::move(samples), 1};
}

Sound part_of(const Sound& sound, double from, double seconds) {
  const auto sample_at = [&](double time) {
    const double frame = std::clamp(time * sample_rate, 0.0, static_cast<double>(sound.frames()));
    return sound.samples().begin() + static_cast<std::ptrdiff_t>(frame) * sound.channels();
  };
  return {{sample_at(from), sample_at(from + std::max(seconds, 0.0))}, sound.channels()};
}

double frequency_of(const Sound& sound) {
  // A wave counts when it has swung this far to both sides, so that ripples do not.
  constexpr double swing = 0.1;
  const Sound left = channel_of(sound, 0);
  const Sound right = channel_of(sound, 1);
  const Sound& louder = left.peak() >= right.peak() ? left : right;
  const double threshold = louder.peak() * full_scale * swing;

  std::vector<std::size_t> rises;
  bool low = false;
  for (std::size_t frame = 0; frame < louder.frames(); ++frame) {
    const double sample = louder.samples()[frame];
    if (low && sample > threshold) rises.push_back(frame);
    low = sample < -threshold || (low && sample <= threshold);
  }
  if (rises.size() < 2) return 0;
  return static_cast<double>(rises.size() - 1) * sample_rate / static_cast<double>(rises.back() - rises.front());
}

} // namespace wisp
