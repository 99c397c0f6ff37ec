#include "engine/audio/note.hpp"

#include <cmath>
#include <numbers>

#include "engine/audio/checks.hpp"
#include "engine/core/random.hpp"

namespace wisp {
namespace {

constexpr double full_turn = 2 * std::numbers::pi;
constexpr double shortest_attack = 0.001; // anything faster clicks
constexpr double shortest_fall = 0.004;
constexpr double highest_frequency = 0.45 * sample_rate;
constexpr double lowest_cutoff = 20;
constexpr double noise_values_per_cycle = 8;
constexpr std::size_t frames_between_retuning = 16;

double transposed(double frequency, double semitones) { return frequency * std::exp2(semitones / 12); }

/// Rounds off a jump at phase 0 (PolyBLEP), whose overtones would otherwise fold back as out-of-tune whistles.
double jump_correction(double phase, double step) {
  if (phase < step) return -(1 - phase / step) * (1 - phase / step);
  if (phase > 1 - step) return (1 + (phase - 1) / step) * (1 + (phase - 1) / step);
  return 0;
}

class Oscillator {
public:
  explicit Oscillator(const Patch& patch) : wave_(patch.wave), duty_(patch.duty), random_(patch.seed) {}

  void tune(double frequency) {
    step_ = std::clamp(frequency, 1.0, highest_frequency) / sample_rate;
    if (wave_ == Wave::noise) step_ = std::min(1.0, step_ * noise_values_per_cycle);
  }

  double next() {
    const double value = shape();
    phase_ += step_;
    if (phase_ >= 1) {
      phase_ -= 1;
      noise_from_ = noise_to_;
      noise_to_ = 2 * random_.unit() - 1;
    }
    return value;
  }

private:
  double shape() const {
    switch (wave_) {
      case Wave::sine: return std::sin(full_turn * phase_);
      case Wave::square: return pulse();
      case Wave::saw: return 2 * phase_ - 1 - jump_correction(phase_, step_);
      case Wave::triangle: return 1 - 4 * std::abs((phase_ < 0.75 ? phase_ : phase_ - 1) - 0.25);
      case Wave::noise: return noise_from_ + (noise_to_ - noise_from_) * phase_;
    }
    return 0;
  }

  /// Centred on zero, as a narrow pulse would otherwise thump.
  double pulse() const {
    const double since_fall = phase_ < duty_ ? phase_ - duty_ + 1 : phase_ - duty_;
    const double value =
        (phase_ < duty_ ? 1 : -1) + jump_correction(phase_, step_) - jump_correction(since_fall, step_);
    const double mean = 2 * duty_ - 1;
    return (value - mean) / (1 + std::abs(mean));
  }

  Wave wave_;
  double duty_;
  Random random_;
  double phase_ = 0;
  double step_ = 0;
  double noise_from_ = 0;
  double noise_to_ = 0;
};

/// A two-pole state-variable filter with trapezoidal integrators, which stays stable while it sweeps.
class LowPass {
public:
  explicit LowPass(double resonance) : damping_(std::lerp(std::numbers::sqrt2, least_damping, resonance)) {}

  void tune(double cutoff) {
    gain_ = std::tan(std::numbers::pi * std::clamp(cutoff, lowest_cutoff, highest_frequency) / sample_rate);
    scale_ = 1 / (1 + gain_ * (gain_ + damping_));
  }

  double next(double input) {
    const double band = (band_ + gain_ * (input - low_)) * scale_;
    const double low = low_ + gain_ * band;
    band_ = 2 * band - band_;
    low_ = 2 * low - low_;
    return low;
  }

private:
  static constexpr double least_damping = 0.15;

  double damping_;
  double gain_ = 0;
  double scale_ = 1;
  double band_ = 0;
  double low_ = 0;
};

double semitones_at(const Patch& patch, double time) {
  double semitones = patch.slide * time;
  if (patch.vibrato > 0) semitones += patch.vibrato * std::sin(full_turn * patch.vibrato_rate * time);
  if (patch.arpeggio.empty()) return semitones;
  const auto step = static_cast<std::size_t>(time / patch.arpeggio_step);
  const std::size_t steps = patch.arpeggio.size();
  return semitones + patch.arpeggio[patch.arpeggio_loop ? step % steps : std::min(step, steps - 1)];
}

/// Falls fast and then slowly, as a plucked string does.
double fall(double progress) { return progress < 1 ? (1 - progress) * (1 - progress) : 0; }

double level_at(const Patch& patch, double time) {
  const double attack = std::max(patch.attack, shortest_attack);
  const double held = std::min(time, patch.duration);
  const double decayed = fall((held - attack) / std::max(patch.decay, shortest_fall));
  const double level = held < attack ? held / attack : patch.sustain + (1 - patch.sustain) * decayed;
  return level * fall((time - held) / std::max(patch.release, shortest_fall));
}

} // namespace

Signal render_note(const Patch& patch) {
  Signal signal(frames_in(patch.duration + std::max(patch.release, shortest_fall)));
  Oscillator oscillator(patch);
  LowPass filter(patch.resonance);
  const bool filtered = patch.low_pass > 0;
  for (std::size_t frame = 0; frame < signal.size(); ++frame) {
    const double time = static_cast<double>(frame) / sample_rate;
    if (frame % frames_between_retuning == 0) {
      oscillator.tune(transposed(patch.frequency, semitones_at(patch, time)));
      if (filtered) filter.tune(transposed(patch.low_pass, patch.low_pass_sweep * time));
    }
    const double value = filtered ? filter.next(oscillator.next()) : oscillator.next();
    signal[frame] = static_cast<float>(value * level_at(patch, time) * patch.volume);
  }
  signal.back() = 0;
  return signal;
}

} // namespace wisp
