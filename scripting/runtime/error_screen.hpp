// Shows an error in the game's place. It needs no Ruby, since that may be what has failed.
#pragma once

#include "scripting/runtime/runtime.hpp"

namespace wisp {

class ErrorScreen {
public:
  static constexpr Cell canvas{1280, 720};

  /// `keys` says what the player can do next.
  ErrorScreen(const vm::ScriptError& error, const Folders& folders, std::string_view keys);

  void draw(DrawTarget target);

private:
  double add_text(std::string_view text, Vec2 at, const TextStyle& style, Color color);
  double add_source(const vm::Place& place, const Folders& folders, double top);

  std::filesystem::path shaders_;
  Pictures pictures_;
  Fonts fonts_;
  Sketch sketch_;
  std::unique_ptr<Renderer> renderer_;
};

/// The error as it is printed: its headline, its line of source and its callers.
std::string report_of(const vm::ScriptError& error, const Folders& folders);

} // namespace wisp
