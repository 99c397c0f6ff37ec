// Small steps that a save, a load or a reload takes for every object.
#include "scripting/bindings/handles.hpp"
#include "scripting/bindings/live.hpp"

namespace wisp::vm {
namespace {

/// In alphabetical order, without the engine's.
mrb_value own_variables(mrb_state* mrb, mrb_value object) {
  std::vector<std::pair<std::string, mrb_sym>> names;
  const auto collect = [](mrb_state* state, mrb_sym name, mrb_value /*value*/, void* into) {
    const std::string_view text = name_of_symbol(state, name);
    if (text.starts_with('@') && !text.starts_with("@wisp_")) {
      static_cast<decltype(names)*>(into)->emplace_back(text, name);
    }
    return 0;
  };
  mrb_iv_foreach(mrb, object, collect, &names);
  std::ranges::sort(names);
  const mrb_value symbols = mrb_ary_new_capa(mrb, std::ssize(names));
  for (const auto& each : names) mrb_ary_push(mrb, symbols, mrb_symbol_value(each.second));
  return symbols;
}

mrb_value sorted_by_id(mrb_state* mrb, std::vector<mrb_value> objects) {
  std::ranges::stable_sort(objects, {}, [](mrb_value object) {
    const auto* entity = unwrap<EntityRef>(object);
    return entity != nullptr ? entity->number : 0;
  });
  return mrb_ary_new_from_values(mrb, std::ssize(objects), objects.data());
}

void reclass_scene(mrb_state* mrb, mrb_value scene, mrb_value kind) {
  if (!mrb_object_p(scene) || !mrb_class_p(kind) ||
      MRB_INSTANCE_TT(mrb_class_ptr(kind)) != MRB_INSTANCE_TT(mrb_obj_class(mrb, scene))) {
    fail(Fault::type, "only a scene can be given a scene's class");
  }
  mrb_basic_ptr(scene)->c = mrb_class_ptr(kind);
  mrb_write_barrier(mrb, mrb_basic_ptr(scene));
}

} // namespace

void bind_restoring(Interpreter& ruby) {
  bind_encoding(ruby);
  bind_saved_text(ruby);
  bind_decoding(ruby);
  bind_fingerprints(ruby);
  Module library = native(ruby);
  library.function("own_variables", "", {arg("object")},
                   [](Call& call, mrb_value object) { return own_variables(call.mrb, object); });
  library.function("by_id", "", {arg("objects")},
                   [](Call& call, const std::vector<mrb_value>& objects) { return sorted_by_id(call.mrb, objects); });
  library.function("set_pose", "",
                   {arg("object"), arg("position"), arg("rotation"), arg("scale"), arg("z"), arg("alpha"), arg("seen")},
                   [](Present self, Vec2 position, double rotation, Vec2 scale, double z, double alpha, bool visible) {
                     self.world.set_position(self.id, position);
                     self.world.set_pose(self.id, {rotation, scale, z, std::clamp(alpha, 0.0, 1.0), visible});
                   });
  // A reload keeps the scene that old blocks know as `self`, and gives it its new class.
  library.function("reclass_scene", "", {arg("scene"), arg("kind")},
                   [](Call& call, mrb_value scene, mrb_value kind) { reclass_scene(call.mrb, scene, kind); });
  library.function("global", "", {arg("name")},
                   [](Call& call, mrb_value name) { return mrb_gv_get(call.mrb, mrb_obj_to_sym(call.mrb, name)); });
  library.function("set_global", "", {arg("name"), arg("value")}, [](Call& call, mrb_value name, mrb_value value) {
    mrb_gv_set(call.mrb, mrb_obj_to_sym(call.mrb, name), value);
  });
}

} // namespace wisp::vm
