#include "scripting/bindings/tiled_objects.hpp"

#include "engine/formats/tiled_placement.hpp"

namespace wisp::vm {
namespace {

mrb_value hash_of(mrb_state* mrb, const TiledProperties& properties);

struct ValueWriter {
  mrb_state* mrb;

  mrb_value operator()(std::monostate /*unset*/) const { return mrb_nil_value(); }
  mrb_value operator()(TiledProperty::ObjectId object) const { return write(mrb, object.id); }
  mrb_value operator()(const TiledProperties& members) const { return hash_of(mrb, members); }
  mrb_value operator()(const TiledProperty::List& list) const {
    const mrb_value items = mrb_ary_new(mrb);
    for (const TiledProperty& item : list.items) mrb_ary_push(mrb, items, std::visit(*this, item.value));
    return items;
  }
  mrb_value operator()(const auto& plain) const { return write(mrb, plain); }
};

mrb_value hash_of(mrb_state* mrb, const TiledProperties& properties) {
  const mrb_value hash = mrb_hash_new(mrb);
  for (const TiledProperty& property : properties) {
    mrb_hash_set(mrb, hash, write(mrb, Name{property.name}), std::visit(ValueWriter{mrb}, property.value));
  }
  return hash;
}

} // namespace

mrb_value tiled_objects(mrb_state* mrb, const TiledMap& map, Vec2 origin) {
  const mrb_value objects = mrb_ary_new(mrb);
  const int arena = mrb_gc_arena_save(mrb);
  for (const TiledLayer& layer : map.layers) {
    const Affine to_world = Affine::from(origin + layer.offset);
    for (const TiledObject& object : layer.objects) {
      mrb_ary_push(mrb, objects,
                   list(mrb, object.name, object.type, layer.name, to_world(object.center()), object.size,
                        object.rotation, outline_of(object, to_world), hash_of(mrb, object.properties)));
      mrb_gc_arena_restore(mrb, arena);
    }
  }
  return objects;
}

} // namespace wisp::vm
