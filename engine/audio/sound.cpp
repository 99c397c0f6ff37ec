#include "engine/audio/sound.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "engine/audio/checks.hpp"
#include "engine/files/file_io.hpp"

namespace wisp {
namespace {

void append_little_endian(std::string& bytes, std::size_t value, int width) {
  for (int byte = 0; byte < width; ++byte) bytes += static_cast<char>((value >> (8 * byte)) & 0xff);
}

} // namespace

Sound::Sound(std::vector<std::int16_t> samples, int channels)
    : samples_(std::make_shared<const std::vector<std::int16_t>>(std::move(samples))), channels_(channels) {
  if (channels != 1 && channels != 2) fail(Fault::argument, "a sound has 1 or 2 channels, not {}", channels);
  if (channels == 2 && samples_->size() % 2 != 0) {
    fail(Fault::argument, "a stereo sound needs an even number of samples, not {}", samples_->size());
  }
  check_sound_length("this sound", seconds());
}

std::string Sound::to_wav() const {
  constexpr std::size_t sample_size = sizeof(std::int16_t);
  constexpr std::size_t format_size = 16;
  constexpr std::size_t rest_of_header = 36;
  constexpr std::size_t plain_pcm = 1;
  const std::size_t data_size = samples_->size() * sample_size;
  const std::size_t frame_size = channels_ * sample_size;

  std::string bytes = "RIFF";
  append_little_endian(bytes, rest_of_header + data_size, 4);
  bytes += "WAVEfmt ";
  append_little_endian(bytes, format_size, 4);
  append_little_endian(bytes, plain_pcm, 2);
  append_little_endian(bytes, channels_, 2);
  append_little_endian(bytes, sample_rate, 4);
  append_little_endian(bytes, sample_rate * frame_size, 4);
  append_little_endian(bytes, frame_size, 2);
  append_little_endian(bytes, 8 * sample_size, 2);
  bytes += "data";
  append_little_endian(bytes, data_size, 4);
  bytes.reserve(bytes.size() + data_size);
  for (const std::int16_t sample : *samples_) append_little_endian(bytes, static_cast<std::uint16_t>(sample), 2);
  return bytes;
}

void Sound::save(const std::filesystem::path& file) const { write_atomically(file, to_wav()); }

double Sound::peak() const {
  int loudest = 0;
  for (const std::int16_t sample : *samples_) loudest = std::max(loudest, std::abs(sample));
  return std::min(1.0, static_cast<double>(loudest) / std::numeric_limits<std::int16_t>::max());
}

} // namespace wisp
