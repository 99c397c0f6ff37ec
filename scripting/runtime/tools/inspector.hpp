// The panel that shows the values of what was clicked. It changes them through the console, so a replay has the
// changes.
#pragma once

#include "scripting/runtime/tools/console.hpp"

namespace wisp {

class Inspector {
public:
  static constexpr double width = 320;

  /// Reads the console's target again.
  void refresh(Playthrough& game, const Console& console);
  void show(Vec2 canvas_point, Playthrough& game, Console& console);

  /// These return whether the pointer was over the panel.
  bool click(Vec2 point, Console& console);
  bool scroll(Vec2 point, double rows);

  /// `room` is all that it may cover, and `canvas` maps the game's canvas to the sheet.
  void draw(Sheet& sheet, const Rect& room, const Affine& canvas, Vec2 pointer);

  const std::string& title() const { return title_; }

private:
  struct Row {
    std::string name;
    std::string look;
    std::string code; ///< sets it to what it is, or else only reads it
    std::string step; ///< for a number
  };

  static void draw_row(Sheet& sheet, const Row& row, const Rect& area, bool hovered);
  Rect area_of_row(std::size_t shown) const;
  Rect close_button() const;

  bool shown_ = false;
  std::string title_;
  std::string origin_;
  std::optional<Rect> box_;
  std::vector<Row> rows_;
  double scrolled_ = 0;
  Rect area_;
  std::size_t rows_shown_ = 0;
};

} // namespace wisp
