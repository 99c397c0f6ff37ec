// The console, the inspector and the timeline. They are drawn over the game at the window's own resolution, and keep
// from it the input that is meant for them. They hold no Ruby, so they outlast its errors and its rewinds.
#pragma once

#include <bitset>

#include "scripting/runtime/tools/inspector.hpp"
#include "scripting/runtime/tools/timeline.hpp"

namespace wisp {

class Tools {
public:
  Tools(const std::filesystem::path& shared_assets, const Log& log);

  /// A log that also writes to the console.
  Log listening(const Log& log);
  Console& console() { return console_; }
  bool console_is_open() const { return open_; }

  /// Takes what is meant for the tools, and returns the rest.
  InputRecord filter(const InputRecord& input, Playthrough& game);

  /// Whether there is anything to draw. If so, call `draw` in place of drawing the game.
  bool is_visible(Playthrough& game) const;
  /// `draw_game` must fit the canvas into its target as `viewport` says.
  void draw(DrawTarget target, const Viewport& viewport, Playthrough& game,
            const std::function<void(const RenderTarget*)>& draw_game);

private:
  bool take_key(const Transition& key, std::string_view& text, Playthrough& game);
  bool take_click(const Transition& click, Vec2 canvas_point, Playthrough& game);
  bool take_wheel(double notches, Playthrough& game);
  void set_open(bool open, Playthrough& game);
  bool has_timeline(Playthrough& game) const;
  bool is_down(Button left, Button right) const { return down_[index_of(left)] || down_[index_of(right)]; }
  void lay_out(Vec2 size, Playthrough& game);
  void draw_progress(Vec2 size, const Playthrough& game);
  void draw_news(Vec2 size);

  std::filesystem::path shaders_;
  Pictures pictures_;
  Fonts fonts_;
  Sheet sheet_{fonts_};
  std::unique_ptr<Renderer> renderer_;
  std::optional<RenderTarget> game_picture_; ///< stays as it was during a rewind

  Console console_;
  Inspector inspector_;
  Timeline timeline_;
  bool open_ = false;
  Rect console_area_;

  Affine canvas_to_sheet_;
  Vec2 pointer_{-1, -1};
  Vec2 games_mouse_;
  std::bitset<button_count> down_;
  std::string readout_;
  std::string news_;
  int news_ticks_ = 0;
  int seek_ticks_ = 0;
};

} // namespace wisp
