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
  static std::string type() { return "String, Sound"; }
  static Playable from(const Argument& given) {
    if (const auto* sound = unwrap<Sound>(given.value)) return {*sound};
    if (!mrb_string_p(given.value)) given.reject("the name of a sound file, or a Sound");
    Host& host = host_of(given.mrb);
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
  sound.method("save", "Writes a WAV file, where `File.write` would.", {arg("name")},
               [](Sound& self, Host& host, const std::string& name) { self.save(host.files.writable(name)); });
}

} // namespace

void bind_audio(Interpreter& ruby) {
  bind_sound(ruby);

  Class<Voice> voice(ruby, "One playing of a sound.");
  voice.method("playing?", "Whether it has yet to end.", {},
               [](Voice& self, Host& host) { return host.audio.playing(self); });
  voice.command("stop", "Ends it, over so many seconds.", {key("fade").or_else(0)},
                [](Voice& self, Host& host, double fade) { host.audio.stop(self, fade); });
  voice.command("change", "Alters it while it plays.",
                {key("volume"), key("pitch"), key("pan"), key("fade").or_else(0)},
                [](Voice& self, Host& host, std::optional<double> volume, std::optional<double> pitch,
                   std::optional<double> pan, double fade) {
                  host.audio.change(self, {volume, pitch, pan, fade});
                });

  Module kernel(ruby, "Kernel", "");
  kernel.command("play", "Plays a WAV, OGG or MP3 file, or a Sound.",
                 {arg("sound"), key("volume").or_else(1), key("pitch").or_else(1), key("pan").or_else(0),
                  key("loop").or_else(false)},
                 [](Host& host, const Playable& given, double volume, double pitch, double pan, bool loop) {
                   return host.audio.play(given.sound, {volume, pitch, pan, loop});
                 });
  kernel.command("music", "Fades from the music that is playing to this, or with nil to silence.",
                 {arg("sound"), key("volume").or_else(1), key("loop").or_else(true), key("fade").or_else(0.5)},
                 [](Host& host, const std::optional<Playable>& given, double volume, bool loop, double fade) {
                   if (given) return host.audio.music(given->sound, {volume, loop, fade});
                   host.audio.stop_music(fade);
                   return Voice{};
                 });
  kernel.command("set_volume", "How loud a kind of sound is.", {arg("kind"), arg("volume").range(0, 1)},
                 [](Host& host, AudioBus bus, double volume) { host.audio.set_volume(bus, volume); });

  native(ruby).function("tick_audio", "", {}, [](Host& host) { host.audio.tick(); });
}

} // namespace wisp::vm
