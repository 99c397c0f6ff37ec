#include "engine/platform/offscreen_context.hpp"
#include "scripting/runtime/tools/tools.hpp"
#include "tests/scripting/editing.hpp"

using namespace wisp;

namespace {

struct Typing : Editing {
  Typing() {
    folder.write("game.rb", R"(
      game("Tiny") { canvas 320, 180, mode: :pixel_perfect }
      class Crate < Entity
        attr_reader :health
        def setup = (@health = 3; render :rect, size: 20)
        def smash = (@health = 0; self)
      end
      scene :main do
        @heard = []
        world { @crate = spawn :crate, at: [60, 40] }
        text :score, "Score", at: [100, 10]
        on(:press) { |event| @heard << event.key }
        on(:update) { @heard << input.text unless input.text.empty? }
      end
    )");
    SessionOptions options = options_for(folder.path());
    options.tools = true;
    session.emplace(options);
  }
  ~Typing() { session.reset(); }
  Typing(const Typing&) = delete;
  Typing& operator=(const Typing&) = delete;

  void press(std::string_view name, std::string text = "") {
    const Button button = parse_button(name);
    session->tick({.transitions = {{button}, {button, Stroke::release}}, .text = std::move(text)});
  }

  void type(std::string text) { session->tick({.text = std::move(text)}); }

  /// Returns the answer.
  std::string enter(const std::string& line) {
    type(line);
    printed.clear();
    press("enter");
    settle();
    return printed.substr(printed.find('\n') + 1);
  }

  /// In the points of a 1280x720 window.
  void click(Vec2 point) {
    draw();
    session->tick({.transitions = {{Button::mouse_left}, {Button::mouse_left, Stroke::release}}, .mouse = point / 4});
    draw();
  }

  Image draw() {
    const RenderTarget target({1280, 720});
    session->draw(&target);
    return target.read_pixels();
  }

  const LineEditor& editor() { return session->tools()->console().editor(); }

  OffscreenContext context;
};

} // namespace

TEST_CASE_METHOD(Typing, "the console runs Ruby in the scene, and its typing does not reach the game") {
  session->tick({.transitions = {{Button::d}}});
  press("backquote", "`");
  CHECK(enter("crate = world.first") == "=> #<crate 1 at [60, 40]>\n");
  CHECK(enter("[crate.health, _.x, input.down?(:right)]") == "=> [3, 60.0, false]\n");
  CHECK_THAT(enter("crate.helth"), mentions("Did you mean `health`?"));
  CHECK_THAT(enter("1 +"), mentions("syntax error"));
  CHECK(enter("/a/.match?('cat')") == "=> true\n");
  // Keys and text that come in one frame are put back in order.
  printed.clear();
  session->tick({.transitions = {{parse_button("1")}, {Button::enter}, {parse_button("2")}}, .text = "12"});
  CHECK((printed == "> 1\n=> 1\n" && editor().line() == "2"));
  press("escape");
  press("a", "a");
  CHECK(value("@heard") == R"([:d, :a, "a"])");
}

TEST_CASE_METHOD(Typing, "the console edits, remembers and completes, without running the game's code") {
  press("backquote", "`");
  enter("'żółw'.size");
  press("up");
  for (int count = 0; count < 7; ++count) press("left");
  press("backspace");
  CHECK(editor().line() == "'żów'.size");
  CHECK(enter("") == "=> 3\n");

  const auto completed = [&](const std::string& start, int tabs = 1) {
    session->tools()->console().set_line("");
    type(start);
    for (; tabs > 0; --tabs) press("tab");
    return editor().line();
  };
  CHECK(completed("@cr") == "@crate");
  CHECK(completed("@crate.sma") == "@crate.smash");
  CHECK(completed("world.first(:crate).hea") == "world.first(:crate).health");
  CHECK(completed("spawn :cr") == "spawn :crate");
  CHECK(completed("Wisp::FRAME_R") == "Wisp::FRAME_RATE");
  CHECK(completed("/re", 2) == "/rewind");
  CHECK(completed("@crate.smash.hea") == "@crate.smash.hea");
  CHECK(value("@crate.health") == "3");
}

TEST_CASE_METHOD(Typing, "the console pauses, steps and rewinds, and explains a wrong command") {
  press("backquote", "`");
  enter("/goto 100");
  enter("/step 5");
  step(10);
  CHECK(time().frame() == 105);
  enter("/rewind 100");
  CHECK(time().frame() == 5);
  CHECK_THAT(enter("/rewnd"), mentions("Did you mean /rewind?"));
  CHECK_THAT(enter("/speed fast"), mentions("a number from 0.01 to 8, not fast"));
  CHECK_THAT(enter("/save game.rb"), mentions("ends in .replay"));
  CHECK_THAT(enter("/save " + (data.path() / "bug.replay").string()), mentions("wrote 105 frames"));
  enter("/speed 0.5");
  enter("/resume");
  step(10);
  CHECK(time().frame() == 10);
}

TEST_CASE_METHOD(Typing, "a click inspects an object or a component, and the panel changes it") {
  press("backquote", "`");
  click({240, 160});
  CHECK(enter("self") == "=> #<crate 1 at [60, 40]>\n");
  click({1254, 76});  // the + beside x
  click({1100, 274}); // @health
  CHECK(editor().line() == "@health = 3");
  enter("0");
  CHECK(value("[@crate.x, @crate.health]") == "[61.0, 30]");
  click({420, 55});
  enter("self.text = 'Won'");
  CHECK(value("self[:score].text") == "\"Won\"");
}

TEST_CASE_METHOD(Typing, "the console is drawn at the window's resolution, over a game that stays as it was") {
  const Image before = draw();
  press("backquote", "`");
  const Image after = draw();
  const auto pixels = after.pixels();
  constexpr std::size_t top_half = 1280 * 360;
  CHECK(std::ranges::equal(before.pixels().first(top_half), pixels.first(top_half)));
  // The game's own pixels are four wide.
  int fine_edges = 0;
  for (std::size_t index = top_half; index < pixels.size(); index += 4)
    fine_edges += pixels[index] != pixels[index + 1] ? 1 : 0;
  CHECK(fine_edges > 500);
}
