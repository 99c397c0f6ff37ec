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

class Runtime {
public:
  explicit Runtime(const RuntimeOptions& options);
  ~Runtime();
  Runtime(const Runtime&) = delete;
  Runtime& operator=(const Runtime&) = delete;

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

  Host& host() { return host_; }
  int draw_calls() const { return renderer_ ? renderer_->draw_calls() : 0; }

private:
  void call(const char* function);
  Renderer& renderer();
  void paint(DrawTarget target, double blend);
  Image capture();

  std::function<void()> need_graphics_;
  Host host_;
  std::unique_ptr<Renderer> renderer_;
  std::unique_ptr<StagePainter> painter_;
  std::unique_ptr<vm::Interpreter> ruby_; ///< its objects refer to the host, so it goes first
};

} // namespace wisp
