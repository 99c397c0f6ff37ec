#include "tests/scripting/playing.hpp"

using namespace wisp;

namespace {

constexpr std::string_view busy_game = R"(
  game("Busy") { canvas 64, 48 }
  prefab :ball do
    render :circle, radius: 3
    body :dynamic, circle: 3, bounce: 0.8
    light radius: 20, shadows: true, flicker: 0.5
    on(:draw) { |canvas| canvas.line [0, 0], [rand(9), rand(9)] }
    on(:collide) { world.burst(self) && camera.shake }
  end
  scene :main do
    world :side, gravity: 300 do
      spawn(at: [32, 50]) { body :static, box: [200, 8] }
      effect :fog
    end
    every(0.1) { camera.follow spawn(:ball, at: [rand(64), 0]), lag: 0.2 }
    on(:press, :confirm) { @pressed_at = Time.now.to_i }
    text -> { world.count }
  end
)";

std::string state_after_playing(std::uint64_t seed, bool draws) {
  const OffscreenContext context;
  Playing playing(busy_game, {.host = {.seed = seed}, .need_graphics = [] {}});
  Runtime& game = playing.start();
  const RenderTarget target({64, 48});
  for (int frame = 0; frame < 90; ++frame) {
    InputRecord input{.wall_time = 1000.0 + frame};
    if (frame == 40) input.transitions = {{Button::enter, Stroke::press}};
    game.tick(input);
    if (draws) game.draw(&target, 0.5);
  }
  CHECK(game.evaluate("scene.instance_variable_get(:@pressed_at)") == "1040");
  return game.evaluate("Wisp::Test.new.state_hash");
}

} // namespace

TEST_CASE("the same seed and input give the same game, with and without drawing") {
  const std::string unseen = state_after_playing(1, false);
  CHECK(state_after_playing(1, true) == unseen);
  CHECK(state_after_playing(2, false) != unseen);
}

TEST_CASE("two games run side by side, each with its own world and picture") {
  const OffscreenContext context;
  const auto source = [](const std::string& color) {
    return "$frames = 0\ngame(\"x\") { canvas 8, 8 }\nscene(:main) { rect size: 8, color: :" + color +
           "; on(:update) { $frames += 1 } }";
  };
  Playing first(source("red"), {.need_graphics = [] {}});
  Playing second(source("blue"), {.need_graphics = [] {}});
  first.start().tick({});
  second.start();
  first.game->tick({});
  CHECK(first.game->evaluate("$frames") == "2");
  CHECK(second.game->evaluate("$frames") == "0");
  CHECK(first.game->screenshot().at({4, 4}) == parse_color("red"));
  CHECK(second.game->screenshot().at({4, 4}) == parse_color("blue"));
  first.game.reset();
  CHECK(second.game->screenshot().at({4, 4}) == parse_color("blue"));
}

TEST_CASE("a game on a scratch store writes nothing") {
  Playing playing("scene(:main) { store[:a] = 1; Database.open(:b).query(\"CREATE TABLE t (x)\") }",
                  {.host = {.storage = Storage::scratch}});
  CHECK(playing.start().evaluate("store[:a]") == "1");
  CHECK_FALSE(std::filesystem::exists(playing.folder.path() / "data"));
}

TEST_CASE("a game cannot read outside its folders, or start another game") {
  const ScratchFolder elsewhere;
  const auto secret = elsewhere.write("secret.txt", "x");
  CHECK(Playing("File.read(\"" + secret.string() + "\")").error().kind == "Wisp::FileError");
  CHECK_THAT(Playing("Wisp::Native.launch(\"mist\")").error().message, mentions("only the launcher"));
}
