#include "engine/audio/samples.hpp"

#include <cmath>

#include "engine/audio/checks.hpp"

namespace wisp {
namespace {

constexpr double inaudible = 0.002;
constexpr double longest_echo_seconds = 10;

} // namespace

Sound to_sound(const Signal& signal, int channels) {
  float peak = 1;
  for (const float value : signal) peak = std::max(peak, std::abs(value));
  std::vector<std::int16_t> samples(signal.size());
  std::ranges::transform(signal, samples.begin(), [peak](float value) { return to_sample(value / peak); });
  return {std::move(samples), channels};
}

void add_echo(Signal& signal, double loudness, double delay_seconds) {
  if (loudness <= 0) return;
  const double repeats = std::ceil(std::log(inaudible) / std::log(loudness));
  const std::size_t delay = frames_in(delay_seconds);
  const std::size_t tail = frames_in(std::min(repeats * delay_seconds, longest_echo_seconds));
  signal.resize(signal.size() + tail);
  for (std::size_t frame = delay; frame < signal.size(); ++frame) {
    signal[frame] += signal[frame - delay] * static_cast<float>(loudness);
  }
  const std::size_t fade = tail / 4;
  for (std::size_t left = 0; left < fade; ++left) signal[signal.size() - 1 - left] *= static_cast<float>(left) / fade;
}

} // namespace wisp
