// Samples in memory, from a file or from the synthesiser.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace wisp {

/// Frames a second, of every sound. A frame is one sample for each channel.
inline constexpr int sample_rate = 44100;

/// Never changes, and copies share their samples.
class Sound {
public:
  static constexpr int longest_seconds = 600;

  /// One channel, or two with left and right taking turns.
  Sound(std::vector<std::int16_t> samples, int channels);

  /// Decodes the whole of a WAV, OGG or MP3 file. Needs no sound device.
  static Sound load(const std::filesystem::path& file);

  /// The bytes of a 16-bit WAV file.
  std::string to_wav() const;
  /// Writes a WAV file, atomically.
  void save(const std::filesystem::path& file) const;

  std::span<const std::int16_t> samples() const { return *samples_; }
  int channels() const { return channels_; }
  std::size_t frames() const { return samples_->size() / static_cast<std::size_t>(channels_); }
  double seconds() const { return static_cast<double>(frames()) / sample_rate; }
  /// The loudest sample, from 0 to 1.
  double peak() const;

  friend bool operator==(const Sound& a, const Sound& b) {
    return a.channels_ == b.channels_ && (a.samples_ == b.samples_ || *a.samples_ == *b.samples_);
  }

private:
  std::shared_ptr<const std::vector<std::int16_t>> samples_;
  int channels_;
};

} // namespace wisp
