// What the debug overlay and the benchmarks ask of the engine.
#include "engine/platform/system.hpp"
#include "scripting/bindings/binding.hpp"
#include "scripting/bindings/host.hpp"

namespace wisp::vm {

void bind_debug(Interpreter& ruby) {
  Module library = native(ruby);
  library.function("set_debug", "", {arg("on")}, [](Host& host, bool on) {
    host.stage.debug = on;
    host.stage.costs.clear();
  });
  library.function("cpu_seconds", "", {}, [] { return cpu_seconds(); });
  // For each frame: the seconds of its update and of its drawing, and its draw calls.
  library.function("frame_costs", "", {}, [](Call& call, Host& host) {
    const mrb_value rows = mrb_ary_new(call.mrb);
    for (const FrameCost& cost : host.stage.costs) {
      mrb_ary_push(call.mrb, rows, list(call.mrb, cost.update_seconds, cost.draw_seconds, cost.draw_calls));
    }
    return rows;
  });
}

} // namespace wisp::vm
