#include "scripting/runtime/session.hpp"

#include <set>
#include <sstream>

#include "tests/scripting/playing.hpp"

using namespace wisp;

namespace {

struct Sitting {
  ScratchFolder data;
  std::string errors;
  std::optional<Session> session;

  void open(std::optional<GameLocation> game = {}) {
    SessionOptions options{.installation = {WISP_SOURCE_DIR}, .game = std::move(game), .data_folder = data.path()};
    options.runtime.host.audio = AudioOutput::silent;
    options.runtime.host.log.errors = [this](std::string_view text) { errors += text; };
    options.runtime.need_graphics = [] {};
    session.emplace(options);
  }

  void tap(Button button) { session->tick({.transitions = {{button, Stroke::press}, {button, Stroke::release}}}); }
};

/// Turns the keys that a bot wants held into presses and releases.
class Fingers {
public:
  InputRecord hold(const std::string& names) {
    std::set<Button> wanted;
    std::istringstream words(names);
    for (std::string name; words >> name;) wanted.insert(parse_button(name));
    InputRecord input{.mouse = {-1, -1}};
    for (const Button button : held_) {
      if (!wanted.contains(button)) input.transitions.push_back({button, Stroke::release});
    }
    for (const Button button : wanted) {
      if (!held_.contains(button)) input.transitions.push_back({button, Stroke::press});
    }
    held_ = wanted;
    return input;
  }

private:
  std::set<Button> held_;
};

} // namespace

TEST_CASE_METHOD(Sitting, "from the launcher, Mist is played to its exit through input, and the launcher comes back") {
  open();
  REQUIRE(session->playing() == "launcher");
  session->runtime()->evaluate(
      R"(scene.root.descendants.grep(Wisp::Text).find { _1.text == "Mist" }.parent.parent.focus)");
  tap(Button::enter);
  REQUIRE(session->playing() == "mist");

  session->runtime()->evaluate(R"(require "tests/bot"; $bot = Bot.new)");
  Fingers fingers;
  std::string outcome;
  for (int frame = 0; frame < 60 * 60 * 15 && session->playing() == "mist" && !session->failed(); ++frame) {
    if (outcome.empty()) outcome = session->runtime()->evaluate("scene.run.outcome if scene.name == :ending");
    session->tick(fingers.hold(session->runtime()->evaluate(R"($bot.wanted_keys.join(" "))")));
  }
  CHECK(errors.empty());
  CHECK(outcome == "escaped");
  REQUIRE(session->playing() == "launcher");
  tap(Button::escape);
  CHECK(session->finished());
}

TEST_CASE_METHOD(Sitting, "an error is shown on screen and printed, and the game can be started again") {
  const OffscreenContext context;
  const ScratchFolder folder;
  const auto script = folder.write("game.rb", "scene :main do\n  on(:press, :space) { nil.jump }\nend\n");
  open(GameLocation{folder.path(), script, "broken"});
  tap(Button::space);
  REQUIRE(session->failed());
  CHECK_THAT(errors, mentions("game.rb:2: undefined method `jump` for nil"));
  {
    const Image screen = session->screenshot();
    const Color marked_line{84, 34, 48};
    CHECK(std::ranges::count(screen.pixels(), marked_line) > 20'000);
  }
  tap(Button::enter);
  CHECK_FALSE(session->failed());
  tap(Button::space);
  tap(Button::escape);
  CHECK(session->finished());
  session.reset();
}
