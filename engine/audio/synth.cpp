#include "engine/audio/synth.hpp"

#include "engine/audio/checks.hpp"
#include "engine/audio/note.hpp"
#include "engine/audio/voice.hpp"
#include "engine/core/names.hpp"

namespace wisp {
namespace {

constexpr std::size_t most_arpeggio_steps = 256;
constexpr double widest_interval = 96;
constexpr std::size_t most_layers = 64;

constexpr auto numbers = std::to_array<PatchNumber>({
    {"frequency", &Patch::frequency, 1, 20000},
    {"slide", &Patch::slide, -5000, 5000},
    {"duty", &Patch::duty, 0.01, 0.99},
    {"vibrato", &Patch::vibrato, 0, widest_interval},
    {"vibrato_rate", &Patch::vibrato_rate, 0, 200},
    {"arpeggio_step", &Patch::arpeggio_step, 0.001, 60},
    {"duration", &Patch::duration, 0.001, 60},
    {"attack", &Patch::attack, 0, 60},
    {"decay", &Patch::decay, 0, 60},
    {"sustain", &Patch::sustain, 0, 1},
    {"release", &Patch::release, 0, 60},
    {"low_pass", &Patch::low_pass, 0, 20000},
    {"low_pass_sweep", &Patch::low_pass_sweep, -5000, 5000},
    {"resonance", &Patch::resonance, 0, 1},
    {"echo", &Patch::echo, 0, 0.9},
    {"echo_delay", &Patch::echo_delay, 0.005, 2},
    {"volume", &Patch::volume, 0, loudest_volume},
});

} // namespace

Wave parse_wave(std::string_view name) { return static_cast<Wave>(index_of_name("wave", name, wave_names)); }

std::span<const PatchNumber> patch_numbers() { return numbers; }

void check_patch(const Patch& patch) {
  for (const auto& [name, member, lowest, highest] : numbers) check_sound_number(name, patch.*member, lowest, highest);
  if (patch.arpeggio.size() > most_arpeggio_steps) {
    fail(Fault::limit, "an arpeggio can have at most {} steps, not {}", most_arpeggio_steps, patch.arpeggio.size());
  }
  for (const double step : patch.arpeggio) check_sound_number("arpeggio", step, -widest_interval, widest_interval);
}

Sound synthesize(const Patch& patch) {
  check_patch(patch);
  Signal signal = render_note(patch);
  add_echo(signal, patch.echo, patch.echo_delay);
  return to_sound(signal, 1);
}

Sound mix_layers(std::span<const SoundLayer> layers) {
  if (layers.empty()) fail(Fault::argument, "there are no sounds to mix");
  if (layers.size() > most_layers) {
    fail(Fault::limit, "at most {} sounds can be mixed at once, not {}", most_layers, layers.size());
  }
  std::size_t frames = 0;
  int channels = 1;
  for (const SoundLayer& layer : layers) {
    check_sound_number("delay", layer.delay, 0, Sound::longest_seconds);
    check_sound_number("volume", layer.volume, 0, loudest_volume);
    check_sound_number("pan", layer.pan, -1, 1);
    check_sound_length("the mix", layer.delay + layer.sound.seconds());
    frames = std::max(frames, frames_in(layer.delay) + layer.sound.frames());
    if (layer.pan != 0 || layer.sound.channels() == 2) channels = 2;
  }

  Signal sum(frames * channels);
  for (const auto& [sound, delay, volume, pan] : layers) {
    const float level = static_cast<float>(volume) / full_scale;
    const auto samples = sound.samples();
    const auto stride = static_cast<std::size_t>(sound.channels());
    std::size_t frame = frames_in(delay);
    for (std::size_t index = 0; index < samples.size(); index += stride) {
      add_frame(sum, channels, frame++, samples[index] * level * left_share(pan),
                samples[index + stride - 1] * level * right_share(pan));
    }
  }
  return to_sound(sum, channels);
}

} // namespace wisp
