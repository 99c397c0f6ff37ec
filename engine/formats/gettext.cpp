#include "engine/formats/gettext.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "engine/core/error.hpp"

namespace wisp {
namespace {

struct Entry {
  std::optional<std::string> context;
  std::optional<std::string> id;
  std::optional<std::string> plural_id;
  std::vector<std::string> forms;
  bool fuzzy = false;
};

std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r");
  return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(" \t\r") - first + 1);
}

class Reader {
public:
  explicit Reader(std::string_view name) : name_(name) {}

  std::vector<Entry> read(std::string_view text) {
    while (!text.empty()) {
      const std::size_t end = std::min(text.find('\n'), text.size());
      ++line_;
      read_line(trimmed(text.substr(0, end)));
      text.remove_prefix(std::min(end + 1, text.size()));
    }
    close_entry();
    if (entry_.id || entry_.context) reject("the last entry has no msgstr");
    return std::move(entries_);
  }

private:
  void read_line(std::string_view line) {
    if (line.empty()) return;
    if (line.starts_with('#')) {
      close_entry();
      if (line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos) entry_.fuzzy = true;
      // The flags so far were those of an obsolete entry.
      if (line.starts_with("#~")) entry_.fuzzy = false;
      return;
    }
    const std::size_t quote = std::min(line.find('"'), line.size());
    if (quote > 0) field_ = &open_field(trimmed(line.substr(0, quote)));
    if (field_ == nullptr) reject("this text belongs to no msgid or msgstr");
    *field_ += unquoted(line.substr(quote));
  }

  std::string& open_field(std::string_view keyword) {
    if (keyword == "msgctxt" || keyword == "msgid") {
      close_entry();
      if (entry_.id) reject("the entry before this has no msgstr");
      return (keyword == "msgid" ? entry_.id : entry_.context).emplace();
    }
    if (!entry_.id) reject("an entry starts with msgid or msgctxt");
    if (keyword == "msgid_plural" && entry_.forms.empty()) return entry_.plural_id.emplace();
    const std::string expected = entry_.plural_id ? fmt::format("msgstr[{}]", entry_.forms.size()) : "msgstr";
    if (!entry_.plural_id && !entry_.forms.empty()) reject("the next entry should start here, with msgid");
    if (keyword != expected) reject(fmt::format("{} should come here", expected));
    return entry_.forms.emplace_back();
  }

  void close_entry() {
    if (entry_.forms.empty()) return;
    entries_.push_back(std::exchange(entry_, {}));
    field_ = nullptr;
  }

  std::string unquoted(std::string_view quoted) const {
    if (quoted.empty()) reject("text in double quotes is missing");
    std::string text;
    quoted.remove_prefix(1);
    while (!quoted.empty() && quoted.front() != '"') {
      const char letter = quoted.front();
      quoted.remove_prefix(1);
      text += letter == '\\' && !quoted.empty() ? take_escape(quoted) : letter;
    }
    if (quoted != "\"") reject(R"(a line must end at its closing quote. Write \" for a quote in the text)");
    return text;
  }

  char take_escape(std::string_view& rest) const {
    constexpr std::string_view letters = "ntrabfv\\\"'?";
    constexpr std::string_view meanings = "\n\t\r\a\b\f\v\\\"'?";
    if (const std::size_t index = letters.find(rest.front()); index != std::string_view::npos) {
      rest.remove_prefix(1);
      return meanings[index];
    }
    const bool hexadecimal = rest.front() == 'x';
    const std::string_view digits = hexadecimal ? rest.substr(1, 2) : rest.substr(0, 3);
    unsigned char byte = 0;
    const auto [end, problem] =
        std::from_chars(digits.data(), digits.data() + digits.size(), byte, hexadecimal ? 16 : 8);
    if (problem != std::errc()) reject(R"(this escape is unknown. Write \\ for a backslash)");
    rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
    return static_cast<char>(byte);
  }

  [[noreturn]] void reject(std::string_view reason) const { fail(Fault::file, "{}:{}: {}", name_, line_, reason); }

  std::string_view name_;
  int line_ = 0;
  std::vector<Entry> entries_;
  Entry entry_;
  std::string* field_ = nullptr; ///< what a line of text alone adds to
};

} // namespace

GettextCatalog::GettextCatalog(std::string_view text, std::string_view name) {
  for (Entry& entry : Reader(name).read(text)) {
    const std::string id = entry.id.value_or("");
    if (id.empty() && !entry.context) {
      read_header(entry.forms.front(), name);
    } else if (!entry.fuzzy && !entry.forms.front().empty()) {
      forms_[{id, entry.context}] = std::move(entry.forms);
    }
  }
}

void GettextCatalog::read_header(std::string_view header, std::string_view name) {
  constexpr std::string_view label = "plural=";
  const std::size_t start = header.find(label, header.find("Plural-Forms:"));
  if (start == std::string_view::npos) return;
  header.remove_prefix(start + label.size());
  const std::string_view expression = trimmed(header.substr(0, header.find_first_of(";\n")));
  if (expression == "EXPRESSION") return; // as in a template that has not been filled in
  try {
    plural_index(expression, 0);
  } catch (const Error& error) {
    fail(Fault::file, "{}: {}", name, error.what());
  }
  plural_ = expression;
}

std::optional<std::string> GettextCatalog::find(const std::string& id, const std::optional<std::string>& context,
                                                std::optional<std::uint64_t> count) const {
  const auto found = forms_.find({id, context});
  if (found == forms_.end()) return std::nullopt;
  const std::vector<std::string>& forms = found->second;
  const std::uint64_t index = count ? plural_index(plural_, *count) : 0;
  const std::string& form = index < forms.size() ? forms[index] : forms.front();
  return form.empty() ? std::nullopt : std::optional(form);
}

std::vector<std::string> GettextCatalog::keys() const {
  std::vector<std::string> keys;
  keys.reserve(forms_.size());
  for (const auto& [key, forms] : forms_) keys.push_back(key.first + (key.second ? "@" + *key.second : ""));
  return keys;
}

} // namespace wisp
