// What one `wisp` command plays: a game, or the launcher and the games that it starts, or an error in their place.
#pragma once

#include <optional>

#include "scripting/runtime/error_screen.hpp"
#include "scripting/runtime/installation.hpp"

namespace wisp {

struct SessionOptions {
  Installation installation;
  std::optional<GameLocation> game; ///< without one, the launcher
  std::string scene;
  std::filesystem::path data_folder; ///< by default, one in the user's; the launcher gives each game one inside it
  RuntimeOptions runtime;            ///< its folders are filled in for each game
  bool has_window = false;           ///< and so warnings are also shown over the game
};

class Session {
public:
  explicit Session(SessionOptions options);

  void tick(const InputRecord& input);
  void draw(DrawTarget target, double blend = 1);
  Image screenshot();

  bool finished() const { return finished_; }
  /// An error is being shown.
  bool failed() const { return error_screen_ != nullptr; }
  /// Null while an error is being shown.
  Runtime* runtime() { return runtime_.get(); }
  /// The name of what is being played.
  const std::string& playing() const { return playing_.name; }

  Cell canvas() const { return runtime_ ? runtime_->host().stage.canvas : ErrorScreen::canvas; }
  bool pixel_perfect() const { return runtime_ && runtime_->host().stage.pixel_perfect; }
  const std::string& title() const { return title_; }

private:
  void open(const GameLocation& game);
  void leave();
  void guarded(const std::function<void()>& body);
  void show(const vm::ScriptError& error);
  bool in_launcher() const { return playing_.folder == options_.installation.launcher(); }
  GameLocation launcher() const;

  SessionOptions options_;
  GameLocation playing_;
  Folders folders_;
  std::string title_ = "Wisp";
  std::unique_ptr<Runtime> runtime_;
  std::unique_ptr<ErrorScreen> error_screen_;
  bool finished_ = false;
};

} // namespace wisp
