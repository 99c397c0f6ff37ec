#include "engine/core/names.hpp"

#include <algorithm>
#include <numeric>

#include "engine/core/error.hpp"

namespace wisp {
namespace {

constexpr std::size_t most_choices_listed = 16;
constexpr std::size_t longest_name_compared = 256;

char folded(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter; }

/// Edits that turn one name into the other. Swapping two neighbours is one edit, and case is free.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> before(b.size() + 1);
  std::vector<std::size_t> last(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(last.begin(), last.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t change = folded(a[i - 1]) == folded(b[j - 1]) ? 0 : 1;
      row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + change});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) row[j] = std::min(row[j], before[j - 2] + 1);
    }
    before.swap(last);
    last.swap(row);
  }
  return last.back();
}

} // namespace

std::optional<std::string> nearest_name(std::string_view given, const std::vector<std::string>& choices) {
  if (given.size() > longest_name_compared) return std::nullopt;
  std::optional<std::string> nearest;
  std::size_t fewest = given.size() / 3 + 2;
  for (const std::string& choice : choices) {
    const std::size_t edits = edit_distance(given, choice);
    if (edits < fewest && edits < std::max(given.size(), choice.size())) {
      fewest = edits;
      nearest = choice;
    }
  }
  return nearest;
}

std::string unknown_name(std::string_view what, std::string_view given, const std::vector<std::string>& choices,
                         std::string_view prefix) {
  std::string message = fmt::format("unknown {} {}{}.", what, prefix, given);
  const auto nearest = nearest_name(given, choices);
  if (nearest) message += fmt::format(" Did you mean {}{}?", prefix, *nearest);
  if (choices.empty()) return message + " There are none.";
  if (choices.size() > most_choices_listed || (nearest && choices.size() == 1)) return message;

  message += " Choices:";
  for (const std::string& choice : choices) message += fmt::format(" {}{},", prefix, choice);
  message.back() = '.';
  return message;
}

std::size_t index_of_name(std::string_view what, std::string_view given, std::span<const std::string_view> choices) {
  const auto found = std::find(choices.begin(), choices.end(), given);
  if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
  throw Error(Fault::argument, unknown_name(what, given, {choices.begin(), choices.end()}));
}

} // namespace wisp
