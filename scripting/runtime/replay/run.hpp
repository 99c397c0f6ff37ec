// One simulation of a game from its start. It records all that it is given, whether by the player or by a playback.
// An error stops it, until a reload mends that.
#pragma once

#include "scripting/runtime/replay/playback.hpp"
#include "scripting/runtime/runtime.hpp"

namespace wisp {

struct RunOptions {
  RuntimeOptions runtime;
  std::filesystem::path script;
  bool always_hashes = false; ///< otherwise only in debug mode
  std::function<void(const std::filesystem::path&)> on_search;
  std::function<void()> on_recorded; ///< called before what was recorded can do any harm
};

class Run {
public:
  /// With a playback, which the opening must be from, the game has scratch saves.
  Run(RunOptions options, const Opening& opening, std::unique_ptr<Playback> playback = nullptr);

  /// Loads the game's files and its first scene. A `quiet` run prints nothing.
  void start(bool quiet = false);
  void set_quiet(bool quiet) { quiet_ = quiet; }

  void tick(const InputRecord& input);
  ConsoleReply command(const ConsoleCommand& command);
  /// Goes over to the files on the disk. Returns what the player should know, if anything.
  std::string reload(std::vector<StoredFile> before);
  void draw(DrawTarget target, double blend);
  void note(const Happening& happening);

  /// The playback has more to give.
  bool has_future() const { return playback_ && !abandoned_ && playback_->reader().peek() != nullptr; }
  /// Plays a frame of the playback, with the commands and reloads that came before the next.
  void play_frame(bool checks);
  /// Gives up the rest of the playback. Returns the old files that are in force.
  std::vector<StoredFile> abandon_future();

  long frame() const { return frame_; }
  bool has_started() const { return started_; }
  Runtime& runtime() { return runtime_; }
  const RecordingWriter& recording() const { return writer_; }
  const Playback* playback() const { return playback_.get(); }

  const std::optional<vm::ScriptError>& error() const { return error_; }
  /// The first frame whose state was not the recorded one.
  std::optional<long> first_difference() const { return first_difference_; }
  long frames_checked() const { return frames_checked_; }
  /// The error that the playback ended with, once it has.
  const std::optional<Crash>& recorded_crash() const { return recorded_crash_; }

private:
  RuntimeOptions options_for(const Opening& opening);
  void guarded(const std::function<void()>& body, bool drawing = false);
  std::string reload_with(const FilesEdited& edit, Substitutes after);
  void play_between_frames(bool checks);
  void check(StateCheck expected, bool checks);

  RunOptions options_;
  std::string scene_;
  std::unique_ptr<Playback> playback_;
  OldFiles old_files_;
  RecordingWriter writer_;
  bool quiet_ = false;
  Runtime runtime_;

  long frame_ = 0;
  bool started_ = false;
  bool abandoned_ = false;
  std::optional<vm::ScriptError> error_;
  std::optional<long> first_difference_;
  long frames_checked_ = 0;
  std::optional<Crash> recorded_crash_;
};

} // namespace wisp
