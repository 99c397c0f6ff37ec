// Reads gettext's .po catalogues: contexts, plural forms, and the expression that chooses among those.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wisp {

/// The value of a C expression in `n`, such as "n==1 ? 0 : 1". Dividing by zero gives 0. Throws if it is malformed.
std::uint64_t plural_index(std::string_view expression, std::uint64_t n);

/// Fuzzy, obsolete and untranslated entries are left out, as gettext leaves them.
class GettextCatalog {
public:
  /// `text` is UTF-8 with LF line ends. A mistake throws with `name` and the line.
  GettextCatalog(std::string_view text, std::string_view name);

  /// Without a count, an entry with plural forms gives its first.
  std::optional<std::string> find(const std::string& id, const std::optional<std::string>& context,
                                  std::optional<std::uint64_t> count) const;
  /// Of the translated entries, sorted. One with a context is "id@context".
  std::vector<std::string> keys() const;
  const std::string& plural_expression() const { return plural_; }

private:
  using Key = std::pair<std::string, std::optional<std::string>>;

  void read_header(std::string_view header, std::string_view name);

  std::map<Key, std::vector<std::string>> forms_;
  std::string plural_ = "n != 1";
};

} // namespace wisp
