// The game's window, and the source of its input. One frame is:
//
//   window.poll(canvas, pixel_perfect);
//   while (a tick is due) tick(window.take_input());
//   draw into window.viewport(canvas, pixel_perfect).area;
//   window.swap();
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "engine/core/color.hpp"
#include "engine/input/input_record.hpp"
#include "engine/input/viewport.hpp"

namespace wisp {

struct WindowOptions {
  std::string title = "Wisp";
  Cell canvas{1280, 720};
  std::optional<Cell> size; ///< in the desktop's points; by default, one that suits the canvas
  bool resizable = true;
  bool high_density = true;
  bool fullscreen = false;
  bool vsync = true;
};

/// A large canvas keeps its size and a small one is multiplied, as far as the desktop has room.
Cell default_window_size(Cell canvas, Cell desktop);

/// Has a current OpenGL 3.3 core context, with glad loaded. SDL has one event queue, so open one window at a time.
class Window {
public:
  static constexpr int longest_side = 16384;

  /// Throws if there is no display or no OpenGL 3.3.
  explicit Window(const WindowOptions& options = {});
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  /// Adds what the player did since the last call to the pending record.
  void poll(Cell canvas, bool pixel_perfect);
  /// Hands the pending record over. Called again before a `poll`, it gives a record in which nothing happens.
  InputRecord take_input();

  /// Shows the frame. Gamepads are looked for after the first, as that is slow.
  void swap();

  Cell size() const;          ///< in the desktop's points
  Cell drawable_size() const; ///< in device pixels
  Viewport viewport(Cell canvas, bool pixel_perfect) const;
  bool minimized() const;
  bool fullscreen() const;
  /// False if the driver refused: the caller must then pace the frames itself.
  bool vsync() const;
  /// Frames a second; 60 if the display does not say.
  int refresh_rate() const;

  void set_title(const std::string& title);
  /// `pixels` go row by row from the top.
  void set_icon(std::span<const Color> pixels, Cell size);
  void set_size(Cell size);
  /// Takes the default size for another canvas.
  void fit_to(Cell canvas);
  void set_fullscreen(bool on);
  void toggle_fullscreen() { set_fullscreen(!fullscreen()); }
  void set_vsync(bool on);

private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

} // namespace wisp
