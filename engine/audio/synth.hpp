// Sound without files. The same patch always gives the same samples.
//
//   Sound coin = synthesize(preset("coin"));
//   Sound zap = synthesize({.wave = Wave::saw, .frequency = 900, .slide = -120});
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/audio/sound.hpp"

namespace wisp {

enum class Wave : std::uint8_t { sine, square, saw, triangle, noise };
inline constexpr std::array<std::string_view, 5> wave_names{"sine", "square", "saw", "triangle", "noise"};

/// Throws with the nearest name.
Wave parse_wave(std::string_view name);

/// Times are in seconds and frequencies in hertz. Twelve semitones make an octave.
struct Patch {
  Wave wave = Wave::square;
  double frequency = 440; ///< for noise, low rumbles and high hisses
  double slide = 0;       ///< semitones a second
  double duty = 0.5;      ///< the part of a square wave that is high; less sounds thinner

  double vibrato = 0; ///< semitones each way
  double vibrato_rate = 6;

  std::vector<double> arpeggio; ///< semitones to step through
  double arpeggio_step = 0.06;
  bool arpeggio_loop = true; ///< otherwise it stays on the last step

  double duration = 0.15; ///< until the release begins
  double attack = 0.005;  ///< to rise to full volume
  double decay = 0.08;    ///< then to fall to `sustain`
  double sustain = 0.6;   ///< a level, from 0 to 1
  double release = 0.08;  ///< to fall silent

  double low_pass = 0;       ///< dulls what is above this frequency; 0 for none
  double low_pass_sweep = 0; ///< semitones a second
  double resonance = 0;      ///< from 0 to 1: how much the filter rings

  double echo = 0; ///< how loud each repeat is beside the one before, from 0 to 0.9
  double echo_delay = 0.15;

  double volume = 0.5;
  std::uint64_t seed = 0; ///< picks the noise
};

/// One number of a `Patch`, with the values that it may take.
struct PatchNumber {
  std::string_view name;
  double Patch::*member;
  double lowest;
  double highest;
};

std::span<const PatchNumber> patch_numbers();

/// "coin", "jump", "hit", "laser", "explosion", "powerup" or "click". Throws with the nearest name.
Patch preset(std::string_view name);
std::vector<std::string> preset_names();

/// Mono. It starts and ends in silence.
Sound synthesize(const Patch& patch);

struct SoundLayer {
  Sound sound;
  double delay = 0; ///< seconds
  double volume = 1;
  double pan = 0;
};

/// Adds sounds together, and turns the whole down if it would clip. Mono unless a layer is stereo or panned.
Sound mix_layers(std::span<const SoundLayer> layers);

} // namespace wisp
