#include "scripting/bindings/handles.hpp"
#include "scripting/bindings/host.hpp"

namespace wisp::vm {

struct EffectRef {
  WorldPointer world;
  std::shared_ptr<Effect> effect;
};
WISP_WRAPS(EffectRef, "Wisp::Effect");

namespace {

void set_parameter(Effect& effect, const std::string& name, const Argument& given) {
  const EffectValue& now = effect.get(name);
  if (std::holds_alternative<double>(now)) return effect.set(name, read<double>(given));
  if (std::holds_alternative<Vec2>(now)) return effect.set(name, read<Vec2>(given));
  effect.set(name, read<Color>(given));
}

} // namespace

void bind_effect(Interpreter& ruby) {
  Class<EffectRef> effect(ruby, "A shader over a world.");
  effect.method("[]", "The value of a parameter.", {arg("name")}, [](EffectRef& self, Call& call, const Name& name) {
    return std::visit([&](auto value) { return write(call.mrb, value); }, self.effect->get(name.text));
  });
  effect.command("[]=", "Sets a parameter.", {arg("name"), arg("value")},
                 [](EffectRef& self, Call& call, const Name& name, mrb_value /*value*/) {
                   set_parameter(*self.effect, name.text, call.argument(1));
                 });
  effect.command("remove", "Ends it.", {}, [](EffectRef& self) { std::erase(self.world->effects, self.effect); });

  native(ruby)
      .function("effect", "", {arg("world"), arg("name"), arg("parameters")},
                [](Call& call, Host& host, NodeRef& owner, const Name& name, const Table<Name, mrb_value>& parameters) {
                  constexpr std::size_t most_effects = 32;
                  const WorldPointer world = owner.world();
                  if (world->effects.size() >= most_effects)
                    fail(Fault::limit, "a world has at most {} effects", most_effects);
                  const bool built_in = mrb_symbol_p(call.argument(1).value);
                  const auto made = std::make_shared<Effect>(
                      built_in ? Effect::builtin(name.text)
                               : Effect::custom(name.text, read_text(host.files.find(name.text))));
                  for (const auto& [parameter, value] : parameters)
                    set_parameter(*made, parameter.text, call.argument(2).part(value));
                  world->effects.push_back(made);
                  return EffectRef{world, made};
                })
      .changes_game = true;
}

} // namespace wisp::vm
