// Through SDL's disk driver, which writes what a device would play.
#include <SDL2/SDL.h>

#include <cstring>
#include <optional>

#include "engine/audio/audio.hpp"
#include "engine/files/file_io.hpp"
#include "tests/engine/audio/listening.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

using namespace wisp;

namespace {

struct DiskDevice {
  DiskDevice() {
    SDL_LogSetOutputFunction([](void*, int, SDL_LogPriority, const char*) {}, nullptr);
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", file.c_str(), 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "2", 1);
  }

  /// Waits for half a second more to be written, and gives the end of it.
  Excerpt listen() const {
    constexpr std::size_t half_second_bytes = sample_rate * sizeof(std::int16_t);
    const std::size_t wanted = std::filesystem::file_size(file) + half_second_bytes;
    while (std::filesystem::file_size(file) < wanted) SDL_Delay(1);
    std::vector<std::int16_t> samples(sample_rate);
    std::memcpy(samples.data(), read_file(file).data() + wanted - half_second_bytes, half_second_bytes);
    return Excerpt(Sound(samples, 2), 0.3);
  }

  ScratchFolder folder;
  std::filesystem::path file = folder.path() / "heard.raw";
  std::vector<std::string> warnings;
  Log log{.errors = [this](std::string_view text) { warnings.emplace_back(text); }};
};

const std::filesystem::path ogg = WISP_SOURCE_DIR "/tests/engine/audio/fixtures/left_440_right_660.ogg";

} // namespace

TEST_CASE_METHOD(DiskDevice, "the first sound opens the device, and a silent game never does") {
  Audio silent(log, AudioOutput::silent);
  silent.play(ogg);
  Audio audio(log);
  audio.set_volume(AudioBus::master, 0.5);
  audio.tick();
  CHECK_FALSE(std::filesystem::exists(file));
  audio.play(tone(500), {.loop = true});
  CHECK(Sound::load(ogg) == silent.load(ogg));
  CHECK(listen().level_of(500) == Approx(0.125).margin(0.005));
  CHECK(warnings.empty());
}

TEST_CASE_METHOD(DiskDevice, "destroying one of two games silences only its own sounds") {
  std::optional<Audio> first(std::in_place, log);
  std::optional<Audio> second(std::in_place, log);
  first->music(tone(300), {.fade = 0});
  second->music(tone(500), {.fade = 0});
  const Excerpt both = listen();
  CHECK(std::min(both.level_of(300), both.level_of(500)) > 0.24);

  const bool first_goes = GENERATE(true, false);
  (first_goes ? first : second).reset();
  const Excerpt one = listen();
  CHECK(one.level_of(first_goes ? 300 : 500) < 0.005);
  CHECK(one.level_of(first_goes ? 500 : 300) > 0.24);
}

TEST_CASE_METHOD(DiskDevice, "a voice ends on the same tick whatever the output does") {
  const AudioOutput output = GENERATE(AudioOutput::device, AudioOutput::silent, AudioOutput::captured);
  Audio audio(log, output);
  const Voice voice = audio.play(tone(300, 0.4), {.pitch = 2});
  if (output == AudioOutput::device) CHECK(listen().peak() == 0);
  int ticks = 0;
  for (; audio.playing(voice); ++ticks) audio.tick();
  CHECK(ticks == 12);
}

TEST_CASE_METHOD(DiskDevice, "with no device there is one warning, and files are still checked") {
  SECTION("no driver") { SDL_setenv("SDL_AUDIODRIVER", "absent", 1); }
  SECTION("a driver that cannot open") { SDL_setenv("SDL_DISKAUDIOFILE", folder.path().c_str(), 1); }
  Audio audio(log);
  CHECK(audio.playing(audio.play(tone(300))));
  CHECK(audio.playing(audio.music(ogg)));
  CHECK_THROWS_WITH(audio.play(folder.path() / "gone.wav"), mentions("gone.wav"));
  CHECK_THROWS_WITH(audio.play(folder.write("bad.ogg", "OggS and no more")), mentions("\"bad.ogg\" is damaged"));
  REQUIRE(warnings.size() == 1);
  CHECK_THAT(warnings[0], mentions("runs without sound"));
}
