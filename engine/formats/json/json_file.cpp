#include "engine/formats/json/json_file.hpp"

namespace wisp::json_file {

Json load(const GameFiles& files, const std::filesystem::path& file) {
  constexpr std::size_t largest = std::size_t{64} << 20;
  constexpr int deepest = 64;
  const std::string name = files.display(file);
  const std::string text = read_text(file);
  if (text.size() > largest) fail(Fault::limit, "{} is too large: the most is {} MB", name, largest >> 20);
  const auto check_depth = [&](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    if (depth > deepest) fail(Fault::limit, "{} is nested more than {} deep", name, deepest);
    return true;
  };
  Json json = Json::parse(text, check_depth, false);
  if (!json.is_object()) fail(Fault::file, "{}: the file is damaged or cut short (not valid JSON)", name);
  return json;
}

double number(const Json& value) {
  constexpr double largest = 1e12;
  const auto found = value.get<double>();
  if (!(std::abs(found) <= largest)) throw Unfit(fmt::format("the number {} is far too large", found));
  return found;
}

int integer(const Json& value, int low, int high) {
  const double found = number(value);
  if (found < low || found > high || found != std::floor(found)) {
    throw Unfit(fmt::format("{} should be a whole number from {} to {}", found, low, high));
  }
  return static_cast<int>(found);
}

const Json& list(const Json& owner, const char* name) {
  const Json& found = owner.at(name);
  if (!found.is_array()) throw Unfit(fmt::format("\"{}\" should be a list", name));
  return found;
}

bool has(const Json& owner, const char* name) { return owner.contains(name) && !owner.at(name).is_null(); }

std::string snake_case(std::string_view name) {
  const auto is_capital = [&](std::size_t at) { return at < name.size() && name[at] >= 'A' && name[at] <= 'Z'; };
  const auto is_small = [&](std::size_t at) { return at < name.size() && name[at] >= 'a' && name[at] <= 'z'; };
  std::string result;
  for (std::size_t at = 0; at < name.size(); ++at) {
    const bool is_gap = name[at] == ' ' || name[at] == '-' || name[at] == '_';
    const bool starts_word = at > 0 && is_capital(at) && (!is_capital(at - 1) || is_small(at + 1));
    if ((is_gap || starts_word) && !result.ends_with('_')) result += '_';
    if (!is_gap) result += is_capital(at) ? static_cast<char>(name[at] - 'A' + 'a') : name[at];
  }
  return result;
}

} // namespace wisp::json_file
