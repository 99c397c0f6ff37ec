// Reload, replay and rewind on every game and example that Wisp comes with, under a monkey's input.
#include "engine/platform/system.hpp"
#include "scripting/runtime/commands.hpp"
#include "tests/scripting/editing.hpp"

using namespace wisp;
namespace fs = std::filesystem;

namespace {

std::vector<fs::path> games_in(const char* shelf) {
  std::vector<fs::path> found;
  for (const fs::directory_entry& entry : fs::directory_iterator(fs::path(WISP_SOURCE_DIR) / shelf)) {
    if (fs::exists(entry.path() / "game.rb")) found.push_back(entry.path());
  }
  std::ranges::sort(found);
  return found;
}

/// It starts with Enter, to get through the menus, and never presses Escape.
InputRecord monkey(Random& random, int frame, Cell canvas) {
  constexpr std::array keys{Button::left, Button::right, Button::up, Button::down, Button::space, Button::mouse_left};
  InputRecord input{.mouse = to_vec2(canvas) * Vec2{0.5 + 0.001 * (frame % 100), 0.4}, .window_size = canvas};
  if (frame < 100) input.mouse = {-1, -1};
  if (frame < 100 && frame % 25 == 0) input.transitions = {{Button::enter}, {Button::enter, Stroke::release}};
  if (frame >= 100 && frame % 5 == 0) {
    input.transitions = {{keys.at(random.below(keys.size())), random.below(2) == 0 ? Stroke::press : Stroke::release}};
  }
  return input;
}

struct Touring : Editing {
  void tour(const fs::path& game, int frames) {
    INFO(game.string());
    session.reset();
    errors.clear();
    const ScratchFolder copy;
    const ScratchFolder saves_folder;
    fs::copy(game, copy.path(), fs::copy_options::recursive);
    SessionOptions options = options_for(copy.path(), {.record = data.path() / "tour.replay"});
    options.data_folder = saves_folder.path();
    options.runtime.need_graphics = std::ref(graphics);
    session.emplace(options);
    Random random(1);
    const auto play = [&](int from, int to) {
      for (int frame = from; frame < to && !session->finished() && !session->failed(); ++frame) {
        session->tick(monkey(random, frame, session->canvas()));
        if (frame % 10 == 0 && !session->failed()) session->runtime()->run_draw_handlers();
      }
    };
    play(0, frames);
    if (session->finished()) return session.reset();

    // A game may close a question on a reload, since the block that waits for the answer is gone.
    const std::string kept = "Wisp.director.stages.map { |stage| stage.scene.name } - [:confirm_dialog]";
    const std::string before = value(kept);
    write_atomically(copy.path() / "game.rb", read_file(copy.path() / "game.rb") + "\n# edited\n");
    const double began = cpu_seconds();
    settle();
    const double reloaded = cpu_seconds();
    hash();
    if (std::getenv("WISP_TIMES") != nullptr) {
      fmt::print("{}: reload {:.3f} s, hash {:.5f} s {}\n{}", game.filename().string(), reloaded - began,
                 cpu_seconds() - reloaded, before, errors);
    }
    CHECK_THAT(errors, mentions("reloaded game.rb"));
    CHECK(value(kept) == before);
    play(frames, frames + 60);
    INFO(errors);
    CHECK_FALSE(session->failed());

    options.replays = {.replay = options.replays.record};
    session.reset();
    errors.clear();
    session.emplace(options);
    while (!session->finished() && !session->failed()) step();
    CHECK_THAT(errors, mentions("state hashes match"));
    session.reset();
  }

  LazyGraphics graphics;
};

} // namespace

TEST_CASE_METHOD(Touring, "every example goes on after a reload, and its replay matches") {
  tour(GENERATE(from_range(games_in("docs/examples"))), 130);
}

TEST_CASE_METHOD(Touring, "every game goes on after a reload, and its replay matches") {
  tour(GENERATE(from_range(games_in("games"))), 300);
}
