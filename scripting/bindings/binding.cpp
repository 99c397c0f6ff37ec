#include "scripting/bindings/binding.hpp"

#include "scripting/bindings/live.hpp"
#include "scripting/bindings/network.hpp"
#include "scripting/bindings/tools.hpp"

namespace wisp::vm {

void bind_syntax(Interpreter& ruby);

void bind_all(Interpreter& ruby) {
  // A class comes before those that inherit from it or take its properties.
  for (const auto bind :
       {bind_vec2,   bind_kernel,  bind_random,     bind_file,     bind_json,      bind_image,   bind_grid,
        bind_maze,   bind_input,   bind_audio,      bind_database, bind_bus,       bind_stage,   bind_canvas,
        bind_entity, bind_camera,  bind_components, bind_world,    bind_effect,    bind_tilemap, bind_light,
        bind_body,   bind_visuals, bind_locale,     bind_widgets,  bind_reflection}) {
    bind(ruby);
  }
  for (const auto bind : {bind_joints, bind_shape_queries, bind_particles, bind_fog_of_war, bind_debug}) bind(ruby);
  bind_network(ruby);
  bind_tools(ruby);
  bind_syntax(ruby);
  bind_restoring(ruby);
}

} // namespace wisp::vm
