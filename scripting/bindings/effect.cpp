// Shaders over a world, a component or a sprite. scripting/lib/effects adds the verbs.
#include "scripting/bindings/host.hpp"
#include "scripting/bindings/visuals.hpp"

namespace wisp::vm {

using Effects = std::vector<std::shared_ptr<Effect>>;

struct EffectRef {
  std::shared_ptr<Effect> effect;
  std::shared_ptr<Effects> list; ///< a world's or a component's, which it keeps alive; null for a sprite's
  VisualRef sprite;

  bool is_in_use() const {
    if (list) return std::ranges::find(*list, effect) != list->end();
    return sprite.world->visuals.holds(sprite.id) && sprite.world->visuals.effect(sprite.id.slot) == effect.get();
  }
};
WISP_WRAPS(EffectRef, "Wisp::Effect");

namespace {

using Values = Table<Name, mrb_value>;

void set_parameter(Effect& effect, const std::string& name, const Argument& given) {
  const EffectValue& now = effect.get(name);
  if (std::holds_alternative<double>(now)) return effect.set(name, read<double>(given));
  if (std::holds_alternative<Vec2>(now)) return effect.set(name, read<Vec2>(given));
  effect.set(name, read<Color>(given));
}

/// From a call's second and third arguments.
std::shared_ptr<Effect> make_effect(const Call& call, const Name& name, const Values& values) {
  const auto read_shader = [&] { return read_text(host_of(call.mrb).files.find(name.text)); };
  auto made = std::make_shared<Effect>(mrb_symbol_p(call.argument(1).value) ? Effect::builtin(name.text)
                                                                            : Effect::custom(name.text, read_shader()));
  for (const auto& [parameter, value] : values) set_parameter(*made, parameter.text, call.argument(2).part(value));
  return made;
}

EffectRef add_to_component(const Call& call, const NodeRef& owner, const Name& name, const Values& values) {
  constexpr std::size_t most_effects = 32;
  const auto list = owner.node->world ? std::shared_ptr<Effects>(owner.world(), &owner.world()->effects)
                                      : std::shared_ptr<Effects>(owner.node, &owner.node->effects);
  if (list->size() >= most_effects) fail(Fault::limit, "a world or a component has at most {} effects", most_effects);
  list->push_back(make_effect(call, name, values));
  return {list->back(), list, {}};
}

EffectRef add_to_sprite(const Call& call, const VisualRef& sprite, const Name& name, const Values& values) {
  if (!sprite.world->visuals.holds(sprite.id)) {
    fail(Fault::state, "this sprite has been removed, or its object destroyed");
  }
  const std::shared_ptr<Effect> made = make_effect(call, name, values);
  if (made->source() == nullptr) {
    fail(Fault::argument, ":{} covers a world or a scene. A sprite's effect is the file of a shader", name.text);
  }
  sprite.world->visuals.set_effect(sprite.id, made);
  return {made, nullptr, sprite};
}

} // namespace

void bind_effect(Interpreter& ruby) {
  Class<EffectRef> effect(ruby, "What `effect` adds. Each of its parameters is also a property, so it can be tweened.");
  effect.method("[]", "The value of a parameter.", {arg("name")}, [](EffectRef& self, Call& call, const Name& name) {
    return std::visit([&](auto value) { return write(call.mrb, value); }, self.effect->get(name.text));
  });
  effect.command("[]=", "Sets a parameter.", {arg("name"), arg("value")},
                 [](EffectRef& self, Call& call, const Name& name, mrb_value /*value*/) {
                   set_parameter(*self.effect, name.text, call.argument(1));
                 });
  effect.method("parameters", "Their names. Those of a shader's file are its uniforms.", {}, [](EffectRef& self) {
    std::vector<Name> names;
    for (const EffectParameter& parameter : self.effect->parameters()) names.push_back({parameter.name});
    return names;
  });
  effect.method("alive?", "False once it is removed.", {}, [](EffectRef& self) { return self.is_in_use(); });
  effect.command("remove", "Ends it.", {}, [](EffectRef& self) {
    if (self.list) {
      std::erase(*self.list, self.effect);
    } else if (self.is_in_use()) {
      self.sprite.world->visuals.set_effect(self.sprite.id, nullptr);
    }
  });

  Module library = native(ruby);
  library
      .function("effect", "", {arg("owner"), arg("name"), arg("parameters")},
                [](Call& call, mrb_value owner, const Name& name, const Values& values) {
                  if (const auto* sprite = unwrap<VisualRef>(owner)) return add_to_sprite(call, *sprite, name, values);
                  return add_to_component(call, read<NodeRef>(call.argument(0)), name, values);
                })
      .changes_game = true;
  library.function("world_of_visual", "", {arg("visual")}, [](VisualRef& self) { return running(self.world).peer; });
  library.function("tick_effects", "", {}, [](Host& host) { ++host.stage.ticks; });
}

} // namespace wisp::vm
