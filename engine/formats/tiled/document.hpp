// One of Tiled's files as a tree. JSON is turned into the shape of the XML, so that one reader serves both.
#pragma once

#include <pugixml.hpp>

#include <charconv>
#include <filesystem>
#include <optional>
#include <span>
#include <vector>

#include "engine/core/color.hpp"
#include "engine/core/error.hpp"
#include "engine/core/geometry.hpp"

namespace wisp::tiled {

inline constexpr int deepest_nesting = 64;
inline constexpr double largest_number = 1e12;

class Document;

/// A node whose attributes are checked as they are read. One that is missing is false, and has only defaults.
class Element {
public:
  Element(const Document& document, pugi::xml_node node) : document_(&document), node_(node) {}

  explicit operator bool() const { return !node_.empty(); }
  const Document& document() const { return *document_; }
  std::string_view tag() const { return node_.name(); }
  std::string_view content() const { return node_.child_value(); }
  Element child(const char* tag) const { return {*document_, node_.child(tag)}; }

  /// Without a tag, all of them.
  std::vector<Element> children(std::string_view tag = {}) const;

  bool has(const char* name) const { return !node_.attribute(name).empty(); }
  std::string_view text(const char* name, std::string_view fallback = {}) const;
  /// Without a fallback, the attribute must be there.
  int integer(const char* name, int low, int high, std::optional<int> fallback = {}) const;
  std::uint32_t tile_bits(const char* name) const;
  double number(const char* name, double fallback = 0) const;
  Vec2 pair(const char* x, const char* y, Vec2 fallback = {}) const;
  bool flag(const char* name, bool fallback = false) const;
  std::optional<Color> color(const char* name) const;
  /// A position in `choices`; 0 if the attribute is missing.
  std::size_t choice(const char* name, std::span<const std::string_view> choices) const;
  /// Tiled 1.9 calls it "class", and other versions "type".
  std::string_view class_name(std::string_view fallback = {}) const { return text("class", text("type", fallback)); }

  /// The file, the line if it is known, and the nearest thing with a name.
  std::string where() const;

  template <class... Arguments>
  [[noreturn]] void reject(fmt::format_string<Arguments...> format, Arguments&&... arguments) const {
    fail(Fault::file, "{}: {}", where(), fmt::vformat(format, fmt::make_format_args(arguments...)));
  }

private:
  const Document* document_;
  pugi::xml_node node_;
};

class Document {
public:
  /// `name` is for messages. `kind` is "map", "tileset" or "template".
  Document(std::filesystem::path file, std::string name, const char* kind);

  Element root() const { return {*this, tree_.document_element()}; }
  const std::filesystem::path& file() const { return file_; }
  std::size_t bytes() const { return text_.size(); }

  /// "cave.tmx:12", or only the name when `offset` is negative.
  std::string place(std::ptrdiff_t offset) const;

private:
  void parse_xml();
  void parse_json(const char* kind);

  std::filesystem::path file_;
  std::string name_;
  std::string text_;
  pugi::xml_document tree_;
};

std::string_view trimmed(std::string_view text);

/// The start of a value, short enough for a message.
std::string excerpt(std::string_view text);

/// Nothing unless the whole text is one number that fits.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
  text = trimmed(text);
  Number number{};
  const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (problem != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

} // namespace wisp::tiled
