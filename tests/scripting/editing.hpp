// A game in a scratch folder, played in a session while its files are edited.
#pragma once

#include "scripting/runtime/session.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

struct Editing {
  ScratchFolder folder;
  ScratchFolder data;
  std::string printed;
  std::string errors;
  double now = 0;
  std::optional<wisp::Session> session;

  wisp::SessionOptions options_for(const std::filesystem::path& game, wisp::ReplayOptions replays = {}) {
    replays.reloads = true;
    wisp::SessionOptions options{.installation = {WISP_SOURCE_DIR},
                                 .game = wisp::GameLocation{game, game / "game.rb", "edited"},
                                 .data_folder = data.path(),
                                 .replays = std::move(replays)};
    options.runtime.host.audio = wisp::AudioOutput::silent;
    options.runtime.host.log.output = [this](std::string_view text) { printed += text; };
    options.runtime.host.log.errors = [this](std::string_view text) { errors += text; };
    options.runtime.need_graphics = [] {};
    return options;
  }

  void open(std::string_view source, wisp::ReplayOptions replays = {}) {
    folder.write("game.rb", source);
    reopen(std::move(replays));
    INFO(errors);
    REQUIRE_FALSE(session->failed());
  }

  void reopen(wisp::ReplayOptions replays = {}) {
    session.reset();
    session.emplace(options_for(folder.path(), std::move(replays)));
  }

  /// Lets the watcher look twice, and any seek arrive.
  void settle(double seconds = 0.2) {
    for (int look = 0; look < 2; ++look) session->work(now += seconds / 2);
    while (time().goal()) session->work(now);
  }

  /// The file's time moves on, however coarse the system's clock is.
  void save(const std::string& name, std::string_view bytes) {
    const std::filesystem::path file = folder.write(name, bytes);
    std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) + std::chrono::seconds(++saves));
    settle();
  }

  void edit(std::string_view from, std::string_view to, const std::string& name = "game.rb") {
    std::string text = wisp::read_file(folder.path() / name);
    REQUIRE(text.find(from) != std::string::npos);
    save(name, text.replace(text.find(from), from.size(), to));
  }

  void step(int frames = 1) {
    for (; frames > 0; --frames) session->tick({});
  }

  void tap(wisp::Button button) {
    session->tick({.transitions = {{button, wisp::Stroke::press}, {button, wisp::Stroke::release}}});
  }

  /// With the scene as `self`, and without being recorded.
  std::string value(const std::string& code) {
    INFO(errors);
    REQUIRE_FALSE(session->failed());
    return session->runtime()->evaluate("scene.instance_exec { " + code + " }.inspect");
  }

  wisp::Playthrough& time() { return session->playthrough(); }
  std::uint32_t hash() { return time().run().runtime().state_hash(); }

  int saves = 0;
};
