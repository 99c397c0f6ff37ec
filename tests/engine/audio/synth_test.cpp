#include <limits>

#include "engine/audio/tune.hpp"
#include "tests/engine/audio/listening.hpp"
#include "tests/support/catch.hpp"

using namespace wisp;

namespace {

Approx about(double value) { return Approx(value).epsilon(0.02).margin(0.002); }

Patch steady(Wave wave = Wave::sine, double frequency = 400) {
  return {.wave = wave, .frequency = frequency, .duration = 1, .sustain = 1, .release = 0.01, .volume = 0.25};
}

bool has_quiet_ends(const Sound& sound) { return sound.samples().front() == 0 && sound.samples().back() == 0; }

} // namespace

TEST_CASE("each wave has the overtones of its Fourier series") {
  const auto overtone = [](Wave wave, int number) {
    const Excerpt heard(synthesize(steady(wave)), 0.1, 0.2);
    return heard.level_of(400 * number) / heard.level_of(400);
  };
  CHECK(overtone(Wave::sine, 3) == about(0));
  CHECK(overtone(Wave::square, 2) == about(0));
  CHECK(overtone(Wave::square, 3) == about(1.0 / 3));
  CHECK(overtone(Wave::saw, 2) == about(1.0 / 2));
  CHECK(overtone(Wave::triangle, 3) == about(1.0 / 9));
}

TEST_CASE("a high note's overtones do not fold back as whistles") {
  const Excerpt heard(synthesize(steady(GENERATE(Wave::saw, Wave::square), 4000)), 0.1, 0.2);
  CHECK(heard.level_of(sample_rate - 9 * 4000) < heard.level_of(4000) / 100);
}

TEST_CASE("slide, vibrato and arpeggio bend the pitch") {
  Patch patch = steady();
  SECTION("slide") { patch.slide = 24; }
  SECTION("vibrato") {
    patch.vibrato = 12;
    patch.vibrato_rate = 0.5;
  }
  SECTION("arpeggio") {
    patch.arpeggio = {0, 12};
    patch.arpeggio_step = 0.15;
  }
  CHECK(Excerpt(synthesize(patch), 0.48, 0.52).frequency() == about(800));
}

TEST_CASE("the envelope rises, falls to the sustain and dies") {
  const Sound sound = synthesize(
      {.wave = Wave::sine, .duration = 0.6, .attack = 0.2, .decay = 0.1, .sustain = 0.5, .release = 0.2, .volume = 1});
  CHECK(sound.seconds() == Approx(0.8));
  CHECK(Excerpt(sound, 0, 0.1).peak() == about(0.5));
  CHECK(sound.peak() == about(1));
  CHECK(Excerpt(sound, 0.3, 0.6).peak() == about(0.5));
  CHECK(Excerpt(sound, 0.79).peak() == about(0));
}

TEST_CASE("a falling low-pass dulls the sound as it goes") {
  Patch patch = steady(Wave::saw);
  patch.low_pass = 8000;
  patch.low_pass_sweep = -48;
  const Sound sound = synthesize(patch);
  CHECK(Excerpt(sound, 0.9, 1).level_of(2000) < Excerpt(sound, 0, 0.1).level_of(2000) / 10);
}

TEST_CASE("an echo repeats the sound more quietly each time") {
  const Sound sound = synthesize({.duration = 0.05, .release = 0, .echo = 0.5, .echo_delay = 0.2});
  CHECK(Excerpt(sound, 0.1, 0.2).peak() == 0);
  CHECK(Excerpt(sound, 0.4, 0.5).peak() == about(sound.peak() / 4));
  CHECK(has_quiet_ends(sound));
}

TEST_CASE("every preset is audible, unclipped, quiet at its ends and the same each time") {
  for (const std::string& name : preset_names()) {
    INFO(name);
    const Sound sound = synthesize(preset(name));
    CHECK((sound.peak() > 0.2 && sound.peak() < 0.95));
    CHECK(has_quiet_ends(sound));
    CHECK(sound == synthesize(preset(name)));
  }
  CHECK_FALSE(synthesize({.wave = Wave::noise, .seed = 1}) == synthesize({.wave = Wave::noise, .seed = 2}));
  CHECK_THROWS_WITH(preset("lazer"), mentions("Did you mean :laser?"));
  CHECK_THROWS_WITH(parse_wave("sin"), mentions("Did you mean :sine?"));
}

TEST_CASE("an instant attack and release still do not click") {
  const Sound sound = synthesize({.wave = Wave::sine, .frequency = 50, .duration = 0.105, .attack = 0, .release = 0});
  CHECK(Excerpt(sound).largest_step() < 0.01);
}

TEST_CASE("each number of a patch works at both ends of its range and is refused beyond them") {
  for (const auto& [name, member, lowest, highest] : patch_numbers()) {
    Patch patch{.arpeggio = {0, 7}, .duration = 0.02, .release = 0.01, .low_pass = 2000, .echo = 0.01};
    for (const double value : {lowest, highest}) {
      patch.*member = value;
      CHECK(has_quiet_ends(synthesize(patch)));
    }
    for (const double value : {lowest - 1, highest + 1, std::numeric_limits<double>::quiet_NaN()}) {
      patch.*member = value;
      CHECK_THROWS_WITH(synthesize(patch), mentions(std::string(name) + " must be from"));
    }
  }
}

TEST_CASE("layers are delayed, panned and kept from clipping") {
  const Sound mixed = mix_layers(std::vector<SoundLayer>{{tone(300)}, {tone(500), 0.5, 2, 1}});
  CHECK(mixed.seconds() == Approx(1.5));
  CHECK(Excerpt(mixed, 0.6, 0.9, Excerpt::right).level_of(500) == about(0.5));
  CHECK(Excerpt(mixed, 0.6, 0.9, Excerpt::left).level_of(500) == about(0));
  const Sound loud = mix_layers(std::vector<SoundLayer>(8, {tone(300, 0.1)}));
  CHECK(Excerpt(loud).level_of(300) == about(1));
}

TEST_CASE("notes have their equal-tempered frequencies") {
  CHECK(note_frequency("A4") == 440);
  CHECK(note_frequency("C4") == Approx(261.626));
  CHECK(note_frequency("bb3") == note_frequency("A#3"));
}

TEST_CASE("a tune plays its notes, lengths, rests and chords in time") {
  const Sound sound = compose({.tracks = {{"C4 E4:1/2 -:0.5 | G4:2 A4+A5 -", steady()}}, .tempo = 240});
  CHECK(sound.seconds() == Approx(1.5));
  CHECK(Excerpt(sound, 0.02, 0.2).frequency() == about(note_frequency("C4")));
  CHECK(Excerpt(sound, 0.27, 0.35).frequency() == about(note_frequency("E4")));
  CHECK(Excerpt(sound, 0.38, 0.5).peak() == 0);
  CHECK(Excerpt(sound, 0.52, 0.9).frequency() == about(note_frequency("G4")));
  CHECK(Excerpt(sound, 1.05, 1.15).level_of(440) == about(0.25));
  CHECK(Excerpt(sound, 1.05, 1.15).level_of(880) == about(0.25));
  CHECK(has_quiet_ends(sound));
}

TEST_CASE("a short track repeats under a long one") {
  Patch drum = steady(Wave::sine, 100);
  drum.duration = 0.2;
  const Sound sound =
      compose({.tracks = {{"A4:4", steady()}, {.notes = "x", .patch = drum, .pan = 1, .repeat = true}}});
  CHECK(sound.seconds() == Approx(2));
  CHECK(Excerpt(sound, 1.55, 1.65, Excerpt::right).level_of(100) == about(0.25));
  CHECK(Excerpt(sound, 1.55, 1.65, Excerpt::left).level_of(100) == about(0));
}

TEST_CASE("a looping tune ends on its beat and rings on into its start") {
  Patch bell = steady(Wave::sine);
  bell.release = 0.4;
  const Sound sound = compose({.tracks = {{"- A2", bell}}, .loop = true});
  CHECK(sound.frames() == sample_rate);
  CHECK(Excerpt(sound, 0, 0.1).frequency() == about(110));
  CHECK(Excerpt(mix_layers(std::vector<SoundLayer>{{sound}, {sound, 1}}), 0.99, 1.01).largest_step() < 0.005);
}

TEST_CASE("a mistake in a tune gets a sentence") {
  const auto play = [](const std::string& notes) { return compose({.tracks = {{notes}}}); };
  CHECK_THROWS_WITH(play("C4 H4"), mentions("\"H4\" is not a note"));
  for (const char* notes : {"C", "C44", "C4+", ":2", "C#"}) CHECK_THROWS_WITH(play(notes), mentions("is not a note"));
  for (const char* notes : {"C4:", "C4:0", "C4:1/0", "C4:nan", "C4:2x", "C4:-1"}) {
    CHECK_THROWS_WITH(play(notes), mentions("beats after its colon"));
  }
  CHECK_THROWS_WITH(play(" | "), mentions("needs notes"));
  CHECK_THROWS_WITH(compose({.tracks = {{"C4:256"}}, .tempo = 10}), mentions("the longest sound is 600"));
  CHECK_THROWS_WITH(compose({.tracks = {{"C4"}}, .tempo = 0}), mentions("tempo"));
}
