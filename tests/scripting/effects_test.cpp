// Shaders, sight and debug mode, where a test needs more of the runtime than a script can reach.
#include "scripting/runtime/session.hpp"
#include "tests/scripting/playing.hpp"

using namespace wisp;

TEST_CASE("a shader that does not compile brings up the error screen, with its own file and line") {
  const OffscreenContext graphics;
  const ScratchFolder folder;
  folder.write("water.frag", "vec4 effect(vec2 uv) {\n  return vec4(depth);\n}\n");
  const auto script = folder.write("game.rb", R"(scene(:main) { root.effect "water.frag" })");
  std::string errors;
  SessionOptions options{.installation = {WISP_SOURCE_DIR},
                         .game = GameLocation{folder.path(), script, "pond"},
                         .data_folder = folder.path() / "data"};
  options.runtime.host.audio = AudioOutput::silent;
  options.runtime.host.log.errors = [&](std::string_view text) { errors += text; };
  options.runtime.need_graphics = [] {};
  Session session(options);
  session.screenshot();
  CHECK(session.failed());
  CHECK_THAT(errors, Catch::StartsWith("water.frag:2: ") && Catch::Contains("2 |   return vec4(depth);"));
}

TEST_CASE("without graphics, looking on the graphics card gives the CPU's answer") {
  Playing playing("scene(:main) { world(:topdown) { spawn(at: [10, 0]) { body :static, box: 4 } } }");
  CHECK(playing.start().evaluate("scene.world.who_sees([20, 0], [[0, 0], [0, 9]], gpu: true)") == "[[0, 9]]");
}

TEST_CASE("debug mode counts the draw calls of the last frame") {
  const OffscreenContext graphics;
  Playing playing("scene(:main) { rect size: 8 }", {.debug = true, .need_graphics = [] {}});
  Runtime& game = playing.start();
  const RenderTarget target({64, 36});
  game.tick({});
  game.draw(&target);
  REQUIRE(game.draw_calls() > 0);
  CHECK_THAT(game.evaluate("Wisp::DebugOverlay.summary"),
             Catch::Contains(", " + std::to_string(game.draw_calls()) + " draw calls"));
}
