#include "scripting/runtime/replay/test_replay.hpp"

#include "engine/core/error.hpp"
#include "scripting/runtime/runtime.hpp"

namespace wisp {
namespace {

/// A run may have had an error that a reload mended. So one counts only if a frame, or the end, comes next.
class Tolerance {
public:
  void attempt(const std::function<void()>& body) {
    try {
      body();
    } catch (const vm::ScriptError& error) {
      error_ = error.headline();
    }
  }

  void forgive() { error_.reset(); }
  bool has_error() const { return error_.has_value(); }

  void insist(long frame) const {
    if (error_) fail(Fault::state, "the game failed at frame {} of the replay: {}", frame, *error_);
  }

private:
  std::optional<std::string> error_;
};

} // namespace

long replay_in_test(Runtime& game, Playback& playback, const TestReplay& how) {
  RecordingReader& reader = playback.reader();
  GameFiles& files = game.host().files;
  Tolerance errors;
  long frame = 0;
  errors.attempt([&] { game.restart(playback.opening(), playback.data_folder(), playback.substitutes(files)); });
  errors.insist(frame);
  while (reader.peek() != nullptr && !(frame == how.frames && std::holds_alternative<InputRecord>(*reader.peek()))) {
    const Happening next = reader.take();
    if (const auto* input = std::get_if<InputRecord>(&next)) {
      errors.insist(frame++);
      errors.attempt([&] { game.tick(*input); });
    } else if (const auto* typed = std::get_if<ConsoleCommand>(&next)) {
      game.command(typed->code, typed->target);
    } else if (std::holds_alternative<FilesEdited>(next)) {
      errors.forgive();
      errors.attempt([&] { game.reload(playback.substitutes(files)); });
    } else if (const auto* crash = std::get_if<Crash>(&next); crash != nullptr && crash->while_drawing) {
      errors.attempt([&] { game.run_draw_handlers(); });
    } else if (const auto* expected = std::get_if<StateCheck>(&next)) {
      if (how.checks && playback.can_check() && !errors.has_error() && expected->hash != game.state_hash()) {
        fail(Fault::state, "{}. To play it all the same, give replay check: false",
             playback.difference(frame, files, game.engine_version()));
      }
    }
  }
  errors.insist(frame);
  return frame;
}

} // namespace wisp
