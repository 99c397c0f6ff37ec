#include "scripting/runtime/tool_commands.hpp"

#include <utility>

#include "engine/core/error.hpp"
#include "engine/files/places.hpp"
#include "scripting/runtime/commands.hpp"
#include "scripting/runtime/installation.hpp"

namespace wisp {
namespace {

namespace fs = std::filesystem;

int run_tool(const fs::path& app, const fs::path& data, std::vector<std::string> arguments) {
  return eval_command({.game = app / "main.rb", .arguments = std::move(arguments), .data_folder = data});
}

} // namespace

int mark_command(const MarkLine& line) {
  const TemporaryFolder scratch;
  return run_tool(Installation::find().app("mark"), scratch.path(),
                  {line.folder, std::to_string(line.lesson), std::to_string(line.seconds), line.output});
}

int new_command(const ToolLine& line) {
  // The launcher's data folder holds the list of recent projects.
  const fs::path data = (line.data_folder.empty() ? user_data_folder() : fs::path(line.data_folder)) / "launcher";
  return run_tool(Installation::find().app("new"), data, {line.game, line.template_name});
}

int pack_command(const ToolLine& line) {
  const Installation installation = Installation::find();
  const GameLocation game = GameLocation::find(installation, line.game);
  if (!std::filesystem::exists(game.script)) fail(Fault::file, "the folder {} has no game.rb", line.game);
  const TemporaryFolder data;
  return run_tool(installation.app("pack"), data.path(), {game.script, game.name, line.output});
}

int edit_command(CommandLine line) {
  const Installation installation = Installation::find();
  const GameLocation game = GameLocation::find(installation, line.game);
  if (!std::filesystem::exists(game.script)) fail(Fault::file, "the folder {} has no game.rb", line.game);
  line.arguments = {game.script, std::exchange(line.scene, "")};
  line.game = installation.app("editor");
  return run_command(line);
}

} // namespace wisp
