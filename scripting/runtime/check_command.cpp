// Loads a game without starting it, and has scripting/lib/review read it.
#include "engine/core/error.hpp"
#include "scripting/runtime/commands.hpp"
#include "scripting/runtime/installation.hpp"
#include "scripting/runtime/runtime.hpp"

namespace wisp {
namespace {

/// Double-quoted Ruby that says exactly these bytes.
std::string ruby_string(std::string_view text) {
  std::string literal;
  for (const char letter : text) literal += fmt::format("\\x{:02x}", static_cast<unsigned char>(letter));
  return '"' + literal + '"';
}

/// The arguments that tell Wisp::Review why the game did not load, if it did not.
std::string load(Runtime& runtime, const GameLocation& game) {
  try {
    runtime.load(game.script);
    return "nil";
  } catch (const vm::ScriptError& error) {
    const vm::Place place = error.backtrace.empty() ? vm::Place{game.script.filename(), 1} : error.backtrace.front();
    return fmt::format("[{}, {}, {}]", ruby_string(place.file), place.line, ruby_string(error.message));
  }
}

} // namespace

int check_command(const CommandLine& line) {
  const Installation installation = Installation::find();
  const GameLocation game = GameLocation::find(installation, line.game);
  if (!std::filesystem::exists(game.script)) fail(Fault::file, "the folder {} has no game.rb", line.game);

  const TemporaryFolder data;
  LazyGraphics graphics;
  const Log quiet{.output = [](std::string_view /*text*/) {}};
  Runtime runtime(
      {.host = {.folders = {game.folder, installation.assets(), data.path(), installation.is_app(game.folder)},
                .log = quiet,
                .audio = AudioOutput::silent},
       .need_graphics = std::ref(graphics)});
  const std::string failure = load(runtime, game);
  const bool owns_folder = game.script.filename() == "game.rb";
  const std::string report =
      runtime.evaluate(fmt::format("Wisp::Review.check({}, whole_folder: {})", failure, owns_folder));

  const auto problems = std::ranges::count(report, '\n');
  Log::to_standard_output(report);
  fmt::print("{} problem{}\n", problems, problems == 1 ? "" : "s");
  return problems == 0 ? 0 : 1;
}

} // namespace wisp
