#include "scripting/runtime/replay/run.hpp"

#include "engine/core/error.hpp"

namespace wisp {

Run::Run(RunOptions options, const Opening& opening, std::unique_ptr<Playback> playback)
    : options_(std::move(options)),
      scene_(opening.scene),
      playback_(std::move(playback)),
      writer_(opening),
      runtime_(options_for(opening)) {
  GameFiles& files = runtime_.host().files;
  files.on_search = options_.on_search;
  runtime_.ask("DebugOverlay", opening.debug ? "begin_on" : "begin_off");
  runtime_.host().network.set_online(!playback_);
  if (playback_) files.substitute(playback_->substitutes(files));
}

RuntimeOptions Run::options_for(const Opening& opening) {
  RuntimeOptions options = options_.runtime;
  options.host.seed = opening.seed;
  options.wall_time = opening.wall_time;
  options.arguments = opening.arguments;
  if (playback_) {
    options.host.folders.data = playback_->data_folder();
    options.host.storage = Storage::scratch;
  }
  for (Log::Sink* sink : {&options.host.log.output, &options.host.log.errors}) {
    *sink = [this, loud = *sink](std::string_view text) {
      if (!quiet_) loud(text);
    };
  }
  return options;
}

void Run::start(bool quiet) {
  quiet_ = quiet;
  guarded([&] {
    runtime_.load(options_.script);
    runtime_.start(scene_);
    started_ = true;
  });
  play_between_frames(true);
}

void Run::guarded(const std::function<void()>& body, bool drawing) {
  vm::ScriptError caught;
  try {
    return body();
  } catch (const vm::ScriptError& error) {
    caught = error;
  } catch (const ShaderError& error) {
    caught.kind = "Shader error";
    caught.message = error.complaint;
    caught.backtrace = {{.file = error.file, .line = error.line}};
  } catch (const Error& error) {
    caught.message = error.what();
  }
  if (!caught.exit_status) note(Crash{caught.headline(), drawing});
  error_ = std::move(caught);
}

void Run::note(const Happening& happening) {
  writer_.add(happening);
  if (options_.on_recorded) options_.on_recorded();
}

void Run::tick(const InputRecord& input) {
  note(input);
  ++frame_;
  guarded([&] {
    runtime_.tick(input);
    const bool hashes = options_.always_hashes || runtime_.host().stage.debug;
    const bool is_live = !playback_ || abandoned_;
    if (hashes && is_live) writer_.add(StateCheck{runtime_.state_hash()});
  });
}

ConsoleReply Run::command(const ConsoleCommand& command) {
  if (!started_) return {"the game has not started, so there is nothing to ask", true};
  note(command);
  return runtime_.command(command.code, command.target);
}

std::string Run::reload(std::vector<StoredFile> before) {
  GameFiles& files = runtime_.host().files;
  files.substitute(old_files_.place(before, files));
  return reload_with({std::move(before)}, {});
}

std::string Run::reload_with(const FilesEdited& edit, Substitutes after) {
  note(edit);
  error_.reset();
  std::string news;
  guarded([&] { news = runtime_.reload(std::move(after)); });
  return news;
}

void Run::draw(DrawTarget target, double blend) {
  guarded([&] { runtime_.draw(target, blend); }, true);
}

void Run::play_frame(bool checks) {
  if (!has_future() || error_) return;
  recorded_crash_.reset();
  tick(std::get<InputRecord>(playback_->reader().take()));
  play_between_frames(checks);
}

void Run::play_between_frames(bool checks) {
  while (has_future() && !std::holds_alternative<InputRecord>(*playback_->reader().peek())) {
    const Happening next = playback_->reader().take();
    if (const auto* expected = std::get_if<StateCheck>(&next)) {
      check(*expected, checks);
    } else if (const auto* typed = std::get_if<ConsoleCommand>(&next)) {
      command(*typed);
    } else if (const auto* edit = std::get_if<FilesEdited>(&next)) {
      recorded_crash_.reset();
      if (started_) reload_with(*edit, playback_->substitutes(runtime_.host().files));
    } else if (const auto* crash = std::get_if<Crash>(&next)) {
      recorded_crash_ = *crash;
    } else {
      note(next);
    }
  }
  // Without a window nothing is drawn, but the error must come all the same.
  if (recorded_crash_ && recorded_crash_->while_drawing && !error_)
    guarded([&] { runtime_.run_draw_handlers(); }, true);
}

void Run::check(StateCheck expected, bool checks) {
  if (!playback_->can_check() || error_) return;
  if (!checks) return writer_.add(expected);
  guarded([&] {
    const StateCheck found{runtime_.state_hash()};
    writer_.add(found);
    ++frames_checked_;
    if (found != expected && !first_difference_) first_difference_ = frame_;
  });
}

std::vector<StoredFile> Run::abandon_future() {
  if (!playback_ || std::exchange(abandoned_, true)) return {};
  return playback_->reader().files_before_edits();
}

} // namespace wisp
