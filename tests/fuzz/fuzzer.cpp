// Lets libFuzzer drive one of the readers in readers.rb. fuzz.rb prepares a copy of a game for it, and names that in
// WISP_FUZZ_GAME. Each input is written there, to the file that WISP_FUZZ_FILE names.
#include <array>
#include <bit>
#include <cstdlib>
#include <fstream>

#include "engine/files/places.hpp"
#include "scripting/runtime/runtime.hpp"
#include "scripting/vm/interpreter.hpp"

namespace {

namespace fs = std::filesystem;

// libFuzzer also reads this section, so it learns which input reached new Ruby and not only new C++.
[[gnu::section("__libfuzzer_extra_counters")]] std::array<std::uint8_t, 1 << 16> ruby_counters; // NOLINT(*-global-*)

void count_instruction(mrb_state* /*mrb*/, const mrb_irep* /*code*/, const mrb_code* place, mrb_value* /*registers*/) {
  ruby_counters[std::bit_cast<std::uintptr_t>(place) % ruby_counters.size()] = 1;
}

fs::path from_environment(const char* name) {
  const char* const value = std::getenv(name);
  if (value == nullptr) wisp::fail(wisp::Fault::argument, "{} is not set. Use ./dev fuzz", name);
  return value;
}

class Subject {
public:
  Subject()
      : game_({.host = {.folders = {folder_, WISP_SOURCE_DIR "/assets", data_.path()},
                        .log = {.output = [](std::string_view) {}, .errors = [](std::string_view) {}},
                        .storage = wisp::Storage::scratch,
                        .audio = wisp::AudioOutput::silent}}) {
    game_.host().network.set_online(false);
    game_.evaluate("Wisp.begin_testing");
    game_.load(folder_ / "game.rb");
    game_.load(folder_ / "readers.rb");
    game_.evaluate("Wisp::Native.watchdog(0)"); // libFuzzer has its own
  }

  void take(std::string_view bytes) {
    std::ofstream(folder_ / file_, std::ios::binary) << bytes;
    game_.host().aseprite_clips.clear(); // they are kept by the file's name
    game_.interpreter().state()->code_fetch_hook = count_instruction;
    game_.ask("Fuzz", "try", {file_.string()});
  }

private:
  fs::path folder_ = from_environment("WISP_FUZZ_GAME");
  fs::path file_ = from_environment("WISP_FUZZ_FILE");
  wisp::TemporaryFolder data_;
  wisp::Runtime game_;
};

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  try {
    static Subject subject;
    subject.take({bytes, size});
  } catch (const wisp::vm::ScriptError& error) {
    fmt::print(stderr, "==fuzz== {}\n", error.headline());
    std::abort();
  }
  return 0;
}
