#include "scripting/bindings/tiled_objects.hpp"

#include "engine/formats/tiled_placement.hpp"

namespace wisp::vm {
namespace {

struct PropertyWriter {
  mrb_state* mrb;
  Vec2 origin;

  mrb_value operator()(std::monostate /*unset*/) const { return mrb_nil_value(); }
  mrb_value operator()(TiledProperty::ObjectId object) const { return write(mrb, object.id); }
  mrb_value operator()(Vec2 point) const { return write(mrb, origin + point); }
  mrb_value operator()(const TiledProperties& members) const {
    const mrb_value hash = mrb_hash_new(mrb);
    for (const TiledProperty& member : members) {
      mrb_hash_set(mrb, hash, write(mrb, Name{member.name}), std::visit(*this, member.value));
    }
    return hash;
  }
  mrb_value operator()(const TiledProperty::List& list) const {
    const mrb_value items = mrb_ary_new(mrb);
    for (const TiledProperty& item : list.items) mrb_ary_push(mrb, items, std::visit(*this, item.value));
    return items;
  }
  mrb_value operator()(const auto& plain) const { return write(mrb, plain); }
};

/// In the order of `Wisp::MapObject`'s members.
mrb_value describe(const PropertyWriter& properties, const TiledLayer& layer, const TiledObject& object) {
  constexpr std::array shapes{"rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "tile", "text"};
  mrb_state* mrb = properties.mrb;
  const Affine to_world = Affine::from(properties.origin + layer.offset);
  const mrb_value id = object.key.empty() ? write(mrb, object.id) : write(mrb, object.key);
  return list(mrb, id, object.name, object.type, layer.name, Name{shapes.at(static_cast<std::size_t>(object.shape))},
              to_world(object.center()), object.size, object.rotation, outline_of(object, to_world), object.text,
              properties(object.properties));
}

} // namespace

mrb_value map_details(mrb_state* mrb, const TiledMap& map, Vec2 origin) {
  const PropertyWriter properties{mrb, origin};
  const mrb_value objects = mrb_ary_new(mrb);
  const mrb_value layers = mrb_hash_new(mrb);
  const mrb_value tiles = mrb_hash_new(mrb);
  const int arena = mrb_gc_arena_save(mrb);
  for (const TiledLayer& layer : map.layers) {
    mrb_hash_set(mrb, layers, write(mrb, layer.name), properties(layer.properties));
    if (layer.kind != TiledLayer::Kind::objects) continue;
    for (const TiledObject& object : layer.objects) {
      mrb_ary_push(mrb, objects, describe(properties, layer, object));
      mrb_gc_arena_restore(mrb, arena);
    }
  }
  for (std::size_t id = 0; id < map.tiles.size(); ++id) {
    if (!map.tiles[id].properties.empty())
      mrb_hash_set(mrb, tiles, write(mrb, id), properties(map.tiles[id].properties));
    mrb_gc_arena_restore(mrb, arena);
  }
  return write(mrb, Table<Name, mrb_value>{{{{"objects"}, objects},
                                            {{"layers"}, layers},
                                            {{"tiles"}, tiles},
                                            {{"properties"}, properties(map.properties)},
                                            {{"levels"}, write(mrb, map.levels)}}});
}

} // namespace wisp::vm
