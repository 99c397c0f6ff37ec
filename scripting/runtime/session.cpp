#include "scripting/runtime/session.hpp"

#include "engine/core/error.hpp"
#include "scripting/runtime/tools/tools.hpp"

namespace wisp {

Session::Session(SessionOptions options) : options_(std::move(options)) {
  if (options_.tools) {
    Log& log = options_.runtime.host.log;
    tools_ = std::make_unique<Tools>(options_.installation.assets(), log);
    log = tools_->listening(log);
  }
  open(options_.game.value_or(launcher()));
}

Session::~Session() = default;

GameLocation Session::launcher() const {
  const std::filesystem::path folder = options_.installation.launcher();
  return {folder, folder / "game.rb", "launcher"};
}

void Session::open(const GameLocation& game) {
  playthrough_.reset();
  error_screen_.reset();
  playing_ = game;
  const bool was_named = options_.game.has_value();
  const std::filesystem::path& data = options_.data_folder;
  folders_ = {game.folder, options_.installation.assets(), data, options_.installation.is_app(game.folder)};
  if (data.empty() || !was_named) folders_.data = (data.empty() ? user_data_folder() : data) / game.name;

  RuntimeOptions runtime = options_.runtime;
  runtime.host.folders = folders_;
  if (in_launcher()) runtime.host.bundled_games = options_.installation.games();
  if (in_editor() && !was_named) runtime.arguments = {edited_};
  // Each game that the launcher starts is a different one, and all follow from the first seed.
  options_.runtime.host.seed = Random(runtime.host.seed).next();
  const Opening opening{.game = game.name,
                        .engine_version = Runtime::engine_version(),
                        .seed = runtime.host.seed,
                        .wall_time = runtime.wall_time,
                        .debug = runtime.debug,
                        .scene = was_named ? options_.scene : "",
                        .arguments = runtime.arguments};
  playthrough_ = std::make_unique<Playthrough>(RunOptions{std::move(runtime), game.script}, opening,
                                               folders_.anywhere ? ReplayOptions{} : options_.replays);
  if (has_tools()) tools_->console().keep_history_in(folders_.data / replays_folder_name / "console.txt");
  title_ = playthrough_->run().runtime().host().requests.title;
  finished_ = playthrough_->error() != nullptr && playthrough_->error()->exit_status;
  tell_of_mistakes();
}

void Session::launch(const std::string& path) {
  const GameLocation game = GameLocation::find(options_.installation, path);
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) return open(game);
  edited_ = game.script;
  open(GameLocation::find(options_.installation, options_.installation.app("editor")));
}

void Session::tell_of_mistakes() {
  reloads_reviewed_ = playthrough_->reloads();
  if (folders_.anywhere || options_.installation.packed() || playthrough_->error() != nullptr) return;
  try {
    runtime()->evaluate(fmt::format("Wisp::Review.announce(on_screen: {})", options_.has_window));
  } catch (const vm::ScriptError& error) {
    options_.runtime.host.log.warn("the game was not looked over for mistakes: " + error.message);
  }
}

void Session::leave() {
  if (options_.game || in_launcher()) {
    finished_ = true;
  } else {
    open(launcher());
  }
}

void Session::tick(const InputRecord& given) {
  // The editor first asks about unsaved work, and then quits by itself.
  const bool decides = in_editor() && !failed();
  finished_ = finished_ || (given.quit_requested && !decides);
  options_.runtime.wall_time = given.wall_time;
  if (finished_) return;
  const InputRecord input = has_tools() ? tools_->filter(given, *playthrough_) : given;
  if (playthrough_->is_replaying() && input.has_press(Button::escape)) return leave();
  if (!failed()) {
    playthrough_->tick(input);
    return obey_game();
  }
  playthrough_->release_keys();
  if (input.has_press(Button::escape) || input.has_press(Button::pad_b)) return leave();
  if (input.has_press(Button::enter) || input.has_press(Button::pad_a)) open(GameLocation(playing_));
}

void Session::work(double now) {
  constexpr double seek_seconds = 0.05;
  // A frame late, so that the edit shows first.
  if (reloads_reviewed_ != playthrough_->reloads()) tell_of_mistakes();
  playthrough_->work(now, seek_seconds);
  if (playthrough_->wants_restart()) open(GameLocation(playing_));
}

void Session::obey_game() {
  if (playthrough_->goal()) return;
  if (const vm::ScriptError* error = playthrough_->error()) {
    finished_ = error->exit_status.has_value();
    return;
  }
  const Requests requests = runtime()->host().requests;
  title_ = requests.title;
  if (playthrough_->is_replaying()) {
    // In debug mode it stays, paused, to be looked at.
    finished_ = playthrough_->replay_is_over() && !(options_.tools && stage().debug);
  } else if (requests.launch) {
    launch(*requests.launch);
  } else if (requests.quit) {
    leave();
  }
}

void Session::draw(DrawTarget target, double blend) {
  if (!has_tools() || !tools_->is_visible(*playthrough_)) return draw_game(target, blend);
  options_.runtime.need_graphics();
  const auto* window = std::get_if<WindowTarget>(&target);
  const Viewport viewport =
      window != nullptr ? window->viewport
                        : Viewport::fit(canvas(), std::get<const RenderTarget*>(target)->size(), 1, pixel_perfect());
  tools_->draw(target, viewport, *playthrough_, [&](const RenderTarget* picture) { draw_game(picture, blend); });
}

void Session::draw_game(DrawTarget target, double blend) {
  if (playthrough_->error() == nullptr) playthrough_->draw(target, blend);
  if (!failed()) return;
  options_.runtime.need_graphics();
  if (std::exchange(error_shown_, playthrough_->error_number()) != playthrough_->error_number() || !error_screen_) {
    const bool reloads = options_.replays.reloads && !folders_.anywhere;
    const std::string keys =
        fmt::format("{}Enter: start again      Esc: {}", reloads ? "Save the mended file to go on      " : "",
                    options_.game || in_launcher() ? "quit" : "back to the launcher");
    error_screen_ = std::make_unique<ErrorScreen>(*playthrough_->error(), folders_, keys);
  }
  error_screen_->draw(target);
}

Image Session::screenshot() {
  options_.runtime.need_graphics();
  const RenderTarget target(canvas());
  draw_game(&target, 1);
  return target.read_pixels();
}

} // namespace wisp
