// One running game, with everything that it owns. There are no globals, so several can run side by side.
//
//   Runtime game({.host = {.folders = {folder, shared_assets, data}}});
//   game.load(folder / "game.rb");
//   game.start();
//   game.tick(input);
//   game.draw(&texture);
//
// Every call that runs Ruby throws vm::ScriptError for what the game does not rescue.
#pragma once

#include <memory>

#include "scripting/bindings/host.hpp"
#include "scripting/vm/script_error.hpp"

namespace wisp {

namespace vm {
class Interpreter;
}

class Playback;
struct Opening;

using DrawTarget = std::variant<WindowTarget, const RenderTarget*>;

struct RuntimeOptions {
  HostOptions host;
  std::vector<std::string> arguments; ///< ARGV
  bool debug = false;
  bool is_game = true; ///< otherwise there is no time limit, and the clock is the real one
  double wall_time = 0;
  std::size_t most_bytes = std::size_t{1} << 30;
  /// Makes an OpenGL context current. It is called only if something is drawn, and the context must outlive this.
  std::function<void()> need_graphics;
};

struct ConsoleReply {
  std::string text;
  bool is_error = false;
};

class Runtime {
public:
  explicit Runtime(const RuntimeOptions& options);
  ~Runtime();
  Runtime(const Runtime&) = delete;
  Runtime& operator=(const Runtime&) = delete;

  /// The first file that is loaded is the game, which a reload runs again.
  void load(const std::filesystem::path& file);
  /// Starts the game's first scene, or the one named.
  void start(const std::string& scene = "");
  void tick(const InputRecord& input);
  /// `blend` is how far the frame is from the tick before, 0, to the last one, 1.
  void draw(DrawTarget target, double blend = 1);
  /// Draws at the canvas's size.
  Image screenshot();

  /// Runs source code at the top level, and returns its result's `to_s`.
  std::string evaluate(std::string_view code);

  /// Runs the game's files again and keeps its state. Until now the files were those of `host().files.substitutes()`,
  /// and from now on they are these. After it throws, the game must not be run until another reload has succeeded.
  /// Returns what the player should know, if anything.
  std::string reload(Substitutes substitutes = {});
  /// Shows a picture's new pixels, if that is all that a change of its file needs.
  bool repaint(const std::filesystem::path& file);
  /// Begins again as a recording did, in this same interpreter.
  void restart(const Opening& opening, const std::filesystem::path& data_folder, Substitutes substitutes);
  /// Runs a line from the console. `target` is from `Wisp::Inspector`.
  ConsoleReply command(std::string_view code, std::string_view target);
  /// Calls a function of one of the library's modules, and returns its result if that is a string.
  std::string ask(const char* module, const char* function, std::initializer_list<std::string_view> arguments = {});
  /// Of the worlds and of the game's variables. It is the same whether or not the game is drawn.
  std::uint32_t state_hash();
  /// What `draw` does before it needs graphics.
  void run_draw_handlers() { call("draw"); }
  static std::string engine_version();

  Host& host() { return host_; }
  vm::Interpreter& interpreter() { return *ruby_; }
  int draw_calls() const { return renderer_ ? renderer_->draw_calls() : 0; }

private:
  struct OwnHost : Host {
    using Host::Host;
    Runtime* runtime = nullptr;
  };

  void call(const char* function);
  void bind_replay();
  void bind_measuring();
  void bind_permissions();
  void load_script();
  void load_again();
  void use_files(Substitutes substitutes);
  Renderer& renderer();
  void paint(DrawTarget target, double blend);
  Image capture();

  std::function<void()> need_graphics_;
  std::shared_ptr<Playback> replayed_; ///< in a test, it holds the data folder
  OwnHost host_;
  std::filesystem::path script_;
  std::set<std::filesystem::path> loaded_with_script_;
  std::set<std::filesystem::path> loaded_later_;
  std::unique_ptr<Renderer> renderer_;
  std::unique_ptr<StagePainter> painter_;
  std::optional<RenderTarget> unseen_;    ///< where a benchmark draws
  std::unique_ptr<vm::Interpreter> ruby_; ///< its objects refer to the host, so it goes first
};

} // namespace wisp
