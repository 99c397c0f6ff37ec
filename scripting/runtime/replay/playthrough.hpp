// One sitting at one game: it reloads what is edited, records, pauses, and goes back and forth in time.
//
// To go back, it starts another Run and plays the recording so far into it, unseen and unheard, with the files as they
// were at each point. So the past is exactly what it was, and the edits since then apply when play resumes.
#pragma once

#include "engine/files/file_watcher.hpp"
#include "scripting/runtime/replay/journal.hpp"
#include "scripting/runtime/replay/run.hpp"

namespace wisp {

struct ReplayOptions {
  std::filesystem::path record; ///< where to record, with a hash of each frame
  std::filesystem::path replay; ///< what to play, in place of the player
  bool keeps_last = false;      ///< has the run on the disk at all times, in the data folder
  bool reloads = false;
};

class Playthrough {
public:
  static constexpr double slowest = 0.01;
  static constexpr double fastest = 8;

  /// `opening` lacks the saves, and gives way to a replay's. Throws if a recording cannot be read or written.
  Playthrough(RunOptions run, Opening opening, ReplayOptions options);
  ~Playthrough();
  Playthrough(const Playthrough&) = delete;
  Playthrough& operator=(const Playthrough&) = delete;

  /// Sixty times a second, whatever the speed.
  void tick(const InputRecord& input);
  /// Between frames: looks for edits, and goes on with a seek for about so many seconds.
  void work(double now, double budget_seconds);
  void draw(DrawTarget target, double blend);
  ConsoleReply command(const ConsoleCommand& command);
  /// Asks the library something that changes nothing, and so is not recorded. An error gives no answer.
  std::string look(const char* module, const char* function, std::initializer_list<std::string_view> arguments);
  /// As a file, with all that a rewind has not yet given up.
  std::string whole_recording() const;

  void pause();
  /// The player takes over here, and what came after is forgotten.
  void resume();
  /// Goes on through what was recorded, and pauses at its end.
  void play_on();
  /// Pauses at that frame. Beyond the end of the recording, it makes new frames.
  void seek(long frame);
  void set_speed(double speed) { speed_ = std::clamp(speed, slowest, fastest); }
  /// The game hears that all keys are up, since it will not hear when they come up.
  void release_keys() { pending_.focus_lost = true; }

  bool paused() const { return paused_; }
  double speed() const { return speed_; }
  long frame() const { return run_->frame(); }
  long length() const { return run_->has_future() ? run_->playback()->reader().frames() : frame(); }
  /// The frame that a seek is on its way to.
  std::optional<long> goal() const { return goal_; }
  /// It is showing the file that was given to replay.
  bool is_replaying() const { return replaying_; }
  /// That file has been played to its end, to an error or to a difference.
  bool replay_is_over() const { return replay_is_over_; }
  bool replay_differed() const { return replay_differed_; }
  /// The game failed to start and its files have changed since, so it needs a new playthrough.
  bool wants_restart() const { return wants_restart_; }

  Run& run() { return *run_; }
  /// Null during a seek.
  const vm::ScriptError* error() const { return run_->error() && !goal_ ? &*run_->error() : nullptr; }
  /// Changes with each error.
  long error_number() const { return error_number_; }
  long reloads() const { return reloads_; }
  /// What it has had to say since the last call. It has also gone to the log.
  std::vector<std::string> take_news() { return std::exchange(news_, {}); }

private:
  void begin_live(Opening opening);
  void begin_playback(std::unique_ptr<Playback> playback, bool quiet);
  void open_journal();
  void gather(const InputRecord& input);
  void advance(bool checks);
  void take_over(std::vector<StoredFile> edited, bool must_reload = false);
  void apply(const std::vector<FileEdit>& edits);
  void go_on_seeking(double budget_seconds);
  void arrive();
  void conclude_replay();
  void look_for_error(bool is_crash);
  void keep_crash();
  void set_sound();
  void say(const std::string& sentence);

  RunOptions run_options_;
  ReplayOptions options_;
  FileWatcher watcher_;
  std::optional<Journal> journal_;
  std::unique_ptr<Run> run_;
  std::optional<std::string> cannot_record_;

  InputRecord pending_;
  double clock_ = 0; ///< the wall time of the last frame
  double speed_ = 1;
  double owed_ = 0;
  bool paused_ = false;
  bool audible_ = true;
  std::optional<long> goal_;
  long checked_before_seek_ = 0;
  bool was_debugging_ = false;

  bool live_ = true; ///< the journal follows the run
  bool replaying_ = false;
  bool replay_is_over_ = false;
  bool replay_differed_ = false;
  bool told_of_scratch_ = false;
  bool wants_restart_ = false;
  bool error_is_known_ = false;
  long error_number_ = 0;
  long reloads_ = 0;
  std::vector<std::string> news_;
};

} // namespace wisp
