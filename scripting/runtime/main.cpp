// The `wisp` executable: reads the command line, and calls a command.
#include <CLI/CLI.hpp>
#include <span>

#include "engine/core/log.hpp"
#include "scripting/runtime/commands.hpp"
#include "scripting/runtime/tool_commands.hpp"

namespace {

using wisp::CommandLine;

constexpr int usage_status = 2;

void add_shared_options(CLI::App& command, CommandLine& line) {
  command.add_option("--seed", line.seed, "Makes `rand` give the same numbers each time")->type_name("N");
  command.add_option("--data-dir", line.data_folder, "Where saves and settings go")->type_name("DIR");
}

void add_run_options(CLI::App& run, CommandLine& line) {
  const CLI::Range count(0L, std::numeric_limits<long>::max(), "");
  run.add_option("GAME", line.game, "A folder, a Ruby file or a bundled game's name; without it, the launcher");
  run.add_flag("--headless", line.headless, "No display and no sound; runs as fast as it can");
  run.add_option("--frames", line.frames, "Stops after this many updates")->type_name("N")->check(count);
  run.add_option("--scene", line.scene, "Starts with this scene")->type_name("NAME");
  run.add_option("--screenshot", line.screenshot, "Saves the last frame, at the canvas's size")->type_name("F.png");
  run.add_option("--record", line.record, "Writes all that it takes to play this run again")->type_name("F");
  run.add_option("--replay", line.replay, "Plays a recorded run, and checks that it goes the same way")->type_name("F");
  run.add_flag("--debug", line.debug, "Shows colliders, the pointer's position and the number of objects");
  run.add_flag("--unthrottled", line.unthrottled, "A window with no vsync, and one update a frame");
  CLI::Option* stats = run.add_flag("--stats", line.stats, "Prints frame times as a line of JSON at the end");
  run.add_option("--warmup", line.warmup, "Frames that --stats leaves out")->type_name("N")->check(count)->needs(stats);
  add_shared_options(run, line);
}

void add_mark_options(CLI::App& mark, wisp::MarkLine& line) {
  constexpr int longest_wait = 3600;
  mark.add_option("FOLDER", line.folder, "Holds a folder or a Ruby file for each student")->required();
  mark.add_option("--lesson", line.lesson, "The lesson's number")->type_name("N")->required();
  mark.add_option("-o,--output", line.output, "The CSV file to make: marks.csv by default")->type_name("F.csv");
  mark.add_option("--seconds", line.seconds, "How long one exercise may take: 20 by default")
      ->type_name("N")
      ->check(CLI::Range(1, longest_wait, ""));
}

/// Takes out what follows "--", and supplies "run" where no command is named.
std::vector<std::string> own_words(std::span<char*> words, CommandLine& line) {
  const auto divider = std::ranges::find(words, std::string_view("--"));
  if (divider != words.end()) line.arguments.assign(divider + 1, words.end());
  std::vector<std::string> own(words.begin(), divider);
  constexpr auto leading = std::to_array<std::string_view>(
      {"new", "edit", "pack", "mark", "check", "run", "eval", "test", "-h", "--help", "--version"});
  if (own.empty() || std::ranges::find(leading, own.front()) == leading.end()) own.insert(own.begin(), "run");
  std::ranges::reverse(own); // as CLI11 takes them
  return own;
}

int run_wisp(std::span<char*> words) {
  CommandLine line;
  CLI::App app("Wisp plays 2D games that are written in Ruby.", "wisp");
  app.set_version_flag("--version", "wisp " WISP_VERSION, "Prints the version");
  app.footer(
      "`wisp` alone opens the launcher, and `wisp GAME` is short for `wisp run GAME`.\n"
      "What follows -- reaches the game as ARGV. `wisp COMMAND --help` lists a command's options.");
  CLI::App& run = *app.add_subcommand("run", "Plays a game");
  add_run_options(run, line);

  CLI::App& test = *app.add_subcommand("test", "Runs a game's tests, without a display");
  test.add_option("GAME", line.game, "A game, or one *_test.rb file")->required();
  test.add_option("--only", line.only, "Only the tests whose name includes this")->type_name("TEXT");
  test.add_flag("--long", line.long_tests, "Only the tests marked `long: true`, which are otherwise left out");
  test.add_flag("--update-screenshots", line.update_screenshots, "Keeps what assert_screenshot sees as its reference");
  test.add_option("--junit", line.junit, "Also writes the results as JUnit XML")->type_name("F.xml");
  test.add_option("--failures", line.failures_folder, "Where the pictures of failed tests go")->type_name("DIR");
  add_shared_options(test, line);

  CLI::App& check = *app.add_subcommand("check", "Looks for mistakes in a game, without playing it");
  check.add_option("GAME", line.game, "A folder, a Ruby file or a bundled game's name")->required();

  CLI::App& eval = *app.add_subcommand("eval", "Runs a script with the whole library and no window");
  eval.add_option("FILE", line.game, "A Ruby file")->required();
  add_shared_options(eval, line);

  CLI::App& edit = *app.add_subcommand("edit", "Opens a game in the scene editor");
  edit.add_option("GAME", line.game, "A folder, a Ruby file or a bundled game's name")->required();
  edit.add_option("--scene", line.scene, "Opens this scene")->type_name("NAME");
  edit.add_option("--data-dir", line.data_folder, "Where unsaved work is kept")->type_name("DIR");

  wisp::ToolLine tool;
  CLI::App& create = *app.add_subcommand("new", "Makes a small working game, with a test");
  create.add_option("NAME", tool.game, "Its folder, which must be new or empty")->required();
  create
      .add_option("--template", tool.template_name,
                  "blank (the default), topdown, platformer, or lesson-1 to lesson-10")
      ->type_name("T");
  create.add_option("--data-dir", tool.data_folder, "The launcher's, whose projects it joins")->type_name("DIR");

  CLI::App& pack = *app.add_subcommand("pack", "Makes a folder or an archive that runs where Wisp is not installed");
  pack.add_option("GAME", tool.game, "A folder, a Ruby file or a bundled game's name")->required();
  pack.add_option("-o,--output", tool.output, "A folder, or a file ending in .tar.gz")->type_name("PATH");

  wisp::MarkLine marking;
  CLI::App& mark = *app.add_subcommand("mark", "Marks a class's work on a lesson of the course, into a CSV file");
  add_mark_options(mark, marking);

  try {
    app.parse(own_words(words, line));
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : usage_status;
  }
  if (create.parsed()) return wisp::new_command(tool);
  if (edit.parsed()) return wisp::edit_command(line);
  if (pack.parsed()) return wisp::pack_command(tool);
  if (mark.parsed()) return wisp::mark_command(marking);
  if (check.parsed()) return wisp::check_command(line);
  if (test.parsed()) return wisp::test_command(line);
  return eval.parsed() ? wisp::eval_command(line) : wisp::run_command(line);
}

} // namespace

int main(int count, char** words) {
  try {
    return run_wisp(std::span(words, static_cast<std::size_t>(count)).subspan(1));
  } catch (const std::exception& error) {
    wisp::Log().warn(error.what());
    return 1;
  }
}
