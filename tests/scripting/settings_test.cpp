#include "tests/scripting/playing.hpp"

using namespace wisp;

TEST_CASE("what the player chose in one run is in force as the next starts") {
  Playing playing(R"(
    game("Cave") { action :jump, keys: :space }
    scene(:main) { @seen = [t("wisp.back"), input.buttons(:jump)] }
  )");
  Runtime& first = playing.start();
  CHECK_FALSE(first.host().requests.fullscreen.has_value());
  first.evaluate("settings[:fullscreen] = true; locale.language = :es; settings.controls.rebind(:jump, [:z, :pad_x])");

  const RuntimeOptions options{.host = first.host().options};
  playing.game.emplace(options);
  Runtime& second = playing.start();
  CHECK(second.host().requests.fullscreen == std::optional(true));
  CHECK(second.evaluate("scene.instance_variable_get(:@seen).inspect") == R"(["Volver", [:z, :pad_x]])");
}
