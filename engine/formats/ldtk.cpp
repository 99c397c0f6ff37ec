#include "engine/formats/ldtk.hpp"

#include <map>
#include <numeric>

#include "engine/core/names.hpp"
#include "engine/files/image.hpp"
#include "engine/formats/json/json_file.hpp"

namespace wisp {
namespace {

using namespace json_file;
namespace fs = std::filesystem;

constexpr int longest_level = 1 << 20;                   ///< pixels
constexpr std::size_t most_cells = std::size_t{1} << 25; ///< of all layers together
constexpr std::size_t most_layers = 4096;
constexpr int greatest_value = 1023; ///< of an IntGrid. The ids of pictures come after these

Vec2 read_point(const Json& pair) { return {number(pair.at(0)), number(pair.at(1))}; }
int grid_size(const Json& layer) { return integer(layer.at("__gridSize"), 1, Image::longest_side); }
std::string name_of(const Json& instance) { return instance.at("__identifier").get<std::string>(); }

const Json& with_uid(const Json& definitions, const Json& uid) {
  const auto found = std::ranges::find_if(definitions, [&](const Json& each) { return each.at("uid") == uid; });
  if (found == definitions.end()) throw Unfit(fmt::format("nothing has the uid {}", number(uid)));
  return *found;
}

/// A point is a cell of the layer, and becomes the middle of that cell.
TiledProperty read_field(const Json& value, std::string_view type, int grid, Vec2 offset) {
  if (value.is_null()) return {};
  if (value.is_array()) {
    TiledProperty::List items;
    for (const Json& item : value) items.items.push_back(read_field(item, type, grid, offset));
    return {.value = std::move(items)};
  }
  if (value.is_boolean()) return {.value = value.get<bool>()};
  if (value.is_number() && type == "Float") return {.value = value.get<double>()};
  if (value.is_number()) return {.value = static_cast<std::int64_t>(number(value))};
  if (type == "Point")
    return {.value = Vec2{number(value.at("cx")) + 0.5, number(value.at("cy")) + 0.5} * grid + offset};
  if (type == "EntityRef") return {.value = value.at("entityIid").get<std::string>()};
  if (type == "Color") return {.value = parse_color(value.get<std::string>())};
  if (value.is_string()) return {.value = value.get<std::string>()};
  TiledProperty::List area; // of a tile
  for (const char* part : {"x", "y", "w", "h"}) area.items.push_back(read_field(value.at(part), "Int", grid, offset));
  return {.value = std::move(area)};
}

TiledProperties read_fields(const Json& owner, int grid, Vec2 offset) {
  TiledProperties fields;
  for (const Json& field : list(owner, "fieldInstances")) {
    auto type = field.at("__type").get<std::string>();
    if (type.starts_with("Array<")) type = type.substr(type.find('<') + 1, type.rfind('>') - type.find('<') - 1);
    fields.emplace_back(read_field(field.at("__value"), type, grid, offset)).name = snake_case(name_of(field));
  }
  return fields;
}

/// The cells are as large as they can be while each IntGrid that is used still fits them.
int cell_size_for(const Json& layers, int fallback) {
  int size = 0;
  for (const Json& layer : layers) {
    if (std::ranges::any_of(list(layer, "intGridCsv"), [](const Json& value) { return value != 0; }))
      size = std::gcd(size, grid_size(layer));
    if (!list(layer, "gridTiles").empty() || !list(layer, "autoLayerTiles").empty()) fallback = grid_size(layer);
  }
  return size > 0 ? size : fallback;
}

class LevelReader {
public:
  LevelReader(const GameFiles& files, const fs::path& file, const Json& project)
      : files_(files), file_(file), project_(project) {}

  TiledMap read(const Json& level) && {
    const Json& layers = list(level, "layerInstances");
    cell_ = cell_size_for(layers, integer(project_.at("defaultGridSize"), 1, Image::longest_side));
    map_.layout.cell_size = {cell_, cell_};
    map_.cells = {0, 0, (integer(level.at("pxWid"), 1, longest_level) + cell_ - 1) / cell_,
                  (integer(level.at("pxHei"), 1, longest_level) + cell_ - 1) / cell_};
    map_.background = parse_color(level.at("__bgColor").get<std::string>());
    map_.parallax_origin = Vec2{number(level.at("pxWid")), number(level.at("pxHei"))} / 2;
    map_.properties = read_fields(level, cell_, {});
    map_.tilesets.emplace_back();
    map_.tiles.assign(greatest_value + 1, {.tileset = 0, .area = {0, 0, cell_, cell_}});
    map_.tiles[0] = {};

    if (has(level, "bgRelPath") && has(level, "__bgPos")) read_background(level);
    for (std::size_t index = layers.size(); index-- > 0;) read_layer(layers[index]);
    return std::move(map_);
  }

private:
  struct Stamp {
    Vec2 corner;
    TileRef tile;
    double alpha = 1;
  };

  int image_of(const Json& path) {
    const fs::path file = files_.find_beside(file_, path.get<std::string>());
    const auto known = std::ranges::find(map_.images, file, &TiledImage::file);
    if (known != map_.images.end()) return static_cast<int>(known - map_.images.begin());
    map_.images.push_back({file, Image::measure(file)});
    return static_cast<int>(map_.images.size()) - 1;
  }

  TileRef tile_of(int image, Area area) {
    const Cell size = map_.images[static_cast<std::size_t>(image)].size;
    if (area.x + area.width > size.x || area.y + area.height > size.y) throw Unfit("a tile lies outside its picture");
    const auto [place, added] = ids_.try_emplace({image, area}, static_cast<std::uint32_t>(map_.tiles.size()));
    if (added) map_.tiles.push_back({.tileset = 0, .image = image, .area = area});
    return {place->second};
  }

  TiledLayer& add_layer(TiledLayer layer) {
    if (map_.layers.size() == most_layers) throw Unfit("the level has too many layers");
    if (layer.kind == TiledLayer::Kind::tiles) {
      const auto count = static_cast<std::size_t>(map_.cells.width) * static_cast<std::size_t>(map_.cells.height);
      cells_ += count;
      if (cells_ > most_cells) throw Unfit("the level has too many cells");
      layer.chunks.push_back({map_.cells, std::vector<TileRef>(count)});
    }
    return map_.layers.emplace_back(std::move(layer));
  }

  TileRef& cell_in(TiledLayer& layer, Cell cell) const {
    return layer.chunks[0].cells[static_cast<std::size_t>(std::int64_t{cell.y} * map_.cells.width + cell.x)];
  }

  static TiledObject picture(TileRef tile, Vec2 corner, Vec2 size) {
    return {.shape = TiledObject::Shape::tile, .size = size, .tile = tile, .transform = Affine::from(corner)};
  }

  static TiledLayer without_cells(TiledLayer layer) {
    layer.kind = TiledLayer::Kind::pictures;
    layer.sort_by_y = false;
    return layer;
  }

  void read_background(const Json& level) {
    const Json& place = level.at("__bgPos");
    const Json& crop = place.at("cropRect");
    const auto side = [&](std::size_t index, int least) {
      return integer(std::floor(number(crop.at(index))), least, Image::longest_side);
    };
    const TileRef tile = tile_of(image_of(level.at("bgRelPath")), {side(0, 0), side(1, 0), side(2, 1), side(3, 1)});
    const Vec2 size = Vec2{number(crop.at(2)), number(crop.at(3))} * read_point(place.at("scale"));
    add_layer(without_cells({.name = "background"})).objects = {picture(tile, read_point(place.at("topLeftPx")), size)};
  }

  void read_layer(const Json& source) {
    const Json& definition = with_uid(list(project_.at("defs"), "layers"), source.at("layerDefUid"));
    const auto parallax = [&](const char* name) { return has(definition, name) ? number(definition.at(name)) : 0; };
    TiledLayer layer{.name = name_of(source),
                     .offset = {number(source.at("__pxTotalOffsetX")), number(source.at("__pxTotalOffsetY"))},
                     .opacity = std::clamp(number(source.at("__opacity")), 0.0, 1.0),
                     .visible = source.value("visible", true),
                     .parallax = {1 - parallax("parallaxFactorX"), 1 - parallax("parallaxFactorY")}};
    if (source.at("__type") == "Entities") return read_entities(source, std::move(layer));
    if (source.at("__type") == "IntGrid") {
      read_values(source, definition, layer);
      layer.name += "/tiles";
    }
    const std::vector<Stamp> stamps = read_stamps(source);
    const auto fits = [&](const Stamp& stamp) {
      const Vec2 cell = stamp.corner / cell_;
      return stamp.alpha == 1 && cell == rounded(cell) && Rect::from({}, map_.cells.size()).contains(cell);
    };
    if (stamps.empty() && source.at("__type") != "Tiles") return;
    if (grid_size(source) == cell_ && std::ranges::all_of(stamps, fits)) return stack_in_cells(stamps, layer);
    lay_freely(stamps, layer, grid_size(source));
  }

  void read_entities(const Json& source, TiledLayer layer) {
    layer.kind = TiledLayer::Kind::objects;
    for (const Json& entity : list(source, "entityInstances")) {
      const Vec2 size{number(entity.at("width")), number(entity.at("height"))};
      const Vec2 position = read_point(entity.at("px"));
      layer.objects.push_back({.key = entity.value("iid", ""),
                               .name = name_of(entity),
                               .type = name_of(entity),
                               .properties = read_fields(entity, grid_size(source), layer.offset),
                               .position = position,
                               .size = size,
                               .transform = Affine::from(position - size * read_point(entity.at("__pivot")))});
    }
    add_layer(std::move(layer));
  }

  void read_values(const Json& source, const Json& definition, const TiledLayer& common) {
    TiledLayer& layer = add_layer(common);
    layer.visible = false;
    for (const Json& value : list(definition, "intGridValues")) {
      if (!has(value, "identifier")) continue;
      layer.value_names.emplace_back(value.at("identifier"), integer(value.at("value"), 1, greatest_value));
    }
    const Json& values = list(source, "intGridCsv");
    const int columns = integer(source.at("__cWid"), 1, longest_level);
    const int grid = grid_size(source);
    for (int y = 0; y < map_.cells.height; ++y) {
      for (int x = 0; x < map_.cells.width; ++x) {
        const auto index = static_cast<std::size_t>(std::int64_t{y * cell_ / grid} * columns + x * cell_ / grid);
        if (index >= values.size()) continue;
        cell_in(layer, {x, y}) = {static_cast<std::uint32_t>(integer(values[index], 0, greatest_value))};
      }
    }
  }

  std::vector<Stamp> read_stamps(const Json& source) {
    std::vector<Stamp> stamps;
    const Json& tiles = list(source, source.at("__type") == "Tiles" ? "gridTiles" : "autoLayerTiles");
    if (tiles.empty() || !has(source, "__tilesetRelPath")) return stamps;
    const Json& tileset = with_uid(list(project_.at("defs"), "tilesets"), source.at("__tilesetDefUid"));
    const int image = image_of(source.at("__tilesetRelPath"));
    const int side = integer(tileset.at("tileGridSize"), 1, Image::longest_side);
    for (const Json& tile : tiles) {
      const Json& corner = tile.at("src");
      const std::size_t known = map_.tiles.size();
      TileRef ref = tile_of(image, {integer(corner.at(0), 0, Image::longest_side),
                                    integer(corner.at(1), 0, Image::longest_side), side, side});
      if (map_.tiles.size() > known) map_.tiles.back().properties = tags_of(tileset, tile.at("t"));
      const int flips = integer(tile.at("f"), 0, 3);
      ref.bits |= ((flips & 1) != 0 ? TileRef::flip_x : 0) | ((flips & 2) != 0 ? TileRef::flip_y : 0);
      stamps.push_back(
          {read_point(tile.at("px")), ref, has(tile, "a") ? std::clamp(number(tile.at("a")), 0.0, 1.0) : 1});
    }
    return stamps;
  }

  /// Each value of an enum that marks a tile becomes a property that is true.
  static TiledProperties tags_of(const Json& tileset, const Json& id) {
    TiledProperties tags;
    for (const Json& tag : list(tileset, "enumTags")) {
      const Json& ids = list(tag, "tileIds");
      if (std::find(ids.begin(), ids.end(), id) != ids.end())
        tags.push_back({snake_case(tag.at("enumValueId").get<std::string>()), true});
    }
    return tags;
  }

  void stack_in_cells(const std::vector<Stamp>& stamps, const TiledLayer& common) {
    const std::size_t first = map_.layers.size();
    add_layer(common);
    for (const Stamp& stamp : stamps) {
      const Cell cell{static_cast<int>(stamp.corner.x) / cell_, static_cast<int>(stamp.corner.y) / cell_};
      std::size_t index = first;
      while (index < map_.layers.size() && cell_in(map_.layers[index], cell)) ++index;
      if (index == map_.layers.size()) add_layer(common).name += fmt::format("/{}", index - first + 1);
      cell_in(map_.layers[index], cell) = stamp.tile;
    }
  }

  /// Only a layer has an opacity, so each run of tiles that share one is a layer.
  void lay_freely(const std::vector<Stamp>& stamps, const TiledLayer& common, int grid) {
    const Stamp* previous = nullptr;
    for (const Stamp& stamp : stamps) {
      if (previous == nullptr || previous->alpha != stamp.alpha)
        add_layer(without_cells(common)).opacity *= stamp.alpha;
      map_.layers.back().objects.push_back(picture(stamp.tile, stamp.corner, to_vec2({grid, grid})));
      previous = &stamp;
    }
  }

  const GameFiles& files_;
  const fs::path& file_;
  const Json& project_;
  TiledMap map_;
  int cell_ = 1;
  std::size_t cells_ = 0;
  std::map<std::pair<int, Area>, std::uint32_t> ids_; ///< by image and area
};

std::vector<const Json*> levels_of(const Json& project) {
  std::vector<const Json*> levels;
  const auto add = [&](const Json& owner) {
    for (const Json& level : list(owner, "levels")) levels.push_back(&level);
  };
  add(project);
  if (has(project, "worlds")) std::ranges::for_each(list(project, "worlds"), add);
  if (levels.empty()) throw Unfit("it has no levels");
  return levels;
}

} // namespace

TiledMap load_ldtk(const GameFiles& files, std::string_view name, const std::optional<std::string>& level) {
  const fs::path file = files.find(name);
  return reading(files.display(file), "a project of LDtk 1.0 or later", [&] {
    const Json project = load(files, file);
    const std::vector<const Json*> levels = levels_of(project);
    std::vector<std::string> names;
    names.reserve(levels.size());
    for (const Json* each : levels) names.push_back(each->at("identifier"));
    auto found = level ? std::ranges::find(names, *level) : names.begin();
    if (found == names.end()) found = std::ranges::find(names, *level, snake_case);
    if (found == names.end()) throw Error(Fault::argument, unknown_name("level", *level, names, ""));

    const Json& chosen = *levels[static_cast<std::size_t>(found - names.begin())];
    std::vector<fs::path> sources{file};
    if (has(chosen, "externalRelPath"))
      sources.push_back(files.find_beside(file, chosen.at("externalRelPath").get<std::string>()));
    LevelReader reader(files, file, project);
    TiledMap map =
        sources.size() > 1 ? std::move(reader).read(load(files, sources[1])) : std::move(reader).read(chosen);
    map.levels = std::move(names);
    map.files = std::move(sources);
    return map;
  });
}

} // namespace wisp
