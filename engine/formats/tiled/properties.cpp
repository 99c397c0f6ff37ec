#include <array>
#include <climits>

#include "engine/formats/tiled/reader.hpp"

namespace wisp::tiled {
namespace {

std::size_t bytes_of(const TiledProperties& properties) {
  std::size_t bytes = 0;
  for (const TiledProperty& property : properties) {
    bytes += sizeof(TiledProperty) + property.name.size();
    if (const auto* text = std::get_if<std::string>(&property.value)) bytes += text->size();
    if (const auto* members = std::get_if<TiledProperties>(&property.value)) bytes += bytes_of(*members);
    if (const auto* list = std::get_if<TiledProperty::List>(&property.value)) bytes += bytes_of(list->items);
  }
  return bytes;
}

template <class Number>
Number read_number(const Element& element, std::string_view text, std::string_view what) {
  const auto number = parse_number<Number>(text);
  if (!number || !std::isfinite(static_cast<double>(*number))) element.reject("\"{}\" is not {}", excerpt(text), what);
  return *number;
}

/// Tiled writes only the members of a class that differ from the inherited ones.
void merge(TiledProperties& properties, TiledProperties changes) {
  std::map<std::string, std::size_t> places;
  for (std::size_t place = 0; place < properties.size(); ++place) places[properties[place].name] = place;
  for (TiledProperty& change : changes) {
    const auto [entry, is_new] = places.try_emplace(change.name, properties.size());
    if (is_new) properties.emplace_back();
    TiledProperty& property = properties[entry->second];
    auto* members = std::get_if<TiledProperties>(&property.value);
    auto* changed_members = std::get_if<TiledProperties>(&change.value);
    if (members != nullptr && changed_members != nullptr) {
      merge(*members, std::move(*changed_members));
    } else {
      property = std::move(change);
    }
  }
}

} // namespace

TiledProperties Reader::read_properties(const Element& owner, const TiledProperties& inherited, int depth) {
  TiledProperties own;
  for (const Element& element : owner.child("properties").children("property"))
    own.push_back(read_property(element, depth));
  TiledProperties properties = inherit(owner, inherited);
  if (!own.empty()) merge(properties, std::move(own));
  return properties;
}

TiledProperties Reader::inherit(const Element& heir, const TiledProperties& inherited) {
  spend(heir, bytes_of(inherited));
  return inherited;
}

TiledProperty Reader::read_property(const Element& element, int depth) {
  constexpr std::array<std::string_view, 9> types{"string", "int",    "float", "bool", "color",
                                                  "file",   "object", "class", "list"};
  if (depth > deepest_nesting) element.reject("properties are nested more than {} deep", deepest_nesting);
  const std::string_view type = types[element.choice("type", types)];
  const std::string_view text = element.text("value", element.content());
  spend(element, sizeof(TiledProperty) + text.size());

  TiledProperty property{keep(element, element.text("name"))};
  if (type == "string") {
    property.value = std::string(text);
  } else if (type == "int") {
    property.value = read_number<std::int64_t>(element, text, "a whole number");
  } else if (type == "float") {
    property.value = read_number<double>(element, text, "a number");
  } else if (type == "bool") {
    property.value = element.flag("value");
  } else if (type == "color") {
    if (const auto color = element.color("value")) property.value = *color;
  } else if (type == "file") {
    const std::filesystem::path file = element.document().file().parent_path() / text;
    if (!text.empty()) property.value = files_.display(file.lexically_normal());
  } else if (type == "object") {
    if (const int id = element.integer("value", 0, INT_MAX, 0)) property.value = TiledProperty::ObjectId{id};
  } else if (type == "class") {
    property.value = read_properties(element, {}, depth + 1);
  } else {
    TiledProperty::List list;
    for (const Element& item : element.children("item")) list.items.push_back(read_property(item, depth + 1));
    property.value = std::move(list);
  }
  return property;
}

} // namespace wisp::tiled

namespace wisp {

const TiledProperty* find_property(const TiledProperties& properties, std::string_view name) {
  const auto found = std::ranges::find(properties, name, &TiledProperty::name);
  return found != properties.end() ? &*found : nullptr;
}

} // namespace wisp
