#include "scripting/bindings/handles.hpp"

namespace wisp::vm {

struct LampRef {
  WorldPointer world;
  LampId id;
};
WISP_WRAPS(LampRef, "Wisp::Light");

template <>
struct Receiver<LampRef, Lamp> {
  static Lamp& from(Call& call) {
    const LampRef& self = Receiver<LampRef, LampRef>::from(call);
    if (!self.world->lamps.holds(self.id)) fail(Fault::state, "this light has been removed, or its object destroyed");
    return self.world->lamps[self.id];
  }
};

template <>
struct Receiver<LampRef, Light> {
  static Light& from(Call& call) { return Receiver<LampRef, Lamp>::from(call).light; }
};

void bind_light(Interpreter& ruby) {
  constexpr double greatest_radius = 100'000;
  constexpr double greatest_intensity = 100;
  constexpr double greatest_softness = 100;
  Class<LampRef> light(ruby, "What `light` adds to an object. Each property is also a keyword of `light`.");
  light.field<&Light::radius>(arg("radius").range(0, greatest_radius), "How far it reaches. 100 at first.");
  light.field<&Light::color>(arg("color"), "White at first.");
  light.field<&Light::intensity>(arg("intensity").range(0, greatest_intensity), "Times its colour.");
  light.field<&Light::position>(arg("offset"), "From its object's centre.");
  light.field<&Light::shadows>(arg("shadows"),
                               "Whether solid tiles and bodies with a `shadow` block it. False at first.");
  light.field<&Light::softness>(arg("softness").range(0, greatest_softness),
                                "The radius of its flame, which blurs shadows.");
  light.field<&Light::cone>(arg("cone").range(0, 360), "The angle of its beam.");
  light.field<&Light::direction>(arg("direction"), "Where the beam points, from its object's rotation.");
  light.field<&Lamp::flicker>(arg("flicker").range(0, 1), "How much it wavers. `light_at` ignores this.");
  light.field<&Lamp::on>(arg("on"), "Whether it shines.");
  light.method("alive?", "False once it is removed.", {},
               [](LampRef& self) { return self.world->lamps.holds(self.id); });
  light.command("remove", "Takes it off its object.", {}, [](LampRef& self) {
    if (self.world->lamps.holds(self.id)) self.world->lamps.remove(self.id);
  });

  Method& add = native(ruby).function("light", "", {arg("object")}, [](Call& call, Present owner) {
    const LampId id = owner.world.lamps.add(owner.id);
    const mrb_value made = wrap(call.mrb, LampRef{read<EntityRef>(call.argument(0)).world, id});
    call.assign_properties(made, [&] { owner.world.lamps.remove(id); });
    return made;
  });
  add.changes_game = true;
  takes_properties(add, light.info());
}

} // namespace wisp::vm
