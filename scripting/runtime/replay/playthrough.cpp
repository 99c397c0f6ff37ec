#include "scripting/runtime/replay/playthrough.hpp"

#include <fmt/format.h>

#include "engine/core/error.hpp"
#include "engine/core/time.hpp"
#include "engine/platform/system.hpp"
#include "scripting/runtime/error_screen.hpp"

namespace wisp {

namespace fs = std::filesystem;

Playthrough::Playthrough(RunOptions run, Opening opening, ReplayOptions options)
    : run_options_(std::move(run)), options_(std::move(options)) {
  run_options_.always_hashes = !options_.record.empty();
  run_options_.on_recorded = [this] {
    if (journal_ && live_) journal_->keep_up(run_->recording().bytes());
  };
  if (options_.reloads || !options_.record.empty()) {
    run_options_.on_search = [this](const fs::path& file) {
      const FileVersion* version = watcher_.watch(file);
      if (version == nullptr || !version->exists) return;
      run_->note(FileUsed{stored_name(file, run_->runtime().host().files), version->digest});
    };
  }
  if (options_.replay.empty()) {
    begin_live(std::move(opening));
  } else {
    auto playback = std::make_unique<Playback>(read_file(options_.replay), options_.replay.string());
    if (playback->opening().game != opening.game) {
      say(fmt::format("this replay was made with the game \"{}\", not \"{}\"", playback->opening().game, opening.game));
    }
    replaying_ = true;
    if (!options_.record.empty()) open_journal();
    begin_playback(std::move(playback), false);
  }
  look_for_error(false);
  if (replaying_) conclude_replay();
}

Playthrough::~Playthrough() {
  if (journal_) journal_->end(whole_recording());
}

std::string Playthrough::whole_recording() const {
  return run_->has_future() ? run_->playback()->reader().bytes() : run_->recording().ended();
}

void Playthrough::begin_live(Opening opening) {
  try {
    opening.saves = copy_saves(run_options_.runtime.host.folders.data);
  } catch (const Error& error) {
    if (!options_.record.empty()) throw;
    cannot_record_ = error.what();
  }
  if (!cannot_record_) open_journal();
  clock_ = opening.wall_time;
  run_ = std::make_unique<Run>(run_options_, opening);
  run_->start();
}

void Playthrough::begin_playback(std::unique_ptr<Playback> playback, bool quiet) {
  live_ = false;
  error_is_known_ = false;
  RunOptions options = run_options_;
  audible_ = !quiet;
  if (quiet) options.runtime.host.audio = AudioOutput::silent;
  const Opening& opening = playback->opening();
  run_.reset();
  run_ = std::make_unique<Run>(std::move(options), opening, std::move(playback));
  run_->start(quiet);
}

void Playthrough::open_journal() {
  const Log& log = run_options_.runtime.host.log;
  if (!options_.record.empty()) {
    journal_.emplace(options_.record, log);
    return;
  }
  if (!options_.keeps_last) return;
  const fs::path folder = run_options_.runtime.host.folders.data / replays_folder_name;
  try {
    if (Journal::was_left_open(folder / "last.replay")) {
      std::error_code problem;
      fs::rename(folder / "last.replay", folder / "killed.replay", problem);
      if (!problem) log.warn("the last run was killed. Its replay is " + (folder / "killed.replay").string());
    }
    journal_.emplace(folder / "last.replay", log);
  } catch (const Error&) {
    // A game must run where it cannot write. If it tries to save, it will hear of that.
    journal_.reset();
  }
}

void Playthrough::say(const std::string& sentence) {
  constexpr std::size_t most_kept = 16;
  run_options_.runtime.host.log.warn(sentence);
  if (news_.size() < most_kept) news_.push_back(sentence);
}

void Playthrough::gather(const InputRecord& input) {
  constexpr std::size_t most_waiting = 256;
  InputRecord merged = input;
  if (pending_.transitions.size() + pending_.text.size() > most_waiting)
    pending_ = {.network = std::move(pending_.network), .focus_lost = true};
  merged.transitions.insert(merged.transitions.begin(), pending_.transitions.begin(), pending_.transitions.end());
  merged.network.insert(merged.network.begin(), pending_.network.begin(), pending_.network.end());
  merged.text.insert(0, pending_.text);
  merged.wheel += pending_.wheel;
  merged.focus_lost = merged.focus_lost || pending_.focus_lost;
  if (merged.labels.empty()) merged.labels = pending_.labels;
  pending_ = std::move(merged);
}

void Playthrough::tick(const InputRecord& input) {
  gather(input);
  if (paused_ || goal_) return;
  for (owed_ += speed_; owed_ >= 1 && !paused_; owed_ -= 1) {
    const bool was_past = run_->has_future();
    advance(true);
    look_for_error(true);
    if (replaying_) conclude_replay();
    if (was_past && !run_->has_future()) pause();
  }
}

void Playthrough::advance(bool checks) {
  if (run_->has_future()) return run_->play_frame(checks);
  if (run_->error() || run_->runtime().host().requests.quit) return;
  if (!live_) take_over({});
  // Time moves in even steps, which cost a recording nothing, and jumps only when the game has fallen behind.
  constexpr double most_behind = 0.25;
  InputRecord input = std::exchange(pending_, pending_.carried_over());
  clock_ += tick_seconds;
  if (input.wall_time > clock_ + most_behind) clock_ = input.wall_time;
  input.wall_time = clock_;
  run_->tick(input);
}

void Playthrough::draw(DrawTarget target, double blend) {
  const bool in_step = !paused_ && speed_ <= 1;
  run_->draw(target, in_step ? std::min(1.0, owed_ + blend * speed_) : 1);
  look_for_error(true);
}

ConsoleReply Playthrough::command(const ConsoleCommand& command) {
  if (goal_) return {"wait until the rewind has arrived", true};
  if (!live_ && !run_->has_future()) take_over({});
  return run_->command(command);
}

std::string Playthrough::look(const char* module, const char* function,
                              std::initializer_list<std::string_view> arguments) {
  try {
    return run_->runtime().ask(module, function, arguments);
  } catch (const vm::ScriptError&) {
    return "";
  }
}

void Playthrough::look_for_error(bool is_crash) {
  if (!run_->error()) error_is_known_ = false;
  if (error() == nullptr || std::exchange(error_is_known_, true)) return;
  ++error_number_;
  set_sound();
  if (error()->exit_status) return;
  run_options_.runtime.host.log.errors(report_of(*error(), run_options_.runtime.host.folders));
  if (is_crash && live_ && !cannot_record_) keep_crash();
}

void Playthrough::keep_crash() {
  const fs::path file = run_options_.runtime.host.folders.data / replays_folder_name / "crash.replay";
  try {
    make_folders(file.parent_path());
    write_atomically(file, run_->recording().ended());
    run_options_.runtime.host.log.warn("to see this error happen again, run the game with --replay " + file.string());
  } catch (const Error& error) {
    run_options_.runtime.host.log.warn(fmt::format("the replay of this error was not kept: {}", error.what()));
  }
}

void Playthrough::conclude_replay() {
  const bool goes_on = run_->has_future() && !run_->error() && !run_->runtime().host().requests.quit;
  if (replay_is_over_ || (goes_on && !run_->first_difference())) return;
  replay_is_over_ = true;
  pause();
  const Playback& playback = *run_->playback();
  if (const auto frame = run_->first_difference()) {
    replay_differed_ = true;
    return say(playback.difference(*frame, run_->runtime().host().files, run_->runtime().engine_version()));
  }
  if (run_->has_future()) {
    replay_differed_ = true;
    return say(fmt::format("the game stopped at frame {} of the replay's {}", frame(), length()));
  }
  if (!playback.reader().was_ended()) say("the run that made this replay was killed here, or is still going on");
  if (run_->recorded_crash() && !run_->error())
    say("this error did not come again: " + run_->recorded_crash()->headline);
  const long checked = run_->frames_checked();
  say(checked == 0 ? fmt::format("replayed {} frames, with no state hashes to check", frame())
                   : fmt::format("replayed {} frames, and all {} state hashes match", frame(), checked));
}

void Playthrough::set_sound() {
  const bool audible = !paused_ && !goal_ && !run_->error();
  if (std::exchange(audible_, audible) == audible) return;
  run_->runtime().host().audio.set_output(audible ? run_options_.runtime.host.audio : AudioOutput::silent);
}

void Playthrough::work(double now, double budget_seconds) {
  if (goal_) return go_on_seeking(budget_seconds);
  if (!options_.reloads || (replaying_ && !paused_)) return;
  const std::vector<FileEdit> edits = watcher_.poll(now);
  if (!edits.empty()) apply(edits);
}

void Playthrough::apply(const std::vector<FileEdit>& edits) {
  wants_restart_ = !run_->has_started();
  if (wants_restart_) return;
  const GameFiles& files = run_->runtime().host().files;
  bool only_pixels = live_ && !run_->error();
  std::vector<StoredFile> before;
  std::vector<std::string> names;
  for (const FileEdit& edit : edits) {
    const std::string name = stored_name(edit.file, files);
    only_pixels = only_pixels && run_->runtime().repaint(edit.file);
    names.push_back(files.display(edit.file));
    // A file that is too large to remember must stand in for its old self.
    if (edit.before.bytes || !edit.before.exists) before.push_back({name, edit.before.bytes});
    run_->note(FileUsed{name, edit.after.digest});
  }
  if (!only_pixels) {
    if (before.size() < edits.size()) run_->runtime().host().audio.forget_files();
    if (replaying_ && run_->error()) paused_ = false;
    take_over(std::move(before), true);
  }
  if (!run_->error()) say(fmt::format("reloaded {}", fmt::join(names, ", ")));
}

/// Makes this the present, and brings in the files that have been edited since.
void Playthrough::take_over(std::vector<StoredFile> edited, bool must_reload) {
  std::vector<StoredFile> before = run_->abandon_future();
  if (!std::exchange(live_, true)) {
    if (replaying_ && !journal_) open_journal();
    if (journal_) journal_->start_over();
    if (!std::exchange(told_of_scratch_, true))
      say("from here on the game saves to a scratch copy, not the real saves");
    replaying_ = false;
    run_->runtime().host().network.set_online(true);
    clock_ = run_->runtime().host().input.record().wall_time;
    pending_ = pending_.carried_over();
    release_keys();
  }
  for (StoredFile& file : edited) {
    if (std::ranges::count(before, file.name, &StoredFile::name) == 0) before.push_back(std::move(file));
  }
  if (before.empty() && !must_reload) return;
  error_is_known_ = false;
  ++reloads_;
  const std::string news = run_->reload(std::move(before));
  if (!news.empty()) say(news);
  look_for_error(false);
  set_sound();
}

void Playthrough::pause() {
  paused_ = true;
  set_sound();
}

void Playthrough::resume() {
  if (goal_) arrive();
  if (!live_ && run_->has_started()) take_over({});
  play_on();
}

void Playthrough::play_on() {
  if (goal_) arrive();
  paused_ = false;
  owed_ = 0;
  set_sound();
}

void Playthrough::seek(long frame) {
  frame = std::max(frame, 0L);
  if (frame < this->frame() && cannot_record_) return say("there is no going back, because " + *cannot_record_);
  if (!goal_) was_debugging_ = run_->runtime().host().stage.debug;
  goal_ = frame;
  pause();
  if (frame < this->frame()) begin_playback(std::make_unique<Playback>(whole_recording(), "of this run"), true);
  checked_before_seek_ = run_->frames_checked();
}

void Playthrough::go_on_seeking(double budget_seconds) {
  const double until = now_seconds() + budget_seconds;
  const auto can_go_on = [&] { return frame() < *goal_ && !run_->error() && !run_->runtime().host().requests.quit; };
  while (can_go_on()) {
    run_->set_quiet(run_->has_future());
    advance(frame() + 1 == *goal_);
    if (now_seconds() >= until) break;
  }
  if (!can_go_on()) arrive();
}

void Playthrough::arrive() {
  goal_.reset();
  run_->set_quiet(false);
  // The recording has the presses of F3 too, but debug mode is no part of the game's past.
  if (was_debugging_ != run_->runtime().host().stage.debug) look("DebugOverlay", "toggle", {});
  look_for_error(true);
  if (live_) return say(fmt::format("at frame {}", frame()));
  const bool checked = run_->frames_checked() > checked_before_seek_;
  if (run_->first_difference()) {
    say(fmt::format("at frame {}, but not in the state that it had. Does drawing change a variable?", frame()));
  } else {
    say(fmt::format("at frame {} of {}{}", frame(), length(), checked ? ", in the same state as before" : ""));
  }
}

} // namespace wisp
