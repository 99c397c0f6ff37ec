#include <algorithm>
#include <iterator>

#include "engine/core/error.hpp"
#include "engine/core/time.hpp"
#include "engine/platform/system.hpp"
#include "engine/platform/window.hpp"
#include "engine/render/gpu/software.hpp"
#include "scripting/runtime/commands.hpp"
#include "scripting/runtime/frame_stats.hpp"
#include "scripting/runtime/session.hpp"

namespace wisp {
namespace {

/// Says how many ticks each frame owes, so that the game keeps to the clock whatever the display's rate.
class Pacer {
public:
  int ticks_due() {
    // After a stall the game slows down, instead of rushing to catch up.
    constexpr double longest_frame = 6 * tick_seconds;
    const double now = now_seconds();
    owed_ += std::min(now - std::exchange(last_, now), longest_frame) / tick_seconds;
    const double whole = std::floor(owed_);
    owed_ -= whole;
    return static_cast<int>(whole);
  }

  double blend() const { return owed_; }

  /// For a driver that does not wait for the display.
  void rest(int frames_a_second) const { sleep_seconds(last_ + 1.0 / frames_a_second - now_seconds()); }

private:
  double last_ = now_seconds();
  double owed_ = 1;
};

/// One run, from the first frame to the exit status.
class Player {
public:
  Player(const CommandLine& line, SessionOptions options) : line_(line), stats_(line.warmup) {
    options.runtime.need_graphics = [this] {
      if (line_.headless) offscreen_();
      if (!line_.headless && !window_) open_window(ErrorScreen::canvas);
    };
    session_.emplace(std::move(options));
  }

  int play() {
    if (line_.headless) {
      play_headless();
    } else {
      play_in_window();
    }
    const bool stopped = line_.headless && session_->failed();
    if (!line_.screenshot.empty() && !stopped) session_->screenshot().save(line_.screenshot);
    if (line_.stats && !stopped) fmt::print("{}\n", stats_.summary(peak_rss_mb()));
    if (session_->failed() || session_->playthrough().replay_differed()) return 1;
    const auto* const ending = session_->playthrough().error();
    return ending == nullptr ? 0 : ending->exit_status.value_or(0);
  }

private:
  bool goes_on() const { return !session_->finished() && (!line_.frames || ticks_ < *line_.frames); }

  void tick(InputRecord input) {
    if (Runtime* game = session_->runtime(); game != nullptr && !session_->playthrough().paused())
      input.network = line_.headless ? hear_out_frame(game->host().network, input) : game->host().network.poll();
    session_->tick(input);
    ++ticks_;
  }

  /// A headless game that is on the network keeps to the clock, so that no peer can hurry its timers.
  std::vector<NetEvent> hear_out_frame(Network& network, InputRecord& input) {
    std::vector<NetEvent> events = network.poll();
    if (!network.in_use()) return events;
    frame_ends_ = std::max(frame_ends_ + tick_seconds, now_seconds());
    while (now_seconds() < frame_ends_)
      std::ranges::move(network.poll(frame_ends_ - now_seconds()), std::back_inserter(events));
    input.wall_time = wall_time();
    return events;
  }

  void count_frame(double began) {
    if (line_.stats && session_->runtime() != nullptr)
      stats_.add(now_seconds() - began, session_->runtime()->draw_calls());
  }

  void play_headless() {
    InputRecord input{.window_size = session_->canvas(), .wall_time = wall_time()};
    std::optional<RenderTarget> target;
    while (goes_on() && !session_->failed()) {
      const double began = now_seconds();
      input.wall_time += tick_seconds;
      tick(input);
      session_->work(began);
      if (!line_.stats) continue;
      offscreen_();
      if (!target || target->size() != session_->canvas()) target.emplace(session_->canvas());
      session_->draw(&*target);
      finish_drawing();
      count_frame(began);
    }
  }

  void open_window(Cell canvas) { window_.emplace(WindowOptions{.canvas = canvas, .vsync = !line_.unthrottled}); }

  void play_in_window() {
    if (!window_) open_window(session_->canvas());
    fitted_for_ = session_->playing();
    fitted_size_ = window_->size();
    Pacer pacer;
    while (goes_on()) {
      const double began = now_seconds();
      window_->poll(session_->canvas(), session_->pixel_perfect());
      for (int due = line_.unthrottled ? 1 : pacer.ticks_due(); due > 0 && goes_on(); --due) {
        const InputRecord input = window_->take_input();
        if (input.has_press(Button::f11)) window_->toggle_fullscreen();
        note_activity(input);
        tick(input);
      }
      session_->work(began);
      obey_requests();
      if (!window_->minimized()) {
        const Viewport viewport = window_->viewport(session_->canvas(), session_->pixel_perfect());
        session_->draw(WindowTarget{window_->drawable_size(), viewport}, line_.unthrottled ? 1 : pacer.blend());
        window_->swap();
      }
      count_frame(began);
      if (!line_.unthrottled) pacer.rest(most_frames_a_second());
    }
  }

  void note_activity(const InputRecord& input) {
    const bool moved = std::exchange(mouse_, input.mouse) != input.mouse;
    if (moved || !input.transitions.empty() || input.wheel != Vec2{}) last_activity_ = ticks_;
  }

  int most_frames_a_second() const {
    // Without a graphics card, the launcher's drifting lights would keep a core busy while nobody looks.
    constexpr long ticks_until_idle = 180;
    constexpr int idle_rate = 12;
    if (session_->in_launcher() && ticks_ - last_activity_ > ticks_until_idle && draws_in_software()) return idle_rate;
    // Some drivers claim to wait and do not, so even with vsync the rate has a ceiling.
    const bool waited = window_->vsync() && !window_->minimized();
    return window_->refresh_rate() * (waited ? 2 : 1);
  }

  /// A game that the launcher starts gets a window that suits it, unless the player has chosen a size.
  void fit_window() {
    const bool chosen = window_->fullscreen() || window_->size() != fitted_size_;
    if (std::exchange(fitted_for_, session_->playing()) == session_->playing() || chosen) return;
    window_->fit_to(session_->canvas());
    fitted_size_ = window_->size();
  }

  /// The game's own icon.png, or else Wisp's.
  void show_icon(const GameFiles& files) {
    constexpr int longest_side = 1024;
    if (std::exchange(icon_of_, files.folders().game) == files.folders().game) return;
    try {
      const Image icon = Image::load(files.find("icon.png"));
      if (std::max(icon.width(), icon.height()) > longest_side)
        fail(Fault::limit, "icon.png may be at most {} pixels a side, so the window goes without it", longest_side);
      window_->set_icon(icon.pixels(), {icon.width(), icon.height()});
    } catch (const Error& error) {
      Log().warn(error.what());
    }
  }

  void obey_requests() {
    fit_window();
    if (title_ != session_->title()) window_->set_title(title_ = session_->title());
    if (session_->runtime() == nullptr) return;
    show_icon(session_->runtime()->host().files);
    const std::optional<bool> fullscreen = std::exchange(session_->runtime()->host().requests.fullscreen, {});
    if (fullscreen) window_->set_fullscreen(*fullscreen);
  }

  const CommandLine& line_;
  LazyGraphics offscreen_;
  std::optional<Window> window_;
  std::optional<Session> session_; ///< holds textures, so it goes before the window
  FrameStats stats_;
  std::string title_;
  std::filesystem::path icon_of_;
  std::string fitted_for_;
  Cell fitted_size_;
  long ticks_ = 0;
  long last_activity_ = 0; ///< a tick
  Vec2 mouse_;
  double frame_ends_ = 0;
};

} // namespace

std::uint64_t CommandLine::chosen_seed() const {
  constexpr double microseconds = 1e6;
  return static_cast<std::uint64_t>(seed.value_or(static_cast<std::int64_t>(wall_time() * microseconds)));
}

int run_command(const CommandLine& line) {
  SessionOptions options{.installation = Installation::find(), .scene = line.scene, .data_folder = line.data_folder};
  if (!line.game.empty()) options.game = GameLocation::find(options.installation, line.game);
  if (options.game && !std::filesystem::exists(options.game->script)) {
    fail(Fault::file, "the folder {} has no game.rb", line.game);
  }
  options.runtime = {
      .host = {.seed = line.chosen_seed(), .audio = line.headless ? AudioOutput::silent : AudioOutput::device},
      .arguments = line.arguments,
      .debug = line.debug,
      .wall_time = wall_time()};
  options.has_window = !line.headless;
  if (!options.game && !(line.record.empty() && line.replay.empty())) {
    fail(Fault::argument, "--record and --replay need a game: wisp run GAME --record FILE");
  }
  if (!line.replay.empty() && (line.seed || !line.scene.empty() || !line.arguments.empty())) {
    fail(Fault::argument, "a replay has its own seed, scene and arguments, so --replay cannot be given others");
  }
  const bool for_author = line.debug || !options.installation.packed();
  const bool is_app = options.game && options.installation.is_app(options.game->folder);
  options.tools = for_author && !line.headless && !is_app;
  options.replays = {.record = line.record,
                     .replay = line.replay,
                     .keeps_last = !line.headless,
                     .reloads = options.tools || line.debug};
  return Player(line, std::move(options)).play();
}

} // namespace wisp
