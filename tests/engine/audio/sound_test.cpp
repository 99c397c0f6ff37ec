#include "engine/audio/audio.hpp"
#include "engine/core/error.hpp"
#include "engine/files/file_io.hpp"
#include "tests/engine/audio/listening.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

using namespace wisp;

namespace {

/// A quarter of a second at 22,050 Hz, each side at half of full scale. The WAV has 8 bits a sample.
std::string fixture(const std::string& extension) {
  return WISP_SOURCE_DIR "/tests/engine/audio/fixtures/left_440_right_660." + extension;
}

} // namespace

TEST_CASE("WAV, OGG and MP3 keep their pitch, length and sides") {
  const Sound sound = Sound::load(fixture(GENERATE("wav", "ogg", "mp3")));
  CHECK(sound.seconds() == Approx(0.25).margin(0.01));
  CHECK(Excerpt(sound, 0.1, 0.2, Excerpt::left).level_of(440) == Approx(0.5).margin(0.05));
  CHECK(Excerpt(sound, 0.1, 0.2, Excerpt::right).level_of(660) == Approx(0.5).margin(0.05));
  CHECK(Excerpt(sound, 0.1, 0.2, Excerpt::right).level_of(440) < 0.02);
}

TEST_CASE("a saved sound loads sample for sample") {
  const ScratchFolder folder;
  for (const Sound& sound : {tone(440, 0.1), Sound({1, -1, 32767, -32768}, 2)}) {
    sound.save(folder.path() / "saved.wav");
    CHECK(Sound::load(folder.path() / "saved.wav") == sound);
  }
}

TEST_CASE("a file that is no sound gets a sentence") {
  const ScratchFolder folder;
  CHECK_THROWS_WITH(Sound::load(folder.write("empty.wav", "")), mentions("WAV, OGG or MP3"));
  CHECK_THROWS_WITH(Sound::load(folder.write("page.mp3", "<html>")), mentions("\"page.mp3\" is not a sound"));
  CHECK_THROWS_WITH(Sound::load(folder.write("hollow.wav", Sound({}, 1).to_wav())), mentions("is damaged"));
}

TEST_CASE("a file that is cut short plays what is there, or is an error that names it") {
  const ScratchFolder folder;
  const std::string whole = read_file(fixture(GENERATE("wav", "ogg", "mp3")));
  CHECK_THROWS_WITH(Sound::load(folder.write("cut", whole.substr(0, 30))), mentions("\"cut\" is damaged"));
  for (std::size_t fifths = 1; fifths < 5; ++fifths) {
    try {
      const double seconds = Sound::load(folder.write("cut", whole.substr(0, whole.size() * fifths / 5))).seconds();
      CHECK(seconds < 0.25);
    } catch (const Error& error) {
      CHECK_THAT(error.what(), mentions("\"cut\" is damaged"));
    }
  }
}

TEST_CASE("a file is read once, until it is forgotten") {
  const ScratchFolder folder;
  const Log log;
  Audio audio(log, AudioOutput::silent);
  const auto file = folder.write("hit.wav", tone(300, 0.1).to_wav());
  audio.play(file);
  tone(500, 0.1).save(file);
  CHECK(audio.load(file) == tone(300, 0.1));
  audio.forget_files();
  CHECK(audio.load(file) == tone(500, 0.1));
}
