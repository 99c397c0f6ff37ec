// Private to this folder: every gamepad that is plugged in, read as one.
#pragma once

#include <SDL.h>

#include <bitset>
#include <vector>

#include "engine/input/input_record.hpp"

namespace wisp {

class Gamepads {
public:
  Gamepads() = default;
  ~Gamepads();
  Gamepads(const Gamepads&) = delete;
  Gamepads& operator=(const Gamepads&) = delete;

  /// Does nothing the second time. If it fails, the game goes on without gamepads.
  void start();

  /// Ignores events that are not a gamepad's.
  void read(const SDL_Event& event, InputRecord& record);
  void release_all(InputRecord& record);

private:
  using Held = std::bitset<button_count>;

  struct Pad {
    SDL_GameController* controller = nullptr;
    SDL_JoystickID id = 0;
    Held held;
    PadAxes axes;
  };

  void open(int device_index);
  void close(SDL_JoystickID id);
  Pad* find(SDL_JoystickID id);
  /// Records how the pads, taken together, differ from what was last recorded.
  void report(InputRecord& record);

  std::vector<Pad> pads_;
  Held reported_;
  bool tried_ = false;
  bool running_ = false;
};

} // namespace wisp
