#include "engine/platform/event_reader.hpp"

#include <utility>

#include "engine/platform/clipboard.hpp"
#include "engine/platform/system.hpp"

namespace wisp {
namespace {

bool is_named_key(int scancode) {
  return scancode >= 0 && scancode <= SDL_SCANCODE_RGUI && !name_of(static_cast<Button>(scancode)).empty();
}

/// SDL capitalises only ASCII, and keys are printed in capitals.
SDL_Keycode capital(SDL_Keycode letter) {
  constexpr SDL_Keycode case_gap = 0x20;
  const bool latin = letter >= SDL_Keycode{U'à'} && letter <= SDL_Keycode{U'þ'} && letter != SDL_Keycode{U'÷'};
  const bool cyrillic = letter >= SDL_Keycode{U'а'} && letter <= SDL_Keycode{U'я'};
  return latin || cyrillic ? letter - case_gap : letter;
}

/// Some keyboards type letters with Ctrl and Alt together.
bool is_paste(const SDL_Keysym& key) {
  return key.sym == SDLK_v && (key.mod & KMOD_CTRL) != 0 && (key.mod & KMOD_ALT) == 0;
}

} // namespace

EventReader::EventReader() { read_layout(); }

void EventReader::read(const Viewport& viewport, Cell window_size) {
  SDL_Event event;
  while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) read(event, viewport);
  if (pointer_) pending_.mouse = viewport.to_canvas(*pointer_);
  pending_.window_size = window_size;
}

InputRecord EventReader::take() {
  pending_.wall_time = wall_time();
  return std::exchange(pending_, pending_.carried_over());
}

void EventReader::read(const SDL_Event& event, const Viewport& viewport) {
  switch (event.type) {
    case SDL_QUIT: pending_.quit_requested = true; break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: read_key(event.key); break;
    case SDL_TEXTINPUT: pending_.text += event.text.text; break;
    case SDL_KEYMAPCHANGED: read_layout(); break;
    case SDL_MOUSEMOTION: pointer_ = to_vec2({event.motion.x, event.motion.y}); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: read_click(event.button, viewport); break;
    // The direction is left as the desktop gives it, so that "natural" scrolling stays natural.
    case SDL_MOUSEWHEEL: pending_.wheel += {event.wheel.preciseX, -event.wheel.preciseY}; break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_CLOSE) pending_.quit_requested = true;
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        pending_.focus_lost = true;
        gamepads_.release_all(pending_);
      }
      break;
    default: gamepads_.read(event, pending_);
  }
}

void EventReader::read_key(const SDL_KeyboardEvent& event) {
  if (!is_named_key(event.keysym.scancode)) return;
  Stroke stroke = Stroke::release;
  if (event.type == SDL_KEYDOWN) stroke = event.repeat != 0 ? Stroke::repeat : Stroke::press;
  pending_.transitions.push_back({static_cast<Button>(event.keysym.scancode), stroke});
  if (stroke != Stroke::release && is_paste(event.keysym)) pending_.text += clipboard_text();
}

void EventReader::read_click(const SDL_MouseButtonEvent& event, const Viewport& viewport) {
  if (event.button < SDL_BUTTON_LEFT || event.button > SDL_BUTTON_X2) return;
  const Vec2 point = to_vec2({event.x, event.y});
  pointer_ = point;
  pending_.transitions.push_back({static_cast<Button>(index_of(Button::mouse_left) + event.button - SDL_BUTTON_LEFT),
                                  event.type == SDL_MOUSEBUTTONDOWN ? Stroke::press : Stroke::release,
                                  viewport.to_canvas(point)});
}

void EventReader::read_layout() {
  pending_.labels.clear();
  for (int scancode = SDL_SCANCODE_A; scancode <= SDL_SCANCODE_NONUSBACKSLASH; ++scancode) {
    const SDL_Keycode symbol = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(scancode));
    const bool printable = symbol > SDLK_SPACE && symbol != SDLK_DELETE && (symbol & SDLK_SCANCODE_MASK) == 0;
    if (printable) pending_.labels.push_back({static_cast<Button>(scancode), SDL_GetKeyName(capital(symbol))});
  }
}

} // namespace wisp
