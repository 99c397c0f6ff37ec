#include <climits>

#include "engine/formats/tiled/reader.hpp"

namespace wisp::tiled {
namespace {

using Shape = TiledObject::Shape;

std::vector<Vec2> read_points(const Element& element) {
  std::vector<Vec2> points;
  std::string_view rest = trimmed(element.text("points"));
  while (!rest.empty()) {
    const std::string_view point = rest.substr(0, rest.find(' '));
    const std::size_t comma = point.find(',');
    const auto x = parse_number<double>(point.substr(0, comma));
    const auto y = parse_number<double>(point.substr(comma + 1));
    if (comma == std::string_view::npos || !x || !y || !(std::abs(*x) + std::abs(*y) <= largest_number)) {
      element.reject("\"{}\" is not a point such as 16,-8", excerpt(point));
    }
    points.push_back({*x, *y});
    rest = trimmed(rest.substr(point.size()));
  }
  if (points.empty()) element.reject("the {} has no points", element.tag());
  return points;
}

void read_shape(const Element& element, TiledObject& object) {
  for (const Element& child : element.children()) {
    const std::string_view tag = child.tag();
    if (tag == "ellipse") object.shape = Shape::ellipse;
    if (tag == "capsule") object.shape = Shape::capsule;
    if (tag == "point") object.shape = Shape::point;
    if (tag == "polygon" || tag == "polyline") {
      object.shape = tag == "polygon" ? Shape::polygon : Shape::polyline;
      object.points = read_points(child);
    }
    if (tag == "text") {
      object.shape = Shape::text;
      object.text = child.content();
      object.text_size = child.number("pixelsize", TiledObject().text_size);
      object.text_color = child.color("color").value_or(black);
    }
  }
}

/// On an isometric map, objects are measured along the two slanted axes, in units of a cell's height.
Affine projection_of(const TileLayout& layout) {
  if (layout.orientation != Orientation::isometric) return {};
  const Vec2 size = to_vec2(layout.cell_size);
  const double run = size.x / size.y / 2;
  return {{run, 0.5}, {-run, 0.5}, {layout.rows * size.x / 2, 0}};
}

} // namespace

TiledObject Reader::read_object(const Element& element, const TileLayout& layout, bool may_be_tile) {
  Element pattern(element.document(), {});
  if (element.has("template")) {
    pattern = follow(element, "template", "template");
    if (!pattern.child("object")) pattern.reject("the template has no object");
  }

  spend(element, sizeof(TiledObject));
  TiledObject object{.id = element.integer("id", 0, INT_MAX, 0), .position = element.pair("x", "y")};
  if (may_be_tile) object.tile = read_object_tile(element, pattern);
  const TiledTile& tile = map_.tiles[object.tile.id()];
  object.type = keep(element, tile.type);
  object.properties = inherit(element, tile.properties);
  if (pattern) apply(pattern.child("object"), object);
  apply(element, object);

  const Affine projection = projection_of(layout);
  object.transform = Affine::from(projection(object.position), object.rotation);
  if (object.tile) {
    object.shape = Shape::tile;
    if (object.size.x == 0) object.size.x = tile.area.width;
    if (object.size.y == 0) object.size.y = tile.area.height;
    const Vec2 anchor = map_.tilesets[static_cast<std::size_t>(tile.tileset)].object_anchor;
    object.transform = object.transform.moved(-anchor * object.size);
  } else if (object.shape != Shape::text) {
    object.transform = object.transform * Affine{projection.x_axis, projection.y_axis, {}};
  }
  return object;
}

/// A template numbers its tile by a tileset of its own, which the map need not list.
TileRef Reader::read_object_tile(const Element& element, const Element& pattern) {
  const Element source = element.has("gid") ? element : pattern.child("object");
  const TileRef written{source.tile_bits("gid")};
  if (!written) return {};
  std::uint32_t id = written.id();
  if (!element.has("gid")) {
    const Element reference = pattern.child("tileset");
    if (!reference) pattern.reject("the template shows a tile but names no tileset");
    const auto first = static_cast<std::uint32_t>(reference.integer("firstgid", 1, most_tile_ids));
    const IdRange ids = tileset_of_template(reference);
    id = id >= first && ids.first + (id - first) < ids.end ? ids.first + (id - first) : 0;
  }
  if (!has_tile(id)) source.reject("an object shows tile {}, which is in none of the tilesets", written.id());
  return {written.bits - written.id() + id};
}

/// Changes what `element` mentions, and leaves the rest.
void Reader::apply(const Element& element, TiledObject& object) {
  object.name = keep(element, element.text("name", object.name));
  if (!element.class_name().empty()) object.type = keep(element, element.class_name());
  object.size = element.pair("width", "height", object.size);
  object.rotation = element.number("rotation", object.rotation);
  object.visible = element.flag("visible", object.visible);
  if (element.child("properties")) object.properties = read_properties(element, object.properties);
  read_shape(element, object);
  spend(element, object.points.size() * sizeof(Vec2) + object.text.size());
}

} // namespace wisp::tiled
