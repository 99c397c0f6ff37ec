#include "engine/core/time.hpp"
#include "engine/platform/clipboard.hpp"
#include "scripting/bindings/binding.hpp"
#include "scripting/bindings/host.hpp"

namespace wisp::vm {

struct InputRef {};
WISP_WRAPS(InputRef, "Wisp::Input");

template <>
struct Receiver<InputRef, Input> {
  static const Input& from(Call& call) { return host_of(call.mrb).input; }
};

template <>
struct Choices<Stroke> {
  static constexpr std::string_view what = "stroke";
  static constexpr std::array<std::string_view, 3> names{"press", "repeat", "release"};
};

namespace {

std::vector<Name> names_of(const std::vector<std::string>& texts) {
  std::vector<Name> names;
  names.reserve(texts.size());
  for (const std::string& text : texts) names.push_back({text});
  return names;
}

void bind_queries(Class<InputRef>& input) {
  input.method("down?", "Whether it is held.", {arg("action")},
               [](const Input& self, const Name& action) { return self.down(action.text); });
  input.method("pressed?", "Whether it went down in this frame.", {arg("action")},
               [](const Input& self, const Name& action) { return self.pressed(action.text); });
  input.method("released?", "Whether it came up in this frame.", {arg("action")},
               [](const Input& self, const Name& action) { return self.released(action.text); });
  input.method("axis", "From -1 to 1. A stick gives the values between.", {arg("negative"), arg("positive")},
               [](const Input& self, const Name& low, const Name& high) { return self.axis(low.text, high.text); });
  input.method("direction", "Where :left, :right, :up and :down point, with a length of at most 1.", {},
               [](const Input& self) { return self.direction(); });
  input.method("mouse", "The pointer, in canvas pixels.", {}, [](const Input& self) { return self.mouse(); });
  input.method("mouse_moved?", "Whether it moved in this frame.", {},
               [](const Input& self) { return self.mouse_moved(); });
  input.method("wheel", "Notches scrolled in this frame.", {}, [](const Input& self) { return self.wheel(); });
  input.method("text", "What was typed in this frame.", {}, [](const Input& self) { return self.text(); });
  input.command("copy", "Puts text on the clipboard, for the player to paste elsewhere.", {arg("text")},
                [](const Input& /*self*/, const std::string& text) { copy_to_clipboard(text); });
  input.method("device", "What the player last used: :keyboard, :mouse or :pad.", {},
               [](const Input& self) { return Name{std::string(name_of(self.last_device()))}; });
  input.method("label", "What to show the player for an action, on the device in use.", {arg("action")},
               [](const Input& self, const Name& action) { return self.label(action.text); });
  input.method("actions", "Their names.", {}, [](const Input& self) { return names_of(self.actions()); });
  input.method("buttons", "The keys and buttons of an action.", {arg("action")},
               [](const Input& self, const Name& action) {
                 std::vector<Name> names;
                 for (const Button button : self.buttons(action.text)) names.push_back({std::string(name_of(button))});
                 return names;
               });
}

} // namespace

void bind_input(Interpreter& ruby) {
  Class<InputRef> input(ruby, "What `input` gives. The name of a key or button works wherever an action's does.");
  bind_queries(input);
  input.command(
      "bind", "Makes an action, or replaces its buttons.", {arg("action"), key("keys"), key("mouse"), key("pad")},
      [](Host& host, const Name& action, const Some<Name>& keys, const Some<Name>& mouse, const Some<Name>& pad) {
        std::vector<Button> buttons;
        const auto add = [&](Device device, const Some<Name>& names) {
          for (const Name& name : names)
            std::ranges::copy(parse_buttons(device, name.text), std::back_inserter(buttons));
        };
        add(Device::keyboard, keys);
        add(Device::mouse, mouse);
        add(Device::pad, pad);
        host.input.bind(action.text, buttons);
      });

  Module library = native(ruby);
  library.function("input_events", "", {}, [](Call& call, Host& host) {
    const mrb_value events = mrb_ary_new(call.mrb);
    for (const InputEvent& event : host.input.events()) {
      std::vector<std::string> names = event.actions;
      names.insert(names.end(), event.key_names.begin(), event.key_names.end());
      const Name button{std::string(name_of(event.button))};
      mrb_ary_push(call.mrb, events, list(call.mrb, event.stroke, button, names_of(names), event.mouse));
    }
    return events;
  });
  library.function("swallow", "", {arg("button")}, [](Host& host, const Name& name) {
    for (const Button button : find_buttons(name.text)) host.input.swallow(button);
  });
  library.function("held?", "", {arg("action")},
                   [](Host& host, const Name& action) { return host.input.held(action.text); });
  library.function("wall_time", "", {}, [](Host& host) { return host.input.record().wall_time; });
  library.function("simulate_input", "", {arg("buttons"), arg("strokes"), arg("mouse"), arg("text")},
                   [](Host& host, const std::vector<Name>& buttons, const std::vector<Stroke>& strokes, Vec2 mouse,
                      const std::string& text) {
                     InputRecord record = host.input.record().carried_over();
                     for (std::size_t index = 0; index < buttons.size(); ++index) {
                       record.transitions.push_back({host.input.first_button(buttons[index].text), strokes.at(index)});
                     }
                     record.mouse = mouse;
                     record.text = text;
                     record.wall_time += tick_seconds;
                     record.network = host.network.poll(tick_seconds);
                     host.input.apply(record);
                   });
}

} // namespace wisp::vm
