#include "engine/audio/synth.hpp"
#include "engine/core/error.hpp"
#include "engine/core/names.hpp"

namespace wisp {
namespace {

struct Preset {
  std::string_view name;
  Patch patch;
};

// clang-format off
std::vector<Preset> presets() {
  return {
      {"coin", {.frequency = 988, .arpeggio = {0, 5}, .arpeggio_step = 0.07, .arpeggio_loop = false,
                .duration = 0.12, .attack = 0, .sustain = 0.8, .release = 0.3, .low_pass = 7000, .volume = 0.25}},
      {"jump", {.frequency = 220, .slide = 95, .duty = 0.35,
                .duration = 0.11, .sustain = 0.8, .release = 0.12, .low_pass = 3500, .volume = 0.32}},
      {"hit", {.wave = Wave::noise, .frequency = 700, .slide = -220,
               .duration = 0.05, .attack = 0, .decay = 0.05, .release = 0.14, .volume = 0.7}},
      {"laser", {.wave = Wave::saw, .frequency = 1700, .slide = -170,
                 .duration = 0.1, .attack = 0, .sustain = 0.7, .release = 0.14,
                 .low_pass = 8000, .low_pass_sweep = -120, .resonance = 0.5, .volume = 0.32}},
      {"explosion", {.wave = Wave::noise, .frequency = 420, .slide = -30,
                     .duration = 0.2, .attack = 0, .decay = 0.2, .sustain = 0.75, .release = 0.9,
                     .low_pass = 2600, .low_pass_sweep = -48, .resonance = 0.2, .volume = 0.8}},
      {"powerup", {.frequency = 392, .duty = 0.3, .vibrato = 0.15, .vibrato_rate = 12,
                   .arpeggio = {0, 4, 7, 12, 16, 19, 24}, .arpeggio_step = 0.055, .arpeggio_loop = false,
                   .duration = 0.4, .sustain = 0.8, .release = 0.2, .low_pass = 5000,
                   .echo = 0.25, .echo_delay = 0.11, .volume = 0.28}},
      {"click", {.wave = Wave::triangle, .frequency = 1300, .slide = -260,
                 .duration = 0.012, .attack = 0, .decay = 0.02, .release = 0.035, .volume = 0.45}},
  };
}
// clang-format on

} // namespace

Patch preset(std::string_view name) {
  for (const Preset& candidate : presets()) {
    if (candidate.name == name) return candidate.patch;
  }
  throw Error(Fault::argument, unknown_name("sound", name, preset_names()));
}

std::vector<std::string> preset_names() {
  std::vector<std::string> names;
  for (const Preset& known : presets()) names.emplace_back(known.name);
  return names;
}

} // namespace wisp
