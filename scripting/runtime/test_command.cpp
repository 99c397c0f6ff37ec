// Each test gets a game of its own, freshly loaded, with an empty data folder.
#include <sstream>

#include "engine/core/error.hpp"
#include "engine/platform/system.hpp"
#include "scripting/runtime/commands.hpp"
#include "scripting/runtime/error_screen.hpp"
#include "scripting/runtime/installation.hpp"
#include "scripting/runtime/junit.hpp"
#include "scripting/runtime/test_pictures.hpp"

namespace wisp {
namespace {

namespace fs = std::filesystem;

/// Noon on the first day of 2025, so that a test does not depend on when it runs.
constexpr double fixed_wall_time = 1'735'732'800;
constexpr std::size_t most_output_kept = 100'000;

bool is_test_file(const fs::path& file) { return file.filename().string().ends_with("_test.rb"); }

class TestRun {
public:
  TestRun(const CommandLine& line, const Installation& installation)
      : line_(line),
        game_(GameLocation::find(installation, line.game)),
        assets_(installation.assets()),
        is_app_(installation.is_app(game_.folder)) {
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
    warn_of_mistakes();
    for (const fs::path& file : files_) run_file(file);
    if (results_.empty()) {
      Log::to_standard_error(line_.only.empty()
                                 ? fmt::format("wisp: {} has no tests. They go in tests/*_test.rb\n", line_.game)
                                 : fmt::format("wisp: no test's name includes \"{}\"\n", line_.only));
    }
    const auto failed =
        std::ranges::count_if(results_, [](const TestResult& each) { return each.problem.has_value(); });
    fmt::print("{} passed, {} failed\n", std::ssize(results_) - failed, failed);
    if (!line_.junit.empty()) write_with_folders(line_.junit, junit_xml(game_.name, results_));
    return failed == 0 && !results_.empty() ? 0 : 1;
  }

private:
  RuntimeOptions options(const Folders& folders, const Log& log) {
    const auto seed = static_cast<std::uint64_t>(line_.seed.value_or(0));
    return {.host = {.folders = folders, .log = log, .seed = seed, .audio = AudioOutput::silent},
            .arguments = line_.arguments,
            .wall_time = fixed_wall_time,
            .need_graphics = std::ref(graphics_)};
  }

  void warn_of_mistakes() {
    if (!fs::exists(game_.script)) return;
    const TemporaryFolder data;
    bool loaded = false; // what the game prints as it loads, it will print again
    const Log::Sink once_loaded = [&](std::string_view text) { Log::to_standard_error(loaded ? text : ""); };
    try {
      Runtime game(options({game_.folder, assets_, data.path()}, {once_loaded, once_loaded}));
      game.evaluate("Wisp.begin_testing");
      game.load(game_.script);
      loaded = true;
      game.evaluate("Wisp::Review.announce(on_screen: false)");
    } catch (const vm::ScriptError&) {
      return; // each file of tests will report it
    }
  }

  void run_file(const fs::path& file) {
    std::string listing;
    const std::string list = fmt::format("Wisp.tests.listing(long: {})", line_.long_tests);
    TestResult loading = attempt(file, file.filename().string(), [&](Runtime& game) { listing = game.evaluate(list); });
    if (loading.problem) return record(std::move(loading));

    std::istringstream lines(listing);
    int index = 0;
    for (std::string name; lines >> index && std::getline(lines >> std::ws, name);) {
      if (name.find(line_.only) == std::string::npos) continue;
      const std::string code = fmt::format("Wisp::Screenshots.updating = {}\n", line_.update_screenshots) +
                               fmt::format("Wisp.tests.run({})", index);
      record(attempt(file, name, [&](Runtime& game) { game.evaluate(code); }));
    }
  }

  void record(TestResult result) {
    std::string text = fmt::format("{}  {}\n", result.problem ? "FAIL" : "ok  ", result.name);
    if (result.unfinished()) text = fmt::format("not yet  {}\n", result.name);
    if (result.problem) text += result.problem->report;
    for (const fs::path& picture : result.pictures) text += fmt::format("  see {}\n", picture.string());
    Log::to_standard_output(result.problem ? text + "\n" : text);
    results_.push_back(std::move(result));
  }

  TestResult attempt(const fs::path& file, const std::string& name, const std::function<void(Runtime&)>& body) {
    const TemporaryFolder data;
    const Folders folders{game_.folder, assets_, line_.data_folder.empty() ? data.path() : fs::path(line_.data_folder),
                          is_app_};
    TestResult result{.file = file.lexically_relative(game_.folder).generic_string(), .name = name};
    const Log log{.output = [&](std::string_view text) {
      if (result.output.size() < most_output_kept) result.output += text;
      Log::to_standard_output(text);
    }};
    TestPictures pictures(file, name, folders, line_);
    const double began = now_seconds();
    std::optional<Runtime> game;
    try {
      game.emplace(options(folders, log));
      game->evaluate("Wisp.begin_testing");
      if (fs::exists(game_.script)) game->load(game_.script);
      game->load(file);
      body(*game);
    } catch (vm::ScriptError& error) {
      std::erase_if(error.backtrace, [](const vm::Place& place) { return place.file == "(eval)"; });
      result.problem = {error.kind, error.message, report_of(error, folders)};
      if (result.unfinished()) {
        result.problem->report = fmt::format("         {}\n", error.message);
      } else if (game) {
        pictures.take_last(*game);
      }
    }
    result.seconds = now_seconds() - began;
    result.pictures = pictures.collect(result.problem.has_value());
    return result;
  }

  const CommandLine& line_;
  GameLocation game_;
  fs::path assets_;
  bool is_app_;
  std::vector<fs::path> files_;
  LazyGraphics graphics_;
  std::vector<TestResult> results_;
};

} // namespace

int test_command(const CommandLine& line) { return TestRun(line, Installation::find()).run(); }

} // namespace wisp
