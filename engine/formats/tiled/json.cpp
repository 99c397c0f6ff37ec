// Tiled's JSON, rewritten as the tree that its XML would give.
#include <nlohmann/json.hpp>

#include <array>

#include "engine/formats/tiled/document.hpp"

namespace wisp::tiled {
namespace {

using Json = nlohmann::json;
using Node = pugi::xml_node;

/// Each takes a hundred bytes or so in the tree, however short its text.
constexpr int most_nodes = 2'000'000;

std::string text_of(const Json& value) { return value.is_string() ? value.get<std::string>() : value.dump(); }

void set(Node node, const std::string& name, const std::string& value) {
  node.append_attribute(name.c_str()).set_value(value.c_str());
}

/// The type of a class member or list item, which the JSON leaves out.
const char* type_of(const Json& value) {
  if (value.is_boolean()) return "bool";
  if (value.is_number()) return value.is_number_float() ? "float" : "int";
  if (value.is_array()) return "list";
  return value.is_object() ? "class" : "string";
}

class Converter {
public:
  explicit Converter(const Document& document) : document_(document) {}

  void convert(const Json& object, Node node) {
    const std::string_view tag = node.name();
    if (!object.is_object()) reject(node, fmt::format("each {} must be a JSON object", tag));
    // Attributes come first, so that a message about a child can name its parent.
    for (const auto& [key, value] : object.items()) {
      const bool names_the_tag = key == "type" && tag != "object" && tag != "tile";
      if (value.is_primitive() && !value.is_null() && !names_the_tag && key != "data") set(node, key, text_of(value));
    }
    for (const auto& [key, value] : object.items()) {
      if (!value.is_null()) add_children(key, value, node);
    }
  }

private:
  [[noreturn]] void reject(Node node, const std::string& problem) const {
    Element(document_, node).reject("{}", problem);
  }

  Node add(Node parent, const std::string& tag) {
    int depth = 0;
    for (Node above = parent; !above.empty(); above = above.parent()) ++depth;
    if (depth > 3 * deepest_nesting)
      reject(parent, fmt::format("things are nested more than {} deep", deepest_nesting));
    if (++nodes_ > most_nodes)
      fail(Fault::limit, "{} is too large: it holds more than {} things", document_.place(-1), most_nodes);
    return parent.append_child(tag.c_str());
  }

  const Json& list(const std::string& key, const Json& value, Node node) const {
    if (!value.is_array())
      reject(node, fmt::format("\"{}\" must be a list. Save the file with Tiled 1.2 or later.", key));
    return value;
  }

  std::string scalar(const Json& object, const char* key, Node node) const {
    const auto found = object.find(key);
    if (found == object.end() || found->is_null()) return "";
    if (found->is_structured()) reject(node, fmt::format("\"{}\" must be a single value", key));
    return text_of(*found);
  }

  void add_children(const std::string& key, const Json& value, Node node) {
    const std::string_view tag = node.name();
    constexpr std::array<std::pair<std::string_view, const char*>, 5> lists{{{"tilesets", "tileset"},
                                                                             {"tiles", "tile"},
                                                                             {"objects", "object"},
                                                                             {"chunks", "chunk"},
                                                                             {"animation", "frame"}}};
    const auto* listed = std::ranges::find(lists, key, [](const auto& entry) { return entry.first; });
    if (listed != lists.end()) {
      const Node parent = key == "chunks" ? data_of(node) : key == "animation" ? add(node, key) : node;
      for (const Json& item : list(key, value, node)) convert(item, add(parent, listed->second));
    } else if (key == "layers") {
      for (const Json& layer : list(key, value, node)) add_layer(layer, node);
    } else if (key == "data") {
      add_cells(value, tag == "chunk" ? node : data_of(node));
    } else if (key == "properties") {
      add_properties(value, add(node, key));
    } else if (key == "image") {
      const Node image = add(node, key);
      set(image, "source", node.attribute("image").value());
      set(image, "trans", node.attribute("transparentcolor").value());
    } else if (key == "polygon" || key == "polyline") {
      add_points(key, value, node);
    } else if (key == "ellipse" || key == "capsule" || key == "point") {
      if (value == true) add(node, key);
    } else if (key == "text" && tag == "text") {
      node.text().set(node.attribute("text").value());
    } else if (key == "tileproperties") {
      reject(node, "this form of tileset is too old. Save the file with Tiled 1.2 or later.");
    } else if (value.is_object() && key != "editorsettings") {
      convert(value, add(node, key));
    } else if (value.is_array() && key != "wangsets" && key != "terrains" && key != "terrain") {
      set(node, key, "[…]"); // where a number belongs, the reader will say so
    }
  }

  void add_points(const std::string& key, const Json& value, Node node) {
    std::string points;
    for (const Json& point : list(key, value, node)) {
      points += scalar(point, "x", node) + ',' + scalar(point, "y", node) + ' ';
    }
    set(add(node, key), "points", points);
  }

  void add_layer(const Json& layer, Node parent) {
    const std::string type = scalar(layer, "type", parent);
    if (type != "tilelayer" && type != "objectgroup" && type != "imagelayer" && type != "group") {
      reject(parent, fmt::format("a layer has the unknown type \"{}\"", excerpt(type)));
    }
    convert(layer, add(parent, type == "tilelayer" ? "layer" : type));
  }

  Node data_of(Node layer) {
    const Node data = add(layer, "data");
    set(data, "encoding", layer.attribute("encoding").as_string("csv"));
    set(data, "compression", layer.attribute("compression").value());
    return data;
  }

  void add_cells(const Json& cells, Node node) const {
    std::string text = cells.is_string() ? text_of(cells) : "";
    if (!cells.is_string()) {
      for (const Json& cell : list("data", cells, node)) {
        if (!cell.is_number()) reject(node, "the tiles must be numbers");
        text += cell.is_number_unsigned() ? std::to_string(cell.get<std::uint64_t>()) : cell.dump();
        text += ',';
      }
    }
    node.text().set(text.c_str());
  }

  /// Either a list of descriptions or, inside a class, plain members.
  void add_properties(const Json& properties, Node parent) {
    if (properties.is_object()) {
      for (const auto& [name, value] : properties.items())
        add_value(name, type_of(value), value, add(parent, "property"));
      return;
    }
    for (const Json& property : list("properties", properties, parent))
      add_described(property, add(parent, "property"));
  }

  void add_described(const Json& property, Node node) {
    const auto value = property.find("value");
    if (value == property.end()) reject(node, "a property has no value");
    const std::string type = scalar(property, "type", node);
    add_value(scalar(property, "name", node), type.empty() ? type_of(*value) : type, *value, node);
  }

  void add_value(const std::string& name, const std::string& type, const Json& value, Node node) {
    set(node, "name", name);
    set(node, "type", type);
    if (value.is_object() && type == "class") {
      add_properties(value, add(node, "properties"));
    } else if (value.is_array() && type == "list") {
      for (const Json& item : value) add_described(item, add(node, "item"));
    } else if (value.is_structured()) {
      reject(node, fmt::format("the value does not suit the type \"{}\"", excerpt(type)));
    } else if (!value.is_null()) {
      set(node, "value", text_of(value));
    }
  }

  const Document& document_;
  int nodes_ = 0;
};

} // namespace

void Document::parse_json(const char* kind) {
  Json json;
  try {
    json = Json::parse(text_);
  } catch (const Json::parse_error& error) {
    fail(Fault::file, "{}: the file is damaged or cut short (not valid JSON)",
         place(static_cast<std::ptrdiff_t>(error.byte) - 1));
  } catch (const Json::out_of_range&) {
    fail(Fault::file, "{}: a number is far too large", name_);
  }
  const auto type = json.find("type");
  const bool named = type != json.end() && type->is_string();
  if (!named && !json.contains("tilewidth")) return;
  const Node top = tree_.append_child(named ? text_of(*type).c_str() : kind);
  if (std::string_view(top.name()) == kind) Converter(*this).convert(json, top);
}

} // namespace wisp::tiled
