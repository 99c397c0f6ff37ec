// The bar along the bottom of the window that pauses, steps, slows and rewinds the game.
#pragma once

#include "scripting/runtime/replay/playthrough.hpp"
#include "scripting/runtime/tools/sheet.hpp"

namespace wisp {

class Timeline {
public:
  static constexpr double height = 36;
  /// While the game is being played it is only a line, until the pointer comes near.
  static constexpr double slim_height = 4;

  /// F6 to F9. Returns whether the key is one of them.
  static bool press(std::string_view key, bool shift, bool ctrl, Playthrough& game);

  /// Returns whether the pointer was over the bar.
  bool grab(Vec2 point, Playthrough& game);
  void let_go(Vec2 point, Playthrough& game);
  bool scroll(Vec2 point, double notches, Playthrough& game);
  bool is_held() const { return held_; }

  void draw(Sheet& sheet, const Rect& area, Vec2 pointer, const Playthrough& game);
  void draw_slim(Sheet& sheet, const Rect& area);

private:
  Rect button(std::size_t index) const;
  Rect track() const;
  long frame_at(double x, const Playthrough& game) const;
  void draw_buttons(Sheet& sheet, Vec2 pointer, const Playthrough& game) const;
  void draw_track(Sheet& sheet, Vec2 pointer, const Playthrough& game) const;

  Rect area_;
  bool held_ = false;
};

} // namespace wisp
