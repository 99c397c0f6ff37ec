// The sound of one running game.
//
//   Audio audio(log);
//   const Voice engine = audio.play(files.find("engine.wav"), {.loop = true});
//   audio.change(engine, {.pitch = 1.5});
//   audio.music(files.find("cave.ogg"), {.fade = 2});
//   audio.tick(); // once a tick
//
// Every answer comes from counting ticks, never from the device, so a game runs the same with and without one.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/audio/sound.hpp"
#include "engine/audio/voice.hpp"
#include "engine/core/log.hpp"

namespace wisp {

class Mixer;
class Speaker;

enum class AudioOutput : std::uint8_t {
  device,   ///< opened by the first sound; if there is none, warns once and turns silent
  silent,   ///< files are still read, so their errors are the same
  captured, ///< each tick is mixed into memory, for `take_capture`
};

/// Several may live at once, on one thread. Destroying one silences only its own sounds.
class Audio {
public:
  static constexpr std::size_t most_voices = 64;

  /// `log` must outlive it.
  explicit Audio(const Log& log, AudioOutput output = AudioOutput::device);
  ~Audio();
  Audio(const Audio&) = delete;
  Audio& operator=(const Audio&) = delete;

  void tick();

  /// Reads a file once and remembers it. Load a long OGG or MP3 ahead of time: decoding holds up the game and its
  /// sound.
  Sound load(const std::filesystem::path& file);
  /// One of the synthesiser's presets, which is made once.
  Sound preset_sound(const std::string& name);
  /// Makes `load` read every file again.
  void forget_files();

  /// At `most_voices` the oldest gives way; a loop only if all are loops, and the music never.
  Voice play(const Sound& sound, const PlayOptions& options = {});
  Voice play(const std::filesystem::path& file, const PlayOptions& options = {}) { return play(load(file), options); }

  /// Cross-fades from the music that is playing. If that is the same sound, it goes on, with the new volume and loop.
  Voice music(const Sound& sound, const MusicOptions& options = {});
  Voice music(const std::filesystem::path& file, const MusicOptions& options = {}) {
    return music(load(file), options);
  }
  void stop_music(double fade = MusicOptions{}.fade) { stop(music_, fade); }
  /// The last that `music` gave.
  Voice music_voice() const { return music_; }

  // These accept a voice that has ended, and do nothing. Fades are in seconds.
  void change(Voice voice, const VoiceChange& change);
  void stop(Voice voice, double fade = 0);
  void pause(Voice voice) { set_paused(voice, true); }
  void resume(Voice voice) { set_paused(voice, false); }

  /// True until it ends or is stopped, even while it is paused.
  bool playing(Voice voice) const { return state(voice).has_value(); }
  std::optional<VoiceState> state(Voice voice) const;
  std::size_t voice_count() const { return voices_.size(); }

  // These act on the voices that a bus has now, so a pause menu can still click. `master` has them all.
  void stop(AudioBus bus, double fade = 0);
  void pause(AudioBus bus);
  void resume(AudioBus bus);

  /// From 0 to 1.
  void set_volume(AudioBus bus, double volume);
  double volume(AudioBus bus) const { return volumes_.at(static_cast<std::size_t>(bus)); }

  /// For restoring a game: what starts meanwhile is never heard, unless it is a loop or music.
  void set_muted(bool muted) { muted_ = muted; }

  /// What is playing is heard from where it has got to. The game cannot tell the difference.
  void set_output(AudioOutput output);
  /// Changes between `silent` and `captured`.
  void set_capturing(bool capturing);
  /// In stereo, what was mixed since the last call, up to `Sound::longest_seconds`. Needs `AudioOutput::captured`.
  Sound take_capture();

private:
  struct Playing {
    Voice voice;
    Sound sound;
    VoiceState state;
  };

  Voice start(const Sound& sound, const PlayOptions& options, bool heard);
  void make_room();
  void open_output();
  void set_paused(Voice voice, bool paused);
  std::vector<Voice> voices_on(AudioBus bus) const;
  Playing* find(Voice voice);

  const Log& log_;
  AudioOutput output_;
  std::vector<Playing> voices_; ///< oldest first
  Voice last_voice_;
  Voice music_;
  BusVolumes volumes_{1, 1, 1};
  bool muted_ = false;
  std::map<std::filesystem::path, Sound> files_;
  std::map<std::string, Sound> presets_;
  std::size_t samples_in_files_ = 0;
  std::vector<std::int16_t> capture_;
  std::unique_ptr<Mixer> mixer_;     ///< none until there is something to hear
  std::unique_ptr<Speaker> speaker_; ///< reads `mixer_` from another thread, so it must go first
};

} // namespace wisp
