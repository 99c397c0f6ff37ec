#include <glad/gl.h>

#include <algorithm>
#include <array>
#include <utility>

#include "scripting/runtime/session.hpp"
#include "tests/scripting/playing.hpp"
#include "tests/support/heap.hpp"

using namespace wisp;

namespace {

/// Holds something of every kind: Ruby's memory, a picture, a sound, bodies, a shader and an open database.
constexpr std::string_view greedy_game = R"ruby(
  raise "an earlier game has left something behind" if $hoard || Object.const_defined?(:Shelf)
  $hoard = Array.new(20) { "x" * 1_000_000 }
  scene :main do
    store[:runs] = store.fetch(:runs, 0) + 1
    Database.open(:notes).query("CREATE TABLE IF NOT EXISTS notes (text)")
    music Sound.synth(duration: 10)
    image Image.new(1500, 1500, :red)
    text "Hello"
    world :side do
      200.times { |index| spawn(at: [index * 5, 0]) { body :dynamic, circle: 2 } }
      effect :fog
    end
    on(:press, :cancel) { quit }
  end
)ruby";

struct Holdings {
  std::ptrdiff_t bytes = 0;
  std::ptrdiff_t open_files = 0;
  int graphics_objects = 0;

  static Holdings now() {
    constexpr GLuint highest_name = 2000;
    Holdings held{static_cast<std::ptrdiff_t>(heap_bytes()),
                  std::distance(std::filesystem::directory_iterator("/proc/self/fd"), {})};
    for (GLuint name = 1; name < highest_name; ++name) {
      held.graphics_objects +=
          glIsTexture(name) + glIsBuffer(name) + glIsFramebuffer(name) + glIsProgram(name) + glIsVertexArray(name);
    }
    return held;
  }
};

} // namespace

TEST_CASE("leaving a game frees its interpreter, its files and its graphics") {
  constexpr std::ptrdiff_t megabyte = 1 << 20;
  const OffscreenContext context;
  const ScratchFolder folder;
  const auto game = folder.write("greedy/game.rb", greedy_game).parent_path();
  SessionOptions options{.installation = {WISP_SOURCE_DIR}, .data_folder = folder.path() / "data"};
  options.runtime.host.audio = AudioOutput::silent;
  options.runtime.need_graphics = [] {};
  Session session(options);

  Holdings in_game;
  const auto visit = [&] {
    session.runtime()->evaluate("Wisp::Native.launch(\"" + game.string() + "\")");
    session.tick({});
    REQUIRE((session.playing() == "greedy" && !session.failed()));
    session.screenshot();
    in_game = Holdings::now();
    session.tick({.transitions = {{Button::escape, Stroke::press}}});
    REQUIRE(session.playing() == "launcher");
    session.screenshot();
    return Holdings::now();
  };

  const Holdings first = visit();
  CHECK(in_game.bytes - first.bytes > 20 * megabyte);
  // A leak grows at every visit. Mesa now and then keeps the last pictures that it drew, which is a single step.
  Holdings last = first;
  std::array<std::ptrdiff_t, 9> growth{};
  for (std::ptrdiff_t& bytes : growth) {
    const Holdings before = std::exchange(last, visit());
    bytes = last.bytes - before.bytes;
  }
  std::ranges::sort(growth);
  CAPTURE(growth);
  CHECK(growth.at(growth.size() / 2) < megabyte / 8);
  CHECK(last.open_files == first.open_files);
  CHECK(last.graphics_objects == first.graphics_objects);
}

TEST_CASE("fifty trips between the launcher and the games leak nothing", "[.trips]") {
  constexpr std::ptrdiff_t megabyte = 1 << 20;
  const OffscreenContext context;
  const ScratchFolder folder;
  SessionOptions options{.installation = {WISP_SOURCE_DIR}, .data_folder = folder.path()};
  options.runtime.host.audio = AudioOutput::silent;
  options.runtime.need_graphics = [] {};
  Session session(options);

  const auto tour = [&] {
    for (const std::string game : {"bastion", "bluming_suns", "mist", "pixelrealms", "tower_of_light"}) {
      session.runtime()->evaluate("Wisp::Native.launch(\"" + (options.installation.games() / game).string() + "\")");
      for (int frame = 0; frame < 30; ++frame) session.tick({});
      REQUIRE((session.playing() == game && !session.failed()));
      session.screenshot();
      session.runtime()->evaluate("quit");
      session.tick({});
      REQUIRE(session.playing() == "launcher");
      session.screenshot();
    }
    return Holdings::now();
  };

  tour(); // the graphics driver keeps each shader that it compiles
  const Holdings early = tour();
  Holdings last;
  for (int tours = 2; tours < 10; ++tours) last = tour();
  fmt::print("{} kB after 10 trips, and {} kB after 50\n", early.bytes >> 10, last.bytes >> 10);
  CHECK(last.bytes - early.bytes < 2 * megabyte);
  CHECK(last.open_files == early.open_files);
  CHECK(last.graphics_objects == early.graphics_objects);
}
