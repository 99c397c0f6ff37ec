// Measures samples as an ear would.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "engine/audio/sound.hpp"

/// One side of part of a sound.
class Excerpt {
public:
  enum Side { left, right };

  /// `from` and `to` are in seconds.
  explicit Excerpt(const wisp::Sound& sound, double from = 0, double to = wisp::Sound::longest_seconds,
                   Side side = left) {
    const auto samples = sound.samples();
    const int channels = sound.channels();
    const std::size_t end = std::min(sound.frames(), static_cast<std::size_t>(to * wisp::sample_rate));
    for (auto frame = static_cast<std::size_t>(from * wisp::sample_rate); frame < end; ++frame) {
      values_.push_back(samples[frame * channels + (side == right ? channels - 1 : 0)] / 32767.0);
    }
  }

  double peak() const {
    double loudest = 0;
    for (const double value : values_) loudest = std::max(loudest, std::abs(value));
    return loudest;
  }

  /// The amplitude of one frequency.
  double level_of(double hertz) const {
    double real = 0;
    double imaginary = 0;
    for (std::size_t index = 0; index < values_.size(); ++index) {
      const double angle = 2 * std::numbers::pi * hertz * index / wisp::sample_rate;
      real += values_[index] * std::cos(angle);
      imaginary += values_[index] * std::sin(angle);
    }
    return 2 * std::hypot(real, imaginary) / values_.size();
  }

  /// Of a plain tone, from its rises through zero.
  double frequency() const {
    std::vector<double> rises;
    for (std::size_t index = 1; index < values_.size(); ++index) {
      if (values_[index - 1] < 0 && values_[index] >= 0) rises.push_back(index);
    }
    return rises.size() < 2 ? 0 : (rises.size() - 1.0) * wisp::sample_rate / (rises.back() - rises.front());
  }

  /// A click is a large one.
  double largest_step() const {
    double largest = 0;
    for (std::size_t index = 1; index < values_.size(); ++index) {
      largest = std::max(largest, std::abs(values_[index] - values_[index - 1]));
    }
    return largest;
  }

private:
  std::vector<double> values_;
};

/// A cosine, so that it starts and ends at its loudest. 0 Hz is a steady level.
inline wisp::Sound tone(double hertz, double seconds = 1, double level = 0.25) {
  std::vector<std::int16_t> samples(static_cast<std::size_t>(seconds * wisp::sample_rate));
  for (std::size_t index = 0; index < samples.size(); ++index) {
    const double angle = 2 * std::numbers::pi * hertz * index / wisp::sample_rate;
    samples[index] = static_cast<std::int16_t>(32767 * level * std::cos(angle));
  }
  return {std::move(samples), 1};
}
