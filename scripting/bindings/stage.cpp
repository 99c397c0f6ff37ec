// What the library asks of the canvas, the window and whoever runs the game.
#include "engine/core/finally.hpp"
#include "scripting/bindings/handles.hpp"
#include "scripting/bindings/host.hpp"
#include "scripting/bindings/live.hpp"

namespace wisp::vm {

enum class CanvasMode : std::uint8_t { smooth, pixel_perfect };

template <>
struct Choices<CanvasMode> {
  static constexpr std::string_view what = "mode";
  static constexpr std::array<std::string_view, 2> names{"smooth", "pixel_perfect"};
};

namespace {

namespace fs = std::filesystem;

void check_launcher(const Host& host) {
  if (host.options.bundled_games.empty()) fail(Fault::state, "only the launcher can see and start other games");
}

/// The games, then the examples.
std::vector<std::string> bundled_games(const Host& host) {
  check_launcher(host);
  const fs::path& games = host.options.bundled_games;
  std::vector<std::string> folders;
  std::error_code ignored;
  for (const fs::path& shelf : {games, games.parent_path() / "docs" / "examples"}) {
    const auto first = std::ssize(folders);
    for (const fs::directory_entry& entry : fs::directory_iterator(shelf, ignored)) {
      if (fs::exists(entry.path() / "game.rb", ignored)) folders.push_back(entry.path().string());
    }
    std::sort(folders.begin() + first, folders.end());
  }
  return folders;
}

/// The session plays a folder that is launched, and opens a script in the scene editor.
fs::path script_to_launch(const Host& host, const std::string& folder) {
  check_launcher(host);
  fs::path script = fs::path(folder) / "game.rb";
  std::error_code ignored;
  if (!fs::exists(script, ignored)) fail(Fault::file, "there is no game in {}", folder);
  return script;
}

void bind_requests(Module& library) {
  library.function("title", "", {arg("title")},
                   [](Host& host, const std::string& title) { host.requests.title = title; });
  library.function("fullscreen", "", {arg("on")}, [](Host& host, bool on) { host.requests.fullscreen = on; });
  library.function("quit", "", {}, [](Host& host) { host.requests.quit = true; });
  library.function("bundled_games", "", {}, [](Host& host) { return bundled_games(host); });
  library.function("launch", "", {arg("folder")}, [](Host& host, const std::string& folder) {
    host.requests.launch = script_to_launch(host, folder).parent_path();
  });
  library.function("launch_editor", "", {arg("folder")}, [](Host& host, const std::string& folder) {
    host.requests.launch = script_to_launch(host, folder);
  });
}

} // namespace

void bind_stage(Interpreter& ruby) {
  constexpr int longest_side = 8192;
  Module library = native(ruby);
  bind_requests(library);
  library.function("canvas", "",
                   {arg("width").range(1, longest_side), arg("height").range(1, longest_side), arg("mode"),
                    arg("background"), arg("crisp")},
                   [](Host& host, int width, int height, CanvasMode mode, Color background, bool crisp) {
                     host.stage.crisp = crisp;
                     host.stage.canvas = {width, height};
                     host.stage.pixel_perfect = mode == CanvasMode::pixel_perfect;
                     host.stage.background = background;
                   });
  library.function("canvas_size", "", {}, [](Host& host) { return to_vec2(host.stage.canvas); });
  library.function("pixel_perfect?", "", {}, [](Host& host) { return host.stage.pixel_perfect; });
  library.function("debug?", "", {}, [](Host& host) { return host.stage.debug; });
  library.function("color", "", {arg("color")}, [](Color color) { return color; });
  library.function("show_scenes", "", {arg("roots"), arg("running").range(0)},
                   [](Host& host, const std::vector<NodeRef>& roots, int running_index) {
                     host.stage.scenes.clear();
                     for (const NodeRef& root : roots) host.stage.scenes.push_back(root.node);
                     host.stage.running = static_cast<std::size_t>(running_index);
                   });
  library.function("drawing?", "", {}, [](Call& call) { return call.interpreter().drawing; });
  library.function("while_drawing", "", {}, [](Call& call, Block block) {
    if (!mrb_proc_p(block.value)) fail(Fault::type, "this needs a block");
    const bool before = std::exchange(call.interpreter().drawing, true);
    const Finally restore([&] { call.interpreter().drawing = before; });
    mrb_yield_argv(call.mrb, block.value, 0, nullptr);
  });
  library.function("mute", "", {arg("on")}, [](Host& host, bool on) { set_muted(host, on); });
  library.function("muted?", "", {}, [](Host& host) { return host.muted; });
}

} // namespace wisp::vm
