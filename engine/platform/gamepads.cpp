#include "engine/platform/gamepads.hpp"

#include <algorithm>

namespace wisp {
namespace {

// Apart, so that a stick trembling at half way does not press again and again.
constexpr double press_travel = 0.5;
constexpr double release_travel = 0.35;

static_assert(index_of(Button::pad_a) + SDL_CONTROLLER_BUTTON_DPAD_RIGHT == index_of(Button::pad_right));

void move_axis(PadAxes& axes, const SDL_ControllerAxisEvent& event) {
  const double travel = std::max(-1.0, event.value / double{SDL_JOYSTICK_AXIS_MAX});
  switch (event.axis) {
    case SDL_CONTROLLER_AXIS_LEFTX: axes.left_stick.x = travel; break;
    case SDL_CONTROLLER_AXIS_LEFTY: axes.left_stick.y = travel; break;
    case SDL_CONTROLLER_AXIS_RIGHTX: axes.right_stick.x = travel; break;
    case SDL_CONTROLLER_AXIS_RIGHTY: axes.right_stick.y = travel; break;
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT: axes.left_trigger = travel; break;
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: axes.right_trigger = travel; break;
    default: break;
  }
}

Vec2 further(Vec2 a, Vec2 b) { return dot(b, b) > dot(a, a) ? b : a; }

} // namespace

Gamepads::~Gamepads() {
  for (const Pad& pad : pads_) SDL_GameControllerClose(pad.controller);
  if (running_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::start() {
  if (tried_) return;
  tried_ = true;
  // Buttons go by place, as keys do: :pad_a is the lowest on a Nintendo pad too.
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
  running_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

void Gamepads::read(const SDL_Event& event, InputRecord& record) {
  switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED: open(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED: close(event.cdevice.which); break;
    case SDL_CONTROLLERAXISMOTION:
      if (Pad* pad = find(event.caxis.which)) move_axis(pad->axes, event.caxis);
      break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      if (event.cbutton.button > SDL_CONTROLLER_BUTTON_DPAD_RIGHT) return;
      if (Pad* pad = find(event.cbutton.which)) {
        pad->held[index_of(Button::pad_a) + event.cbutton.button] = event.type == SDL_CONTROLLERBUTTONDOWN;
      }
      break;
    default: return;
  }
  report(record);
}

void Gamepads::release_all(InputRecord& record) {
  for (Pad& pad : pads_) pad = {pad.controller, pad.id};
  report(record);
}

void Gamepads::open(int device_index) {
  const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
  if (find(id) != nullptr) return;
  if (SDL_GameController* controller = SDL_GameControllerOpen(device_index)) pads_.push_back({controller, id});
}

void Gamepads::close(SDL_JoystickID id) {
  if (const Pad* pad = find(id)) SDL_GameControllerClose(pad->controller);
  std::erase_if(pads_, [id](const Pad& pad) { return pad.id == id; });
}

Gamepads::Pad* Gamepads::find(SDL_JoystickID id) {
  const auto found = std::ranges::find(pads_, id, &Pad::id);
  return found == pads_.end() ? nullptr : &*found;
}

void Gamepads::report(InputRecord& record) {
  Held held;
  PadAxes axes;
  for (const Pad& pad : pads_) {
    held |= pad.held;
    axes = {further(axes.left_stick, pad.axes.left_stick), further(axes.right_stick, pad.axes.right_stick),
            std::max(axes.left_trigger, pad.axes.left_trigger), std::max(axes.right_trigger, pad.axes.right_trigger)};
  }
  for (std::size_t index = index_of(Button::pad_a); index < button_count; ++index) {
    const auto button = static_cast<Button>(index);
    if (is_analog(button)) held[index] = axes.travel(button) >= (reported_[index] ? release_travel : press_travel);
    if (held[index] == reported_[index]) continue;
    record.transitions.push_back({button, held[index] ? Stroke::press : Stroke::release});
  }
  reported_ = held;
  record.axes = axes;
}

} // namespace wisp
