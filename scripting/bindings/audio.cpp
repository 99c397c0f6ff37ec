#include "engine/audio/analysis.hpp"
#include "engine/audio/tune.hpp"
#include "scripting/bindings/binding.hpp"
#include "scripting/bindings/host.hpp"

namespace wisp::vm {

WISP_WRAPS(Sound, "Sound");
WISP_WRAPS(Voice, "Wisp::Voice");

template <>
std::size_t bytes_held(const Sound& sound) {
  return sound.samples().size_bytes();
}

template <>
struct Choices<AudioBus> {
  static constexpr std::string_view what = "kind of sound";
  static constexpr auto names = audio_bus_names;
};

struct Playable {
  Sound sound;
};

template <>
struct Convert<Playable> {
  static std::string type() { return "String, Symbol, Sound"; }
  static Playable from(const Argument& given) {
    if (const auto* sound = unwrap<Sound>(given.value)) return {*sound};
    Host& host = host_of(given.mrb);
    if (mrb_symbol_p(given.value)) return {host.audio.preset_sound(read<Name>(given).text)};
    if (!mrb_string_p(given.value))
      given.reject("the name of a sound file, a built-in sound such as :coin, or a Sound");
    return {host.audio.load(host.files.find(read<std::string>(given)))};
  }
};

/// A hash of the synthesiser's settings. A track of a tune has a few more.
template <>
struct Convert<Track> {
  static std::string type() { return "Hash"; }

  static Track from(const Argument& given) {
    const auto settings = read<Table<Name, mrb_value>>(given);
    Track track;
    for (const auto& [name, value] : settings) {
      if (name.text == "preset") track.patch = preset(read<Name>(given.part(value)).text);
    }
    for (const auto& [name, value] : settings) set(track, name.text, given.part(value));
    return track;
  }

  static void set(Track& track, const std::string& name, const Argument& value) {
    const auto number = std::ranges::find(patch_numbers(), name, &PatchNumber::name);
    if (number != patch_numbers().end()) {
      track.patch.*(number->member) = read<double>(value);
    } else if (name == "wave") {
      track.patch.wave = parse_wave(read<Name>(value).text);
    } else if (name == "arpeggio") {
      track.patch.arpeggio = read<std::vector<double>>(value);
    } else if (name == "arpeggio_loop") {
      track.patch.arpeggio_loop = read<bool>(value);
    } else if (name == "seed") {
      track.patch.seed = static_cast<std::uint64_t>(read<std::int64_t>(value));
    } else if (name == "notes") {
      track.notes = read<std::string>(value);
    } else if (name == "pan") {
      track.pan = read<double>(value);
    } else if (name == "repeat") {
      track.repeat = read<bool>(value);
    } else if (name != "preset") {
      std::vector<std::string> known{"preset", "wave", "arpeggio", "arpeggio_loop", "seed", "notes", "pan", "repeat"};
      for (const PatchNumber& each : patch_numbers()) known.emplace_back(each.name);
      throw Error(Fault::argument, unknown_name("setting", name, known));
    }
  }
};

namespace {

void bind_sound(Interpreter& ruby) {
  Class<Sound> sound(ruby, "Samples in memory. It works wherever the name of a sound file does.");
  sound.function("synth", "Makes an effect from the synthesiser's settings.", {arg("settings")},
                 [](const Track& track) {
                   if (!track.notes.empty()) fail(Fault::argument, "notes: belongs to a track of Sound.tune");
                   return synthesize(track.patch);
                 });
  sound.function("tune", "Makes music. Each track is the synthesiser's settings, with `notes:`.",
                 {arg("tracks"), key("tempo").or_else(120), key("loop").or_else(false)},
                 [](const std::vector<Track>& tracks, double tempo, bool loop) {
                   return compose({tracks, tempo, loop});
                 });
  sound.function("mix", "Several sounds at once.", {arg("sounds")}, [](const std::vector<Playable>& sounds) {
    std::vector<SoundLayer> layers;
    layers.reserve(sounds.size());
    for (const Playable& each : sounds) layers.push_back({each.sound});
    return mix_layers(layers);
  });
  sound.method("duration", "In seconds.", {}, [](Sound& self) { return self.seconds(); });
  sound.method("peak", "Its loudest sample, from 0 to 1.", {}, [](Sound& self) { return self.peak(); });
  sound.method("frequency", "The pitch of a plain tone, in hertz; 0 for silence.", {},
               [](Sound& self) { return frequency_of(self); });
  sound.method("left", "What the left speaker plays.", {}, [](Sound& self) { return channel_of(self, 0); });
  sound.method("right", "What the right speaker plays.", {}, [](Sound& self) { return channel_of(self, 1); });
  sound.method("part", "So many seconds of it, from a time on.", {arg("from").range(0), arg("seconds").range(0)},
               [](Sound& self, double from, double seconds) { return part_of(self, from, seconds); });
  sound.function("presets", "The built-in sounds, which `play` takes by name.", {}, [] {
    std::vector<Name> names;
    for (const std::string& name : preset_names()) names.push_back({name});
    return names;
  });
  sound.function("load", "Reads a file now, so that playing it later does not hold up the game.", {arg("sound")},
                 [](const Playable& given) { return given.sound; });
  sound.method("save", "Writes a WAV file, where `File.write` would.", {arg("name")},
               [](Sound& self, Host& host, const std::string& name) { self.save(host.files.writable(name)); });
}

void bind_voice(Interpreter& ruby) {
  Class<Voice> voice(ruby, "One playing of a sound.");
  voice.method("playing?", "Whether it has yet to end.", {},
               [](Voice& self, Host& host) { return host.audio.playing(self); });
  voice.command("stop", "Ends it, over so many seconds.", {key("fade").or_else(0)},
                [](Voice& self, Host& host, double fade) { host.audio.stop(self, fade); });
  voice.command("pause", "Holds it where it is.", {}, [](Voice& self, Host& host) { host.audio.pause(self); });
  voice.command("resume", "Goes on after `pause`.", {}, [](Voice& self, Host& host) { host.audio.resume(self); });
  voice.method("paused?", "Whether it is being held.", {},
               [](Voice& self, Host& host) { return host.audio.state(self).value_or(VoiceState{}).paused; });
  voice.method("time", "Seconds into its sound; nil once it has ended.", {}, [](Voice& self, Host& host) {
    const std::optional<VoiceState> state = host.audio.state(self);
    return state ? std::optional(state->position) : std::nullopt;
  });
  voice.command("change", "Alters it while it plays.",
                {key("volume"), key("pitch"), key("pan"), key("fade").or_else(0)},
                [](Voice& self, Host& host, std::optional<double> volume, std::optional<double> pitch,
                   std::optional<double> pan, double fade) {
                  host.audio.change(self, {volume, pitch, pan, fade});
                });
}

void bind_buses(Module& kernel) {
  const auto bus = [] { return arg("bus").or_else("master"); };
  kernel.command("set_volume", "How loud a kind of sound is.", {arg("kind"), arg("volume").range(0, 1)},
                 [](Host& host, AudioBus kind, double volume) { host.audio.set_volume(kind, volume); });
  kernel.method("volume_of", "What `set_volume` last gave a kind of sound.", {arg("kind")},
                [](Host& host, AudioBus kind) { return host.audio.volume(kind); });
  kernel.command("pause_sounds", "Holds what is playing on a bus. What starts later is heard.", {bus()},
                 [](Host& host, AudioBus kind) { host.audio.pause(kind); });
  kernel.command("resume_sounds", "Goes on with what is held on a bus.", {bus()},
                 [](Host& host, AudioBus kind) { host.audio.resume(kind); });
  kernel.command("stop_sounds", "Ends what is playing on a bus, over so many seconds.", {bus(), key("fade").or_else(0)},
                 [](Host& host, AudioBus kind, double fade) { host.audio.stop(kind, fade); });
}

void bind_library(Module& library) {
  library
      .function("play", "",
                {arg("sound"), key("volume").or_else(1), key("pitch").or_else(1), key("pan").or_else(0),
                 key("loop").or_else(false), key("bus").or_else("effects"), key("fade").or_else(0), key("at"),
                 key("range").or_else(1)},
                [](Host& host, const Playable& given, double volume, double pitch, double pan, bool loop, AudioBus bus,
                   double fade, std::optional<Vec2> at, double range) {
                  const SoundPlacement placement = place_sound(at.value_or(Vec2{}), {}, range);
                  return host.audio.play(given.sound, {volume, pitch, pan, loop, bus, fade, placement});
                })
      .changes_game = true;
  library.function("place_voice", "", {arg("voice"), arg("at"), arg("range")},
                   [](Host& host, Voice& voice, Vec2 at, double range) {
                     host.audio.change(voice, {.placement = place_sound(at, {}, range)});
                   });
  library.function("tick_audio", "", {}, [](Host& host) { host.audio.tick(); });
  library.function("capture_sound", "", {arg("on")}, [](Host& host, bool on) { host.audio.set_capturing(on); });
  library.function("captured_sound", "", {}, [](Host& host) { return host.audio.take_capture(); });
}

} // namespace

void bind_audio(Interpreter& ruby) {
  bind_sound(ruby);
  bind_voice(ruby);
  Module kernel(ruby, "Kernel", "");
  kernel.command("music", "Fades from the music that is playing to this, or with nil to silence.",
                 {arg("sound"), key("volume").or_else(1), key("loop").or_else(true), key("fade").or_else(0.5)},
                 [](Host& host, const std::optional<Playable>& given, double volume, bool loop, double fade) {
                   if (given) return host.audio.music(given->sound, {volume, loop, fade});
                   host.audio.stop_music(fade);
                   return Voice{};
                 });
  bind_buses(kernel);
  Module library = native(ruby);
  bind_library(library);
}

} // namespace wisp::vm
