// soak WISP FOLDER FRAMES SEED: plays a game with random input. It must raise nothing, its memory must level off,
// and the executable WISP must come to the same states from the recording.
#include <algorithm>

#include "engine/files/programs.hpp"
#include "engine/input/recording.hpp"
#include "scripting/runtime/commands.hpp"
#include "scripting/runtime/runtime.hpp"
#include "tests/soak/monkey.hpp"
#include "tests/support/heap.hpp"

namespace {

using namespace wisp;
namespace fs = std::filesystem;

constexpr long frames_between_hashes = 100;
constexpr long frames_between_drawings = 10;
constexpr long frames_between_pictures = 1000;
constexpr long memory_samples = 20;
/// Caches fill, and a later level may be larger than an early one.
constexpr double allowed_growth_mb = 40;
/// A shorter run is still finding new scenes in its second half.
constexpr long frames_to_level_off = 20'000;

double megabytes_in_use(Runtime& game) {
  game.evaluate("GC.start");
  return static_cast<double>(heap_bytes()) / (1 << 20);
}

class Soak {
public:
  Soak(const fs::path& folder, std::uint64_t seed)
      : folder_(fs::canonical(folder)),
        name_(folder_.filename()),
        recording_({.game = name_, .engine_version = Runtime::engine_version(), .seed = seed}),
        game_({.host = {.folders = {folder_, WISP_SOURCE_DIR "/assets", scratch_.path() / "data"},
                        .seed = seed,
                        .storage = Storage::scratch,
                        .audio = AudioOutput::silent},
               .need_graphics = std::ref(graphics_)}),
        monkey_(seed) {
    game_.host().network.set_online(false); // a monkey may type any address
  }

  void play(long frames) {
    game_.load(folder_ / "game.rb");
    game_.start();
    // Memory can only be seen to level off in one long run.
    const ConsoleCommand never_quit{"def Wisp.end_game = nil"};
    recording_.add(never_quit);
    game_.command(never_quit.code, never_quit.target);
    game_.evaluate(read_text(WISP_SOURCE_DIR "/tests/soak/lookout.rb"));
    for (long frame = 1; frame <= frames; ++frame) {
      const InputRecord input = monkey_.next(game_);
      recording_.add(input);
      game_.tick(input);
      if (frame % frames_between_hashes == 0) recording_.add(StateCheck{game_.state_hash()});
      if (frame % frames_between_drawings == 0) game_.run_draw_handlers();
      if (frame % frames_between_pictures == 0) game_.screenshot();
      if (frame % std::max(frames / memory_samples, 1L) == 0) megabytes_.push_back(megabytes_in_use(game_));
    }
    fmt::print("{} frames in {}\n", frames, game_.ask("Lookout", "scenes_seen"));
  }

  bool memory_is_level() const {
    const auto middle = megabytes_.begin() + std::ssize(megabytes_) / 2;
    const double early = *std::max_element(megabytes_.begin(), middle);
    const double late = *std::max_element(middle, megabytes_.end());
    fmt::print("memory: at most {:.0f} MB in the first half, and {:.0f} MB in the second\n", early, late);
    return late <= early + allowed_growth_mb;
  }

  bool replay_matches(const std::string& executable) const {
    const ProgramResult result = run_program({executable, "run", folder_, "--headless", "--data-dir", scratch_.path(),
                                              "--replay", keep_in(scratch_.path())});
    fmt::print("{}", result.output);
    return result.succeeded && result.output.find("state hashes match") != std::string::npos;
  }

  fs::path keep_in(const fs::path& folder) const {
    fs::path file = folder / fmt::format("soak-{}.replay", name_);
    write_atomically(file, recording_.ended());
    return file;
  }

private:
  fs::path folder_;
  std::string name_;
  TemporaryFolder scratch_;
  LazyGraphics graphics_;
  RecordingWriter recording_;
  Runtime game_;
  Monkey monkey_;
  std::vector<double> megabytes_;
};

bool soak(const std::string& executable, const std::string& game, long frames, std::uint64_t seed) {
  Soak run(game, seed);
  bool passed = false;
  try {
    run.play(frames);
    passed = (run.memory_is_level() || frames < frames_to_level_off) && run.replay_matches(executable);
  } catch (const vm::ScriptError& error) {
    fmt::print("{}\n", error.headline());
    for (const vm::Place& place : error.backtrace) fmt::print("  from {}:{}\n", place.file, place.line);
  }
  if (!passed) fmt::print("to see it: wisp run {} --replay {}\n", game, run.keep_in(fs::current_path()).string());
  return passed;
}

} // namespace

int main(int count, char** given) {
  try {
    const std::vector<std::string> words(given + 1, given + count);
    if (words.size() != 4) fail(Fault::argument, "usage: soak WISP FOLDER FRAMES SEED");
    return soak(words[0], words[1], std::stol(words[2]), std::stoull(words[3])) ? 0 : 1;
  } catch (const std::exception& error) {
    Log().warn(error.what());
    return 1;
  }
}
