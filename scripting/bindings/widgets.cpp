// What scripting/lib/widgets and the settings scene need beyond plain components.
#include "scripting/bindings/figures.hpp"
#include "scripting/bindings/handles.hpp"

namespace wisp::vm {

void bind_widgets(Interpreter& ruby) {
  Module library = native(ruby);
  library.function("measure", "", {arg("text"), arg("font"), arg("size").range(min_text_size, max_text_size)},
                   [](Host& host, const Words& words, FontId font, double size) {
                     return host.fonts.layout(words.text, {.font = font, .size = size}).size;
                   });
  library.function("add_likeness", "", {arg("holder"), arg("original")},
                   [](NodeRef& holder, NodeRef& original) { add_likeness(*holder.node, *original.node); });
  library.function("to_local", "", {arg("component"), arg("point")},
                   [](NodeRef& self, Vec2 point) { return self.node->to_canvas().undo(point); });
  library.function("laid_out_size", "", {arg("component")}, [](NodeRef& self) { return self.node->box.size(); });
  library.function("button_label", "", {arg("button")},
                   [](Host& host, const Name& button) { return host.input.label(parse_button(button.text)); });
  library.function("window_size", "", {}, [](Host& host) { return to_vec2(host.input.record().window_size); });
  library.function("resize_canvas", "", {arg("size").range(1, Image::longest_side)},
                   [](Host& host, Cell size) { host.stage.canvas = size; });
  // A whole frame's input, in which nothing else happens.
  library.function("simulate_window", "", {arg("wheel"), arg("size")}, [](Host& host, Vec2 wheel, Cell size) {
    InputRecord record = host.input.record().carried_over();
    record.wheel = wheel;
    record.window_size = size;
    host.input.apply(record);
  });
}

} // namespace wisp::vm
