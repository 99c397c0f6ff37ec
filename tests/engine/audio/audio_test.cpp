#include "engine/audio/audio.hpp"

#include <limits>

#include "engine/core/time.hpp"
#include "tests/engine/audio/listening.hpp"
#include "tests/support/catch.hpp"

using namespace wisp;

namespace {

Approx about(double level) { return Approx(level).margin(0.01); }

struct Listener {
  Sound hear(double seconds) {
    for (long tick = 0; tick < std::lround(seconds * ticks_per_second); ++tick) audio.tick();
    return audio.take_capture();
  }

  /// Gives glides time to finish first.
  Excerpt settled() { return Excerpt(hear(0.15), 0.05); }

  Log log;
  Audio audio{log, AudioOutput::captured};
};

} // namespace

TEST_CASE_METHOD(Listener, "a sound is heard with its volume, pitch and pan") {
  audio.play(tone(400), {.volume = 2, .pitch = 1.5, .pan = 0.5});
  const Sound heard = hear(1);
  CHECK(Excerpt(heard, 0.1, 0.6, Excerpt::right).level_of(600) == about(0.5));
  CHECK(Excerpt(heard, 0.1, 0.6, Excerpt::left).level_of(600) == about(0.25));
  CHECK(Excerpt(heard, 0.67).peak() == 0);
}

TEST_CASE_METHOD(Listener, "a loop has no seam, and can be changed and stopped") {
  const Voice voice = audio.play(tone(400, 0.01), {.pitch = 0.75, .loop = true});
  CHECK(Excerpt(hear(1), 0.1).level_of(300) == about(0.25));
  audio.change(voice, {.volume = 0.4, .pitch = 2});
  CHECK(settled().level_of(800) == about(0.1));
  CHECK(audio.state(voice).value().options.pitch == 2);
  audio.stop(voice);
  CHECK_FALSE(audio.playing(voice));
  CHECK(settled().peak() == 0);
}

TEST_CASE_METHOD(Listener, "nothing clicks, even on a sound that is cut off at both ends") {
  const auto wait = [this] { audio.tick(), audio.tick(); };
  wait();
  const Voice voice = audio.play(tone(0, 1, 0.5));
  wait();
  audio.pause(voice);
  wait();
  audio.resume(voice);
  wait();
  audio.change(voice, {.volume = 2, .pan = 0.8});
  wait();
  audio.set_volume(AudioBus::effects, 0.9);
  wait();
  audio.stop(voice);
  wait();
  audio.play(tone(0, 0.1, 0.5));
  const Excerpt heard(hear(0.2));
  CHECK(heard.peak() >= 0.49);
  CHECK(heard.largest_step() < 0.015);
}

TEST_CASE_METHOD(Listener, "each bus scales its own voices, and master scales all") {
  audio.set_volume(AudioBus::music, 0.5);
  audio.music(tone(300), {.fade = 0});
  audio.play(tone(500));
  audio.set_volume(AudioBus::master, 0.8);
  const Excerpt heard = settled();
  CHECK(heard.level_of(300) == about(0.1));
  CHECK(heard.level_of(500) == about(0.2));
  audio.stop(AudioBus::effects);
  CHECK(settled().peak() == about(0.1));
}

TEST_CASE_METHOD(Listener, "music cross-fades") {
  audio.music(tone(300), {.fade = 0});
  hear(0.1);
  audio.music(tone(500), {.fade = 1});
  const Sound heard = hear(1.2);
  CHECK(Excerpt(heard, 0.2, 0.3).level_of(300) == about(0.25 * 0.75));
  CHECK(Excerpt(heard, 0.2, 0.3).level_of(500) == about(0.25 * 0.25));
  CHECK(Excerpt(heard, 1.1).level_of(300) == about(0));
  CHECK(Excerpt(heard, 1.1).level_of(500) == about(0.25));
  audio.stop_music(100);
  audio.stop(AudioBus::master);
  CHECK(settled().peak() == 0);
}

TEST_CASE_METHOD(Listener, "asking for the music that is playing does not restart it") {
  const Voice first = audio.music(tone(300));
  hear(0.5);
  CHECK(audio.music(tone(300), {.loop = false}) == first);
  CHECK(audio.state(first).value().position == Approx(0.5));
  CHECK(Excerpt(hear(0.6), 0.51).peak() == 0);
  CHECK_FALSE(audio.playing(first));
}

TEST_CASE_METHOD(Listener, "a pause holds what is playing and lets new sounds through") {
  const Voice held = audio.play(tone(300, 0.5));
  hear(0.1);
  audio.pause(AudioBus::master);
  audio.play(tone(500, 0.5));
  const Sound during = hear(1);
  CHECK(Excerpt(during, 0.1, 0.4).level_of(300) == about(0));
  CHECK(Excerpt(during, 0.1, 0.4).level_of(500) == about(0.25));
  CHECK(audio.state(held).value().position == Approx(0.1));
  audio.resume(AudioBus::master);
  CHECK(settled().level_of(300) == about(0.25));
}

TEST_CASE_METHOD(Listener, "past the limit old effects give way, and the rest is turned down rather than clipped") {
  const Voice music = audio.music(tone(300));
  const Voice loop = audio.play(tone(200), {.loop = true});
  const Sound shot = tone(500);
  const Voice oldest = audio.play(shot);
  for (int count = 0; count < 1000; ++count) audio.play(shot);
  CHECK(audio.voice_count() == Audio::most_voices);
  CHECK((audio.playing(music) && audio.playing(loop) && !audio.playing(oldest)));
  const Excerpt heard = settled();
  CHECK(heard.level_of(500) > 0.9);
  CHECK(heard.level_of(1500) < 0.01);
}

TEST_CASE_METHOD(Listener, "while muted, only loops and music start to be heard") {
  audio.set_muted(true);
  CHECK(audio.playing(audio.play(tone(500))));
  audio.music(tone(300), {.fade = 0});
  audio.set_muted(false);
  const Excerpt heard = settled();
  CHECK(heard.level_of(500) == about(0));
  CHECK(heard.level_of(300) == about(0.25));
}

TEST_CASE_METHOD(Listener, "an empty or one-frame sound is harmless") {
  audio.play(Sound({}, 1), {.loop = true});
  audio.play(Sound({0, 0}, 2), {.pitch = highest_pitch, .loop = true});
  CHECK(hear(0.1).peak() == 0);
}

TEST_CASE_METHOD(Listener, "numbers out of range get a sentence and change nothing") {
  const double bad = GENERATE(-2.0, 1e9, std::numeric_limits<double>::quiet_NaN());
  const Sound sound = tone(300, 0.1);
  const Voice music = audio.music(sound);
  CHECK_THROWS_WITH(audio.play(sound, {.volume = bad}), mentions("volume must be from 0 to 4"));
  CHECK_THROWS_WITH(audio.play(sound, {.pitch = bad}), mentions("pitch"));
  CHECK_THROWS_WITH(audio.change(music, {.pan = bad}), mentions("pan"));
  CHECK_THROWS_WITH(audio.music(tone(500, 0.1), {.volume = bad}), mentions("volume"));
  CHECK_THROWS_WITH(audio.stop_music(bad), mentions("fade"));
  CHECK_THROWS_WITH(audio.set_volume(AudioBus::music, bad), mentions("bus volume"));
  CHECK_THROWS_WITH(parse_audio_bus("efects"), mentions("Did you mean :effects?"));
  CHECK((audio.playing(music) && audio.voice_count() == 1));
}

TEST_CASE("a placed sound fades with distance and comes from its side") {
  CHECK(place_sound({10, 10}, {10, 10}, 100).volume == 1);
  CHECK(place_sound({-40, 10}, {10, 10}, 100).pan < 0);
  CHECK(place_sound({30, 0}, {}, 100).volume > place_sound({60, 0}, {}, 100).volume);
  CHECK(place_sound({1e300, 0}, {}, 100).volume == 0);
  CHECK_THROWS_WITH(place_sound({}, {}, 0), mentions("range"));
}
