// What every file of bindings needs.
#pragma once

#include "scripting/vm/declare.hpp"

namespace wisp {
struct Host;
}

namespace wisp::vm {

inline Host& host_of(mrb_state* mrb) { return *static_cast<Host*>(Interpreter::of(mrb).host()); }

template <>
struct Handed<Host> {
  static Host& from(Call& call) { return host_of(call.mrb); }
};

/// Wisp::Native holds what only the Ruby library calls. It is no part of the API.
inline Module native(Interpreter& ruby) { return {ruby, "Wisp::Native", ""}; }

/// Defines every class and function that is written in C++.
void bind_all(Interpreter& ruby);

void bind_audio(Interpreter& ruby);
void bind_body(Interpreter& ruby);
void bind_bus(Interpreter& ruby);
void bind_camera(Interpreter& ruby);
void bind_canvas(Interpreter& ruby);
void bind_components(Interpreter& ruby);
void bind_database(Interpreter& ruby);
void bind_debug(Interpreter& ruby);
void bind_effect(Interpreter& ruby);
void bind_entity(Interpreter& ruby);
void bind_file(Interpreter& ruby);
void bind_fog_of_war(Interpreter& ruby);
void bind_grid(Interpreter& ruby);
void bind_image(Interpreter& ruby);
void bind_input(Interpreter& ruby);
void bind_joints(Interpreter& ruby);
void bind_json(Interpreter& ruby);
void bind_kernel(Interpreter& ruby);
void bind_light(Interpreter& ruby);
void bind_locale(Interpreter& ruby);
void bind_maze(Interpreter& ruby);
void bind_particles(Interpreter& ruby);
void bind_random(Interpreter& ruby);
void bind_reflection(Interpreter& ruby);
void bind_shape_queries(Interpreter& ruby);
void bind_stage(Interpreter& ruby);
void bind_tilemap(Interpreter& ruby);
void bind_vec2(Interpreter& ruby);
void bind_visuals(Interpreter& ruby);
void bind_widgets(Interpreter& ruby);
void bind_world(Interpreter& ruby);

} // namespace wisp::vm
