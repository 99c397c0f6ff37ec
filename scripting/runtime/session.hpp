// What one `wisp` command plays: a game, or the launcher and the games that it starts, or an error in their place.
#pragma once

#include <optional>

#include "scripting/runtime/error_screen.hpp"
#include "scripting/runtime/installation.hpp"
#include "scripting/runtime/replay/playthrough.hpp"

namespace wisp {

class Tools;

struct SessionOptions {
  Installation installation;
  std::optional<GameLocation> game; ///< without one, the launcher
  std::string scene;
  std::filesystem::path data_folder; ///< by default, one in the user's; the launcher gives each game one inside it
  RuntimeOptions runtime;            ///< its folders are filled in for each game
  bool has_window = false;           ///< and so warnings are also shown over the game
  ReplayOptions replays;             ///< these do not apply to the launcher
  bool tools = false;                ///< the console and the timeline
};

class Session {
public:
  /// Throws if a recording cannot be read or written.
  explicit Session(SessionOptions options);
  ~Session();

  void tick(const InputRecord& given);
  /// Once for each frame that is shown: reloads what has been saved, and goes on with a rewind. `now` is in seconds.
  void work(double now);
  void draw(DrawTarget target, double blend = 1);
  /// Without the tools.
  Image screenshot();

  bool finished() const { return finished_; }
  /// An error is being shown.
  bool failed() const { return playthrough_->error() != nullptr && !playthrough_->error()->exit_status; }
  /// Null while an error is being shown.
  Runtime* runtime() { return failed() ? nullptr : &playthrough_->run().runtime(); }
  Playthrough& playthrough() { return *playthrough_; }
  /// Null unless it has them.
  Tools* tools() { return tools_.get(); }
  /// The name of what is being played.
  const std::string& playing() const { return playing_.name; }
  bool in_launcher() const { return playing_.folder == options_.installation.launcher(); }

  Cell canvas() const { return failed() ? ErrorScreen::canvas : stage().canvas; }
  bool pixel_perfect() const { return !failed() && stage().pixel_perfect; }
  const std::string& title() const { return title_; }

private:
  void open(const GameLocation& game);
  /// A folder is played, and a script is opened in the scene editor.
  void launch(const std::string& path);
  void leave();
  bool has_tools() const { return tools_ && !folders_.anywhere; }
  void obey_game();
  void tell_of_mistakes();
  void draw_game(DrawTarget target, double blend);
  const Stage& stage() const { return playthrough_->run().runtime().host().stage; }
  bool in_editor() const { return playing_.folder == options_.installation.app("editor"); }
  GameLocation launcher() const;

  SessionOptions options_;
  GameLocation playing_;
  std::filesystem::path edited_; ///< the script that the launcher has asked the editor to open
  Folders folders_;
  std::string title_ = "Wisp";
  std::unique_ptr<Tools> tools_; ///< the game writes to its console, so it goes after the game
  std::unique_ptr<Playthrough> playthrough_;
  std::unique_ptr<ErrorScreen> error_screen_;
  long error_shown_ = 0;
  long reloads_reviewed_ = 0;
  bool finished_ = false;
};

} // namespace wisp
