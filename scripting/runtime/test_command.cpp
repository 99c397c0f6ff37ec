// Each test gets a game of its own, freshly loaded, with an empty data folder.
#include <sstream>

#include "engine/core/error.hpp"
#include "scripting/runtime/commands.hpp"
#include "scripting/runtime/error_screen.hpp"
#include "scripting/runtime/installation.hpp"

namespace wisp {
namespace {

namespace fs = std::filesystem;

/// Noon on the first day of 2025, so that a test does not depend on when it runs.
constexpr double fixed_wall_time = 1'735'732'800;

bool is_test_file(const fs::path& file) { return file.filename().string().ends_with("_test.rb"); }

class TestRun {
public:
  TestRun(const CommandLine& line, const Installation& installation)
      : line_(line), game_(GameLocation::find(installation, line.game)), assets_(installation.assets()) {
    if (is_test_file(game_.script)) {
      files_ = {game_.script};
      fs::path folder = game_.folder;
      while (folder.has_relative_path() && folder.filename() != "tests" && folder.filename() != "bench")
        folder = folder.parent_path();
      if (folder.has_relative_path() && fs::exists(folder.parent_path() / "game.rb"))
        game_.folder = folder.parent_path();
      game_.script = game_.folder / "game.rb";
      return;
    }
    const fs::path tests = fs::is_directory(game_.folder / "tests") ? game_.folder / "tests" : game_.folder;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(tests)) {
      if (is_test_file(entry.path())) files_.push_back(entry.path());
    }
    std::ranges::sort(files_);
  }

  int run() {
    for (const fs::path& file : files_) run_file(file);
    if (passed_ + failed_ == 0) {
      Log::to_standard_error(line_.only.empty()
                                 ? fmt::format("wisp: {} has no tests. They go in tests/*_test.rb\n", line_.game)
                                 : fmt::format("wisp: no test's name includes \"{}\"\n", line_.only));
    }
    fmt::print("{} passed, {} failed\n", passed_, failed_);
    return failed_ == 0 && passed_ > 0 ? 0 : 1;
  }

private:
  void run_file(const fs::path& file) {
    std::string listing;
    const std::string list = fmt::format("Wisp.tests.listing(long: {})", line_.long_tests);
    if (!attempt(file, file.filename().string(), [&](Runtime& game) { listing = game.evaluate(list); })) return;

    std::istringstream lines(listing);
    int index = 0;
    for (std::string name; lines >> index && std::getline(lines >> std::ws, name);) {
      if (name.find(line_.only) == std::string::npos) continue;
      if (!attempt(file, name, [&](Runtime& game) { game.evaluate(fmt::format("Wisp.tests.run({})", index)); }))
        continue;
      ++passed_;
      Log::to_standard_output(fmt::format("ok    {}\n", name));
    }
  }

  bool attempt(const fs::path& file, const std::string& name, const std::function<void(Runtime&)>& body) {
    const TemporaryFolder data;
    const Folders folders{game_.folder, assets_, line_.data_folder.empty() ? data.path() : fs::path(line_.data_folder)};
    try {
      const auto seed = static_cast<std::uint64_t>(line_.seed.value_or(0));
      Runtime game({.host = {.folders = folders, .seed = seed, .audio = AudioOutput::silent},
                    .arguments = line_.arguments,
                    .wall_time = fixed_wall_time,
                    .need_graphics = std::ref(graphics_)});
      game.evaluate("Wisp.begin_testing");
      if (fs::exists(game_.script)) game.load(game_.script);
      game.load(file);
      body(game);
      return true;
    } catch (vm::ScriptError& error) {
      ++failed_;
      std::erase_if(error.backtrace, [](const vm::Place& place) { return place.file == "(eval)"; });
      Log::to_standard_output(fmt::format("FAIL  {}\n{}\n", name, report_of(error, folders)));
      return false;
    }
  }

  const CommandLine& line_;
  GameLocation game_;
  fs::path assets_;
  std::vector<fs::path> files_;
  LazyGraphics graphics_;
  int passed_ = 0;
  int failed_ = 0;
};

} // namespace

int test_command(const CommandLine& line) { return TestRun(line, Installation::find()).run(); }

} // namespace wisp
