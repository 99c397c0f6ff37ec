#include "scripting/bindings/handles.hpp"

namespace wisp::vm {

std::uint64_t LiveWorld::layer_bits(const std::vector<Name>& names) {
  constexpr std::size_t most_layers = 64;
  std::uint64_t bits = 0;
  for (const Name& name : names) {
    const auto index = static_cast<std::size_t>(std::ranges::find(layer_names, name.text) - layer_names.begin());
    if (index == most_layers)
      fail(Fault::limit, "a world has at most {} layers, so :{} is one too many", index, name.text);
    if (index == layer_names.size()) layer_names.push_back(name.text);
    bits |= std::uint64_t{1} << index;
  }
  return bits;
}

mrb_value LiveWorld::peer_of(BodyOwner owner) const {
  if (is_tilemap(owner)) return mrb_ary_entry(tilemap_peers, static_cast<mrb_int>(owner));
  return objects.holds(object_of(owner)) ? mrb_ary_entry(entities, object_of(owner).slot) : mrb_nil_value();
}

LiveWorld& running(const WorldPointer& world) {
  if (world->ended) fail(Fault::state, "this world is gone: its scene has ended, or it was removed");
  return *world;
}

WorldPointer NodeRef::world() const {
  if (!node->world) fail(Fault::type, "this component is not a world");
  WorldPointer live = std::static_pointer_cast<LiveWorld>(node->world);
  running(live);
  return live;
}

void reject_gone(mrb_state* mrb, mrb_value entity) {
  const auto* self = unwrap<EntityRef>(entity);
  const std::string_view class_name = mrb_obj_classname(mrb, entity);
  std::string name(class_name.starts_with('#') ? "object" : class_name);
  if (self != nullptr && self->spawned_at.file != nullptr) {
    name += fmt::format(" (spawned at {}:{})", self->spawned_at.file, self->spawned_at.line);
  }
  fail(Fault::state, "this {} has been destroyed. Ask `alive?` before using an object that may be gone", name);
}

Present Convert<Present>::from(const Argument& given) {
  if (!mrb_obj_is_kind_of(given.mrb, given.value, class_info(given.mrb, &Box<EntityRef>::type).ruby)) {
    given.reject("an object of a world");
  }
  return present(given.mrb, given.value);
}

Ignored Convert<Ignored>::from(const Argument& given) {
  Ignored ignored;
  for (const mrb_value item : read<Some<mrb_value>>(given)) {
    if (const auto* entity = unwrap<EntityRef>(item)) {
      ignored.owners.push_back(World::owner_of(entity->id));
    } else if (const auto* map = unwrap<TilemapRef>(item)) {
      ignored.owners.push_back(map->index);
    } else if (mrb_symbol_p(item)) {
      ignored.layers.push_back(read<Name>(given.part(item)));
    } else if (!mrb_obj_is_kind_of(given.mrb, item, class_info(given.mrb, &Box<EntityRef>::type).ruby)) {
      given.part(item).reject("an object or the name of a layer");
    }
  }
  return ignored;
}

} // namespace wisp::vm
