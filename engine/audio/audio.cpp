#include "engine/audio/audio.hpp"

#include <algorithm>
#include <utility>

#include "engine/audio/checks.hpp"
#include "engine/audio/mixer.hpp"
#include "engine/audio/speaker.hpp"
#include "engine/audio/synth.hpp"
#include "engine/core/time.hpp"

namespace wisp {
namespace {

constexpr std::size_t stereo_second = std::size_t{2} * sample_rate;
constexpr std::size_t stereo_tick = stereo_second / ticks_per_second;
static_assert(sample_rate % ticks_per_second == 0);

constexpr std::size_t most_samples_in_files = std::size_t{128} << 20;
constexpr std::size_t most_channels = 2 * Audio::most_voices; // room for stopped voices to fade out
constexpr double half_frame = 0.5 / sample_rate;              // absorbs the rounding in a sum of ticks

void check_fade(double fade) { check_sound_number("fade", fade, 0, longest_fade); }

void check(const PlayOptions& options) {
  check_sound_number("volume", options.volume, 0, loudest_volume);
  check_sound_number("pitch", options.pitch, lowest_pitch, highest_pitch);
  check_sound_number("pan", options.pan, -1, 1);
  check_fade(options.fade);
  check_sound_number("the volume of a place", options.placement.volume, 0, 1);
  check_sound_number("the pan of a place", options.placement.pan, -1, 1);
}

PlayOptions changed(PlayOptions options, const VoiceChange& change) {
  options.volume = change.volume.value_or(options.volume);
  options.pitch = change.pitch.value_or(options.pitch);
  options.pan = change.pan.value_or(options.pan);
  options.fade = change.fade;
  options.placement = change.placement.value_or(options.placement);
  return options;
}

} // namespace

Audio::Audio(const Log& log, AudioOutput output) : log_(log), output_(output) {}

Audio::~Audio() = default;

void Audio::tick() {
  for (auto& [voice, sound, now] : voices_) {
    if (!now.paused) now.position += now.options.pitch * tick_seconds;
    if (now.options.loop && sound.frames() > 0) now.position = std::fmod(now.position, sound.seconds());
  }
  std::erase_if(voices_, [](const Playing& one) {
    return !one.state.options.loop && one.state.position + half_frame >= one.sound.seconds();
  });

  if (output_ != AudioOutput::captured || capture_.size() >= Sound::longest_seconds * stereo_second) return;
  capture_.resize(capture_.size() + stereo_tick);
  if (mixer_) mixer_->mix(std::span(capture_).last(stereo_tick));
}

void Audio::set_capturing(bool capturing) {
  if (output_ == AudioOutput::device) fail(Fault::state, "sound that goes to a device cannot be captured");
  set_output(capturing ? AudioOutput::captured : AudioOutput::silent);
}

void Audio::set_output(AudioOutput output) {
  output_ = output;
  speaker_.reset();
  mixer_.reset();
  capture_.clear();
  if (output == AudioOutput::captured || !voices_.empty()) open_output();
  if (!mixer_) return;
  for (auto [voice, sound, now] : voices_) {
    if (now.position > 0) now.options.fade = 0;
    mixer_->start(voice, sound, now.options, now.position);
    mixer_->set_paused(voice, now.paused);
  }
}

Sound Audio::take_capture() {
  if (output_ != AudioOutput::captured) fail(Fault::state, "this game's sound is not being captured");
  return {std::exchange(capture_, {}), 2};
}

Sound Audio::load(const std::filesystem::path& file) {
  if (const auto known = files_.find(file); known != files_.end()) return known->second;
  Sound sound = Sound::load(file);
  if (samples_in_files_ + sound.samples().size() > most_samples_in_files) forget_files();
  samples_in_files_ += sound.samples().size();
  files_.emplace(file, sound);
  return sound;
}

Sound Audio::preset_sound(const std::string& name) {
  if (const auto known = presets_.find(name); known != presets_.end()) return known->second;
  return presets_.emplace(name, synthesize(preset(name))).first->second;
}

void Audio::forget_files() {
  files_.clear();
  samples_in_files_ = 0;
}

Voice Audio::play(const Sound& sound, const PlayOptions& options) {
  check(options);
  return start(sound, options, options.loop || !muted_);
}

Voice Audio::music(const Sound& sound, const MusicOptions& options) {
  const PlayOptions wanted{
      .volume = options.volume, .loop = options.loop, .bus = AudioBus::music, .fade = options.fade};
  check(wanted);
  if (Playing* current = find(music_); current != nullptr && current->sound == sound) {
    current->state.options.loop = options.loop;
    if (mixer_) mixer_->set_loop(music_, options.loop);
    change(music_, {.volume = options.volume, .fade = options.fade});
    resume(music_);
    return music_;
  }
  stop(music_, options.fade);
  music_ = start(sound, wanted, true);
  return music_;
}

Voice Audio::start(const Sound& sound, const PlayOptions& options, bool heard) {
  make_room();
  ++last_voice_.number;
  voices_.push_back({last_voice_, sound, {options}});
  if (heard && !mixer_) open_output();
  if (heard && mixer_) mixer_->start(last_voice_, sound, options);
  return last_voice_;
}

void Audio::make_room() {
  if (voices_.size() < most_voices) return;
  const auto worth = [this](const Playing& one) { return std::pair(one.voice == music_, one.state.options.loop); };
  stop(std::ranges::min_element(voices_, {}, worth)->voice);
}

void Audio::open_output() {
  if (output_ == AudioOutput::silent) return;
  mixer_ = std::make_unique<Mixer>(most_channels, volumes_);
  if (output_ != AudioOutput::device) return;
  try {
    speaker_ = std::make_unique<Speaker>(*mixer_);
  } catch (const Error& error) {
    mixer_.reset();
    output_ = AudioOutput::silent;
    log_.warn(fmt::format("there is no sound device ({}), so the game runs without sound", error.what()));
  }
}

void Audio::change(Voice voice, const VoiceChange& change) {
  check(changed({}, change));
  Playing* const found = find(voice);
  if (found == nullptr) return;
  found->state.options = changed(found->state.options, change);
  if (mixer_) mixer_->change(voice, change);
}

void Audio::stop(Voice voice, double fade) {
  check_fade(fade);
  std::erase_if(voices_, [voice](const Playing& one) { return one.voice == voice; });
  if (mixer_) mixer_->stop(voice, fade);
}

void Audio::set_paused(Voice voice, bool paused) {
  Playing* const found = find(voice);
  if (found == nullptr) return;
  found->state.paused = paused;
  if (mixer_) mixer_->set_paused(voice, paused);
}

std::optional<VoiceState> Audio::state(Voice voice) const {
  const auto found = std::ranges::find(voices_, voice, &Playing::voice);
  if (found == voices_.end()) return std::nullopt;
  return found->state;
}

void Audio::stop(AudioBus bus, double fade) {
  check_fade(fade);
  for (const Voice voice : voices_on(bus)) stop(voice, fade);
  if (mixer_) mixer_->stop(bus, fade);
}

void Audio::pause(AudioBus bus) {
  for (const Voice voice : voices_on(bus)) pause(voice);
}

void Audio::resume(AudioBus bus) {
  for (const Voice voice : voices_on(bus)) resume(voice);
}

void Audio::set_volume(AudioBus bus, double volume) {
  check_sound_number("bus volume", volume, 0, 1);
  volumes_.at(static_cast<std::size_t>(bus)) = volume;
  if (mixer_) mixer_->set_volumes(volumes_);
}

std::vector<Voice> Audio::voices_on(AudioBus bus) const {
  std::vector<Voice> found;
  for (const Playing& one : voices_) {
    if (bus == AudioBus::master || one.state.options.bus == bus) found.push_back(one.voice);
  }
  return found;
}

Audio::Playing* Audio::find(Voice voice) {
  const auto found = std::ranges::find(voices_, voice, &Playing::voice);
  return found == voices_.end() ? nullptr : &*found;
}

} // namespace wisp
