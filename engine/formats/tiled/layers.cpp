#include <climits>

#include "engine/formats/tiled/cells.hpp"
#include "engine/formats/tiled/reader.hpp"

namespace wisp::tiled {
namespace {

constexpr std::size_t most_layers = 4096;

Area read_area(const Element& element) {
  return {element.integer("x", -farthest_chunk, farthest_chunk, 0),
          element.integer("y", -farthest_chunk, farthest_chunk, 0), element.integer("width", 0, farthest_chunk),
          element.integer("height", 0, farthest_chunk)};
}

} // namespace

void Reader::read_layers(const Element& parent, const TiledLayer& group, int depth) {
  if (depth > deepest_nesting) parent.reject("groups are nested more than {} deep", deepest_nesting);
  for (const Element& element : parent.children()) {
    const std::string_view tag = element.tag();
    if (tag != "layer" && tag != "objectgroup" && tag != "imagelayer" && tag != "group") continue;
    TiledLayer layer = read_common(element, group);
    if (tag == "group") {
      layer.group += depth == 0 ? layer.name : "/" + layer.name;
      read_layers(element, layer, depth + 1);
      continue;
    }

    if (tag == "layer") {
      read_chunks(element, layer);
    } else if (tag == "objectgroup") {
      layer.kind = TiledLayer::Kind::objects;
      layer.sort_by_y = element.text("draworder") != "index";
      for (const Element& object : element.children("object"))
        layer.objects.push_back(read_object(object, map_.layout, true));
    } else {
      layer.kind = TiledLayer::Kind::image;
      layer.image = read_image(element.child("image"));
      layer.repeat_x = element.flag("repeatx");
      layer.repeat_y = element.flag("repeaty");
      if (!element.has("offsetx")) layer.offset += element.pair("x", "y"); // as old versions of Tiled wrote it
    }
    if (map_.layers.size() == most_layers)
      fail(Fault::limit, "{}: a map may have at most {} layers", element.where(), most_layers);
    map_.layers.push_back(std::move(layer));
  }
}

TiledLayer Reader::read_common(const Element& element, const TiledLayer& group) {
  const double opacity = element.number("opacity", 1);
  if (opacity < 0 || opacity > 1) element.reject("\"opacity\" must be from 0 to 1, not {}", opacity);
  const Vec2 parallax = group.parallax * element.pair("parallaxx", "parallaxy", {1, 1});
  if (std::abs(parallax.x) + std::abs(parallax.y) > largest_number)
    element.reject("the parallax factor is far too large");
  return {.id = element.integer("id", 0, INT_MAX, 0),
          .name = keep(element, element.text("name")),
          .group = keep(element, group.group),
          .type = keep(element, element.class_name()),
          .properties = read_properties(element, group.properties),
          .offset = group.offset + element.pair("offsetx", "offsety"),
          .opacity = group.opacity * opacity,
          .tint = group.tint * element.color("tintcolor").value_or(white),
          .visible = element.flag("visible", true) && group.visible,
          .parallax = parallax};
}

void Reader::read_chunks(const Element& element, TiledLayer& layer) {
  const Element data = element.child("data");
  if (!data && !map_.infinite) element.reject("the layer has no \"data\"");
  std::vector<Element> holders = data.children("chunk");
  const bool is_whole = holders.empty() && (!map_.infinite || !trimmed(data.content()).empty() || data.child("tile"));
  if (is_whole) holders.push_back(data);

  for (const Element& holder : holders) {
    TiledChunk chunk{read_area(is_whole ? element : holder)};
    const auto width = static_cast<std::size_t>(chunk.area.width);
    const std::size_t count = width * static_cast<std::size_t>(chunk.area.height);
    if (count == 0) continue;
    spend(holder, sizeof(TiledChunk) + count * sizeof(TileRef));
    chunk.cells = decode_cells(data, holder, count);
    for (std::size_t at = 0; at < count; ++at) {
      TileRef& cell = chunk.cells[at];
      if (!cell) cell = {}; // an empty cell may carry flip bits
      if (!cell || has_tile(cell.id())) continue;
      holder.reject("the cell [{}, {}] shows tile {}, which is in none of the tilesets. Was an image made smaller?",
                    chunk.area.x + static_cast<int>(at % width), chunk.area.y + static_cast<int>(at / width),
                    cell.id());
    }
    layer.chunks.push_back(std::move(chunk));
  }
}

} // namespace wisp::tiled
