#include <array>
#include <climits>

#include "engine/files/image.hpp"
#include "engine/formats/tiled/reader.hpp"

namespace wisp::tiled {
namespace {

constexpr std::uint32_t no_last_id = UINT32_MAX;

Vec2 read_anchor(const Element& tileset, Orientation orientation) {
  constexpr std::array<std::string_view, 10> names{"unspecified", "topleft", "top",        "topright", "left",
                                                   "center",      "right",   "bottomleft", "bottom",   "bottomright"};
  const int place = static_cast<int>(tileset.choice("objectalignment", names)) - 1;
  if (place < 0) return {orientation == Orientation::isometric ? 0.5 : 0, 1};
  return to_vec2({place % 3, place / 3}) / 2;
}

/// The grid that the collision editor shows under a tile.
TileLayout read_shape_grid(const Element& tileset) {
  const Element grid = tileset.child("grid");
  if (grid.text("orientation") != "isometric") return {};
  return {.orientation = Orientation::isometric,
          .cell_size = {grid.integer("width", 1, longest_tile_side), grid.integer("height", 1, longest_tile_side)},
          .rows = 1};
}

/// One picture of a collection may be a part of its image.
Area read_part(const Element& tile, Cell image) {
  const int x = tile.integer("x", 0, image.x - 1, 0);
  const int y = tile.integer("y", 0, image.y - 1, 0);
  return {x, y, tile.integer("width", 1, image.x - x, image.x - x),
          tile.integer("height", 1, image.y - y, image.y - y)};
}

std::uint32_t read_id(const Element& element, const char* name, int lowest) {
  return static_cast<std::uint32_t>(element.integer(name, lowest, most_tile_ids));
}

} // namespace

void Reader::read_tilesets(const Element& map) {
  map_.tiles.resize(1);
  std::map<std::uint32_t, Element> by_first_id;
  for (const Element& element : map.children("tileset")) {
    // Only a tileset without tiles shares its first id, and then with the one after it.
    by_first_id.insert_or_assign(read_id(element, "firstgid", 1), element);
  }
  for (auto entry = by_first_id.begin(); entry != by_first_id.end(); ++entry) {
    // An image that has grown since the map was saved must not take the ids of the next tileset.
    const auto next = std::next(entry);
    const IdRange room{entry->first, next != by_first_id.end() ? next->first : no_last_id};
    if (entry->second.has("source")) {
      const Element tileset = follow(entry->second, "source", "tileset");
      tileset_ids_[tileset.document().file()] = read_tileset(tileset, room);
    } else {
      read_tileset(entry->second, room);
    }
  }
}

Reader::IdRange Reader::tileset_of_template(const Element& reference) {
  const Element tileset = follow(reference, "source", "tileset");
  const auto [entry, is_new] = tileset_ids_.try_emplace(tileset.document().file());
  if (is_new) entry->second = read_tileset(tileset, {static_cast<std::uint32_t>(map_.tiles.size()), no_last_id});
  return entry->second;
}

/// Returns the part of `room` that the tileset took.
Reader::IdRange Reader::read_tileset(const Element& element, IdRange room) {
  spend(element, sizeof(TiledTileset));
  map_.tilesets.push_back({.name = keep(element, element.text("name")),
                           .type = keep(element, element.class_name()),
                           .properties = read_properties(element),
                           .first_id = room.first,
                           .offset = element.child("tileoffset").pair("x", "y"),
                           .object_anchor = read_anchor(element, map_.layout.orientation),
                           .fit_grid = element.text("tilerendersize") == "grid",
                           .keep_aspect = element.text("fillmode") == "preserve-aspect-fit"});
  if (element.child("image")) cut_sheet(element, room);
  for (const Element& tile : element.children("tile")) read_tile(tile, element, room);

  const IdRange taken{room.first, static_cast<std::uint32_t>(map_.tiles.size())};
  for (std::uint32_t id = taken.first; id < taken.end; ++id) {
    for (const TiledFrame& frame : map_.tiles[id].animation) {
      if (has_tile(frame.tile)) continue;
      element.reject("the animation of tile {} shows tile {}, which does not exist", id - room.first,
                     frame.tile - room.first);
    }
  }
  return taken;
}

/// As in Tiled, the image decides how many tiles there are, whatever size the file remembers.
void Reader::cut_sheet(const Element& tileset, IdRange room) {
  const int image = read_image(tileset.child("image"));
  if (image < 0) tileset.reject("the tileset's image has no file");
  const Cell sheet = map_.images[static_cast<std::size_t>(image)].size;
  const int width = tileset.integer("tilewidth", 1, longest_tile_side);
  const int height = tileset.integer("tileheight", 1, longest_tile_side);
  const int margin = tileset.integer("margin", 0, longest_tile_side, 0);
  const int spacing = tileset.integer("spacing", 0, longest_tile_side, 0);
  std::uint32_t id = room.first;
  for (int y = margin; y + height <= sheet.y && id < room.end; y += height + spacing) {
    for (int x = margin; x + width <= sheet.x && id < room.end; x += width + spacing) {
      TiledTile& tile = make_tile(tileset, id++);
      tile.image = image;
      tile.area = {x, y, width, height};
    }
  }
}

void Reader::read_tile(const Element& element, const Element& tileset, IdRange room) {
  const std::uint32_t id = room.first + read_id(element, "id", 0);
  if (id >= room.end) return;
  if (const int image = read_image(element.child("image")); image >= 0) {
    make_tile(element, id).image = image;
    map_.tiles[id].area = read_part(element, map_.images[static_cast<std::size_t>(image)].size);
  }
  if (!has_tile(id)) return; // Tiled keeps the notes on tiles that were cropped off the image

  TiledTile& tile = map_.tiles[id];
  tile.type = keep(element, element.class_name());
  tile.properties = read_properties(element);
  for (const Element& frame : element.child("animation").children("frame")) {
    spend(frame, sizeof(TiledFrame));
    tile.animation.push_back({room.first + read_id(frame, "tileid", 0), frame.integer("duration", 0, INT_MAX)});
  }
  if (std::ranges::all_of(tile.animation, [](TiledFrame frame) { return frame.milliseconds == 0; }))
    tile.animation.clear();

  for (const Element& object : element.child("objectgroup").children("object")) {
    const TileLayout grid = read_shape_grid(tileset);
    TiledObject shape = read_object(object, grid, false);
    if (grid.orientation == Orientation::isometric) shape.transform.origin.y += tile.area.height - grid.cell_size.y;
    tile.shapes.push_back(std::move(shape));
  }
}

TiledTile& Reader::make_tile(const Element& element, std::uint32_t id) {
  if (id > most_tile_ids)
    fail(Fault::limit, "{}: a map may have at most {} different tiles", element.where(), most_tile_ids);
  if (id >= map_.tiles.size()) map_.tiles.resize(id + 1);
  map_.tiles[id].tileset = static_cast<int>(map_.tilesets.size()) - 1;
  return map_.tiles[id];
}

/// An index into the map's images, or -1 if none is named.
int Reader::read_image(const Element& image) {
  if (image.child("data")) image.reject("an image inside the file cannot be used. Save it as a file of its own.");
  if (image.text("source").empty()) return -1;
  const std::filesystem::path file = files_.find_beside(image.document().file(), image.text("source"));
  const std::optional<Color> key = image.color("trans");
  const auto [entry, is_new] =
      image_indexes_.try_emplace((key ? to_hex(*key) : "") + file.string(), static_cast<int>(map_.images.size()));
  if (is_new) map_.images.push_back({file, Image::measure(file), key});
  return entry->second;
}

} // namespace wisp::tiled
