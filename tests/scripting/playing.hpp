// A game written into a scratch folder and loaded into a runtime.
#pragma once

#include "engine/platform/offscreen_context.hpp"
#include "scripting/runtime/runtime.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

struct Playing {
  explicit Playing(std::string_view source, wisp::RuntimeOptions options = {}) {
    options.host.folders = {folder.path(), WISP_SOURCE_DIR "/assets", folder.path() / "data"};
    options.host.audio = wisp::AudioOutput::silent;
    options.host.log.output = [this](std::string_view text) { printed += text; };
    game.emplace(options);
    file = folder.write("game.rb", source);
  }

  wisp::Runtime& start() {
    game->load(file);
    game->start();
    return *game;
  }

  /// What goes wrong in loading the game, starting it and running a few frames.
  wisp::vm::ScriptError error() {
    try {
      start();
      for (int frame = 0; frame < 3; ++frame) game->tick({});
    } catch (const wisp::vm::ScriptError& caught) {
      return caught;
    }
    FAIL("the game raised nothing");
    return {};
  }

  ScratchFolder folder;
  std::filesystem::path file;
  std::string printed;
  std::optional<wisp::Runtime> game;
};
