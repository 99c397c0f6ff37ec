#include "engine/core/error.hpp"
#include "engine/platform/system.hpp"
#include "scripting/runtime/commands.hpp"
#include "scripting/runtime/error_screen.hpp"
#include "scripting/runtime/installation.hpp"

namespace wisp {

int eval_command(const CommandLine& line) {
  namespace fs = std::filesystem;
  const fs::path script = fs::absolute(line.game);
  if (!fs::is_regular_file(script)) fail(Fault::file, "there is no file {}", line.game);
  const fs::path data = line.data_folder.empty() ? user_data_folder() / script.stem() : fs::path(line.data_folder);
  const Folders folders{script.parent_path(), Installation::find().assets(), data, true};

  LazyGraphics graphics;
  try {
    Runtime runtime({.host = {.folders = folders, .seed = line.chosen_seed(), .audio = AudioOutput::silent},
                     .arguments = line.arguments,
                     .is_game = false,
                     .wall_time = wall_time(),
                     .need_graphics = std::ref(graphics)});
    runtime.load(script);
  } catch (const vm::ScriptError& error) {
    if (error.exit_status) return *error.exit_status;
    Log::to_standard_error(report_of(error, folders));
    return 1;
  }
  return 0;
}

} // namespace wisp
