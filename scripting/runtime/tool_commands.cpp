#include "scripting/runtime/tool_commands.hpp"

#include "engine/core/error.hpp"
#include "engine/files/places.hpp"
#include "scripting/runtime/commands.hpp"
#include "scripting/runtime/installation.hpp"

namespace wisp {
namespace {

/// The tools share the launcher's data folder, which holds the list of recent projects.
int run_tool(const Installation& installation, const char* name, std::vector<std::string> arguments) {
  CommandLine line{.game = installation.app(name) / "main.rb", .arguments = std::move(arguments)};
  line.data_folder = user_data_folder() / "launcher";
  return eval_command(line);
}

} // namespace

int new_command(const ToolLine& line) { return run_tool(Installation::find(), "new", {line.game, line.template_name}); }

int pack_command(const ToolLine& line) {
  const Installation installation = Installation::find();
  const GameLocation game = GameLocation::find(installation, line.game);
  if (!std::filesystem::exists(game.script)) fail(Fault::file, "the folder {} has no game.rb", line.game);
  return run_tool(installation, "pack", {game.script, game.name, line.output});
}

} // namespace wisp
