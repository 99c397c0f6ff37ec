#include "engine/formats/tiled/document.hpp"

#include "engine/core/names.hpp"
#include "engine/files/file_io.hpp"

namespace wisp::tiled {
namespace {

constexpr std::uintmax_t largest_document = std::uintmax_t{32} << 20;
constexpr std::size_t longest_excerpt = 40;

} // namespace

Document::Document(std::filesystem::path file, std::string name, const char* kind)
    : file_(std::move(file)), name_(std::move(name)) {
  std::error_code problem;
  if (std::filesystem::file_size(file_, problem) > largest_document && !problem) {
    fail(Fault::limit, "{} is too large: the most is {} MB. In Tiled, choose a compressed tile layer format.", name_,
         largest_document >> 20);
  }
  text_ = decode_text(read_file(file_), name_);
  if (trimmed(text_).empty()) fail(Fault::file, "{} is empty, but should be a Tiled {}", name_, kind);
  if (trimmed(text_).starts_with('<')) parse_xml();
  if (trimmed(text_).starts_with('{')) parse_json(kind);
  if (root().tag() == kind) return;
  if (root().tag() == "map" || root().tag() == "tileset" || root().tag() == "template") {
    fail(Fault::file, "{} is a Tiled {}, not a {}", name_, root().tag(), kind);
  }
  fail(Fault::file, "{} is not a Tiled {}", name_, kind);
}

void Document::parse_xml() {
  const pugi::xml_parse_result result = tree_.load_buffer(
      text_.data(), text_.size(), pugi::parse_default | pugi::parse_ws_pcdata_single, pugi::encoding_utf8);
  if (!result)
    fail(Fault::file, "{}: the file is damaged or cut short ({})", place(result.offset), result.description());
}

std::string Document::place(std::ptrdiff_t offset) const {
  if (offset < 0) return name_;
  const std::string_view before = std::string_view(text_).substr(0, static_cast<std::size_t>(offset));
  return fmt::format("{}:{}", name_, std::ranges::count(before, '\n') + 1);
}

std::vector<Element> Element::children(std::string_view tag) const {
  std::vector<Element> found;
  for (const pugi::xml_node node : node_.children()) {
    if (node.type() == pugi::node_element && (tag.empty() || tag == node.name())) found.emplace_back(*document_, node);
  }
  return found;
}

std::string_view Element::text(const char* name, std::string_view fallback) const {
  return has(name) ? node_.attribute(name).value() : fallback;
}

int Element::integer(const char* name, int low, int high, std::optional<int> fallback) const {
  if (!has(name)) {
    if (!fallback) reject("the {} has no \"{}\"", tag(), name);
    return *fallback;
  }
  const auto value = parse_number<double>(text(name));
  if (!value || *value != std::floor(*value) || *value < low || *value > high) {
    reject(R"("{}" must be a whole number from {} to {}, not "{}")", name, low, high, excerpt(text(name)));
  }
  return static_cast<int>(*value);
}

std::uint32_t Element::tile_bits(const char* name) const {
  const auto bits = parse_number<std::uint32_t>(text(name, "0"));
  if (!bits) reject("\"{}\" is not the number of a tile", excerpt(text(name)));
  return *bits;
}

double Element::number(const char* name, double fallback) const {
  if (!has(name)) return fallback;
  const auto value = parse_number<double>(text(name));
  if (!value || !(std::abs(*value) <= largest_number)) {
    reject(R"("{}" must be a number of ordinary size, not "{}")", name, excerpt(text(name)));
  }
  return *value;
}

Vec2 Element::pair(const char* x, const char* y, Vec2 fallback) const {
  return {number(x, fallback.x), number(y, fallback.y)};
}

bool Element::flag(const char* name, bool fallback) const {
  if (!has(name)) return fallback;
  const std::string_view value = text(name);
  if (value == "1" || value == "true") return true;
  if (value != "0" && value != "false") reject(R"("{}" must be true or false, not "{}")", name, excerpt(value));
  return false;
}

std::optional<Color> Element::color(const char* name) const {
  std::string_view digits = text(name);
  if (digits.empty()) return std::nullopt;
  if (digits.starts_with('#')) digits.remove_prefix(1);
  if ((digits.size() != 6 && digits.size() != 8) || digits.find_first_not_of("0123456789abcdefABCDEF") != digits.npos) {
    reject(R"("{}" must be a colour such as #ff8000, not "{}")", name, excerpt(text(name)));
  }
  const std::size_t alpha = digits.size() - 6; // Tiled puts it first
  return parse_color(fmt::format("#{}{}", digits.substr(alpha), digits.substr(0, alpha)));
}

std::size_t Element::choice(const char* name, std::span<const std::string_view> choices) const {
  const auto found = std::ranges::find(choices, text(name, choices[0]));
  if (found == choices.end())
    reject("{}", unknown_name(name, excerpt(text(name)), {choices.begin(), choices.end()}, ""));
  return static_cast<std::size_t>(found - choices.begin());
}

std::string Element::where() const {
  std::string place = document_->place(node_.offset_debug());
  for (pugi::xml_node node = node_; !node.empty(); node = node.parent()) {
    const std::string_view name = node.attribute("name").value();
    if (!name.empty()) return fmt::format("{}: in the {} \"{}\"", place, node.name(), excerpt(name));
  }
  return place;
}

std::string_view trimmed(std::string_view text) {
  const auto is_space = [](char letter) { return letter == ' ' || letter == '\n' || letter == '\t' || letter == '\r'; };
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string excerpt(std::string_view text) {
  if (text.size() <= longest_excerpt) return std::string(text);
  std::size_t length = longest_excerpt;
  while (length > 0 && (text[length] & 0xC0) == 0x80) --length; // not in the middle of a letter
  return std::string(text.substr(0, length)) + "…";
}

} // namespace wisp::tiled
