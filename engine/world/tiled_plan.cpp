#include "engine/world/tiled_plan.hpp"

#include <set>

#include "engine/core/error.hpp"
#include "engine/core/names.hpp"
#include "engine/formats/tiled_placement.hpp"

namespace wisp {
namespace {

TileRef ref_of(TileValue value) { return {static_cast<std::uint32_t>(value)}; }

bool flag(const TiledProperties& properties, std::string_view name) {
  const TiledProperty* found = find_property(properties, name);
  return found != nullptr && std::holds_alternative<bool>(found->value) && std::get<bool>(found->value);
}

double number(const TiledProperties& properties, std::string_view name) {
  const TiledProperty* found = find_property(properties, name);
  if (found == nullptr) return 0;
  if (const auto* whole = std::get_if<std::int64_t>(&found->value)) return static_cast<double>(*whole);
  return std::holds_alternative<double>(found->value) ? std::get<double>(found->value) : 0;
}

/// False for a point or a line, and for the empty box that a stray click leaves in the collision editor.
bool has_inside(const std::vector<Vec2>& outline) {
  constexpr double least_area = 0.25;
  double twice_area = 0;
  for (std::size_t i = 2; i < outline.size(); ++i)
    twice_area += cross(outline[i - 1] - outline[0], outline[i] - outline[0]);
  return std::abs(twice_area) / 2 >= least_area;
}

void check_solid_names(const TiledMap& map, const std::vector<std::string>& solid) {
  std::set<std::string> names;
  for (const TiledLayer& layer : map.layers) {
    if (layer.kind != TiledLayer::Kind::pictures) names.insert(layer.name);
    for (const auto& value : layer.value_names) names.insert(value.first);
  }
  for (const TiledTile& tile : map.tiles) names.insert(tile.type);
  names.erase("");
  for (const std::string& name : solid) {
    if (names.contains(name)) continue;
    fail(Fault::argument, "solid: {}", unknown_name("layer or value", name, {names.begin(), names.end()}, ""));
  }
}

class TiledArt final : public TileArt {
public:
  TiledArt(std::shared_ptr<const TiledMap> map, Pictures& pictures, std::vector<std::string> solid_classes)
      : map_(std::move(map)), solid_classes_(std::move(solid_classes)) {
    for (const TiledImage& image : map_->images) {
      images_.push_back(image.color_key ? pictures.add(image.load()) : pictures.load(image.file));
    }
    const Vec2 cell = to_vec2(map_->layout.cell_size);
    const bool square = map_->layout.orientation == Orientation::orthogonal;
    for (const TiledTile& tile : map_->tiles) {
      regions_.push_back(tile.image < 0 ? no_region : pictures.region(image(tile.image), tile.area));
      if (tile.image < 0) continue;
      const Vec2 offset = map_->tilesets[static_cast<std::size_t>(tile.tileset)].offset;
      if (square && tile.area.size() == cell && offset == Vec2{} && cell.x == cell.y) continue;
      overhang_ = std::max(overhang_, length(tile.area.size()) + length(offset));
    }
  }

  void check(TileValue value) const override {
    const std::uint32_t id = ref_of(value).id();
    if (id >= regions_.size() || map_->tiles[id].tileset < 0) fail(Fault::argument, "the map has no tile {}", id);
  }

  GridTile look(const TileLayer& layer, Cell cell, std::uint64_t milliseconds) const override {
    const TileRef tile = frame_at(*map_, ref_of(layer.at(cell)), milliseconds);
    const unsigned flips = (tile.has(TileRef::flip_x) ? GridTile::flip_x : 0U) |
                           (tile.has(TileRef::flip_y) ? GridTile::flip_y : 0U) |
                           (tile.has(TileRef::flip_diagonal) ? GridTile::flip_diagonal : 0U);
    return {region(tile), static_cast<std::uint8_t>(flips)};
  }

  bool is_animated(TileValue value) const override { return !tile_of(ref_of(value)).animation.empty(); }

  TileShape shape(TileValue value, SolidTiles& solids) const override {
    auto& shapes = shapes_[&solids];
    const auto known = shapes.find(value);
    return known != shapes.end() ? known->second : shapes[value] = trace(ref_of(value), solids);
  }

  TileValue plain(TileValue value) const override { return static_cast<TileValue>(ref_of(value).id()); }

  double overhang() const override { return overhang_; }

  Affine place(TileValue value, Cell cell) const override {
    return place_tile(*map_, ref_of(value), cell).moved(tile_of(ref_of(value)).area.size() / 2);
  }

  Decal decal(const TiledObject& object) const {
    return {region(object.tile), place_tile(*map_, object).moved(tile_of(object.tile).area.size() / 2)};
  }

  PictureId image(int index) const { return images_[static_cast<std::size_t>(index)]; }

private:
  const TiledTile& tile_of(TileRef tile) const { return map_->tiles[tile.id()]; }
  RegionId region(TileRef tile) const { return regions_[tile.id()]; }

  TileShape trace(TileRef ref, SolidTiles& solids) const {
    const TiledTile& tile = tile_of(ref);
    const bool one_way = flag(tile.properties, "one_way");
    TileShape shape = no_tile;
    Affine to_cell = place_tile(*map_, ref, {0, 0});
    to_cell.origin -= map_->layout.box_of({0, 0}).corner();
    for (const TiledObject& part : tile.shapes) {
      const std::vector<Vec2> outline = outline_of(part, to_cell);
      if (!has_inside(outline)) continue;
      shape = solids.combine(shape, solids.add_shape(outline, one_way || flag(part.properties, "one_way")));
    }
    if (shape != no_tile) return shape;
    if (one_way) return one_way_tile;
    return flag(tile.properties, "solid") || std::ranges::count(solid_classes_, tile.type) > 0 ? full_tile : no_tile;
  }

  std::shared_ptr<const TiledMap> map_;
  std::vector<std::string> solid_classes_;
  mutable std::map<const SolidTiles*, std::map<TileValue, TileShape>> shapes_; ///< each field numbers its own
  std::vector<PictureId> images_;
  std::vector<RegionId> regions_;
  double overhang_ = 0;
};

std::vector<Decal> object_decals(const TiledLayer& source, const TiledArt& art, bool spawning) {
  std::vector<const TiledObject*> shown;
  for (const TiledObject& object : source.objects) {
    if (object.tile && object.visible && !(spawning && !object.type.empty())) shown.push_back(&object);
  }
  if (source.sort_by_y) std::ranges::stable_sort(shown, {}, [](const TiledObject* each) { return each->position.y; });
  std::vector<Decal> decals;
  decals.reserve(shown.size());
  for (const TiledObject* object : shown) decals.push_back(art.decal(*object));
  return decals;
}

} // namespace

TilemapPlan plan_tiled(const std::shared_ptr<const TiledMap>& map, Pictures& pictures, bool spawning,
                       const std::vector<std::string>& solid) {
  check_solid_names(*map, solid);
  const auto is_named_solid = [&](const std::string& name) { return std::ranges::count(solid, name) > 0; };
  auto art = std::make_unique<TiledArt>(map, pictures, solid);
  std::vector<TileLayer> layers;
  for (const TiledLayer& source : map->layers) {
    TileLayer& layer = layers.emplace_back();
    layer.name = source.name;
    layer.offset = source.offset;
    layer.parallax = source.parallax;
    layer.tint = source.tint.faded(source.opacity);
    layer.visible = source.visible;
    layer.solid = flag(source.properties, "solid") || is_named_solid(source.name);
    for (const auto& [name, value] : source.value_names) {
      if (is_named_solid(name)) layer.solid_values.push_back(value);
    }
    layer.z = number(source.properties, "z");
    for (const PlacedTile& placed : tiles_in_draw_order(*map, source)) {
      layer.set(placed.cell, static_cast<TileValue>(placed.tile.bits));
    }
    layer.decals = object_decals(source, *art, spawning);
    if (source.image >= 0) {
      const RegionId whole = pictures.whole(art->image(source.image));
      layer.decals.push_back({whole, Affine::from(pictures.region_size(whole) / 2)});
      layer.repeat = pictures.region_size(whole) * Vec2{source.repeat_x ? 1.0 : 0.0, source.repeat_y ? 1.0 : 0.0};
    }
  }
  if (layers.empty()) layers.emplace_back();
  const auto main = std::ranges::find(map->layers, TiledLayer::Kind::tiles, &TiledLayer::kind);
  return {.layout = map->layout,
          .art = std::move(art),
          .layers = std::move(layers),
          .cells = map->cells,
          .background = map->background,
          .parallax_origin = map->parallax_origin,
          .main_layer = main == map->layers.end() ? 0 : static_cast<std::size_t>(main - map->layers.begin())};
}

} // namespace wisp
