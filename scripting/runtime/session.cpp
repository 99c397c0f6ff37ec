#include "scripting/runtime/session.hpp"

#include "engine/core/error.hpp"

namespace wisp {

Session::Session(SessionOptions options) : options_(std::move(options)) { open(options_.game.value_or(launcher())); }

GameLocation Session::launcher() const {
  const std::filesystem::path folder = options_.installation.launcher();
  return {folder, folder / "game.rb", "launcher"};
}

void Session::open(const GameLocation& game) {
  runtime_.reset();
  error_screen_.reset();
  playing_ = game;
  const bool was_named = options_.game.has_value();
  const std::filesystem::path& data = options_.data_folder;
  folders_ = {game.folder, options_.installation.assets(), data, in_launcher()};
  if (data.empty() || !was_named) folders_.data = (data.empty() ? user_data_folder() : data) / game.name;

  RuntimeOptions runtime = options_.runtime;
  runtime.host.folders = folders_;
  if (in_launcher()) runtime.host.bundled_games = options_.installation.games();
  // Each game that the launcher starts is a different one, and all follow from the first seed.
  options_.runtime.host.seed = Random(runtime.host.seed).next();
  guarded([&] {
    runtime_ = std::make_unique<Runtime>(runtime);
    runtime_->load(game.script);
    runtime_->start(was_named ? options_.scene : "");
    if (!in_launcher() && !options_.installation.packed())
      runtime_->evaluate(fmt::format("Wisp::Review.announce(on_screen: {})", options_.has_window));
    title_ = runtime_->host().requests.title;
  });
}

void Session::leave() {
  if (options_.game || in_launcher()) {
    finished_ = true;
  } else {
    open(launcher());
  }
}

void Session::guarded(const std::function<void()>& body) {
  try {
    body();
  } catch (const vm::ScriptError& error) {
    if (error.exit_status) {
      finished_ = true;
    } else {
      show(error);
    }
  } catch (const ShaderError& error) {
    vm::ScriptError placed;
    placed.kind = "Shader error";
    placed.message = error.complaint;
    placed.backtrace = {{.file = error.file, .line = error.line}};
    show(placed);
  } catch (const Error& error) {
    vm::ScriptError plain;
    plain.message = error.what();
    show(plain);
  }
}

void Session::show(const vm::ScriptError& error) {
  options_.runtime.host.log.errors(report_of(error, folders_));
  const bool ends = options_.game || in_launcher();
  error_screen_ = std::make_unique<ErrorScreen>(
      error, folders_, fmt::format("Enter: start again      Esc: {}", ends ? "quit" : "back to the launcher"));
  runtime_.reset();
}

void Session::tick(const InputRecord& input) {
  finished_ = finished_ || input.quit_requested;
  options_.runtime.wall_time = input.wall_time;
  if (finished_) return;
  if (error_screen_) {
    if (input.has_press(Button::escape) || input.has_press(Button::pad_b)) leave();
    if (input.has_press(Button::enter) || input.has_press(Button::pad_a)) open(GameLocation(playing_));
    return;
  }
  guarded([&] { runtime_->tick(input); });
  if (!runtime_) return;
  const Requests requests = runtime_->host().requests;
  if (requests.launch) {
    open(GameLocation::find(options_.installation, *requests.launch));
  } else if (requests.quit) {
    leave();
  }
}

void Session::draw(DrawTarget target, double blend) {
  if (runtime_) guarded([&] { runtime_->draw(target, blend); });
  if (!error_screen_) return;
  options_.runtime.need_graphics();
  error_screen_->draw(target);
}

Image Session::screenshot() {
  options_.runtime.need_graphics();
  const RenderTarget target(canvas());
  draw(&target);
  return target.read_pixels();
}

} // namespace wisp
