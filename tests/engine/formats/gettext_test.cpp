#include "engine/formats/gettext.hpp"

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "engine/files/file_io.hpp"
#include "tests/support/catch.hpp"

using namespace wisp;
namespace fs = std::filesystem;

namespace {

GettextCatalog catalog(std::string_view text) { return {text, "xx.po"}; }

void check_entry(const GettextCatalog& phrases, const nlohmann::json& entry) {
  const std::string id = entry["msgid"];
  std::optional<std::string> context;
  if (!entry["context"].is_null()) context = entry["context"].get<std::string>();
  INFO(id);
  if (entry.contains("text")) {
    CHECK(phrases.find(id, context, std::nullopt).value_or(id) == entry["text"].get<std::string>());
    return;
  }
  for (const auto& [count, text] : entry["by_n"].items()) {
    const std::string source = count == "1" ? id : entry["msgid_plural"].get<std::string>();
    CHECK(phrases.find(id, context, std::stoull(count)).value_or(source) == text.get<std::string>());
  }
}

} // namespace

TEST_CASE("plural expressions follow C's precedence") {
  CHECK(plural_index("1 + 2 * n", 3) == 7);
  CHECK(plural_index("10 - n - 2", 3) == 5);
  CHECK(plural_index("n == 1 || n == 2 && 0", 1) == 1);
  CHECK(plural_index("n<2?0:n<=4?1:!(n%2)+2", 6) == 3);
  CHECK(plural_index("7 / n + 7 % n", 0) == 0);
  for (const char* wrong : {"", "n +", "(n", "n ? 1", "n n", "x", "n = 1", "99999999999999999999999"}) {
    CHECK_THROWS_WITH(plural_index(wrong, 1), mentions("makes no sense"));
  }
  CHECK_THROWS_WITH(plural_index(std::string(5000, '('), 1), mentions("at most"));
}

TEST_CASE("a .po file gives its contexts, plurals and escapes, without what is fuzzy, obsolete or empty") {
  const GettextCatalog phrases = catalog(R"(
#, fuzzy
msgid ""
msgstr "Plural-Forms: nplurals=3; plural=n==1 ? 0 : "
"n==2 ? 1 : 2;\n"

#, c-format, fuzzy
msgid "guess"
msgstr "no"
#, fuzzy
#~ msgid "old"
#~ msgstr "no"
msgctxt "door"
msgid "open"
msgstr "a\t\"b\"\\"
  "\101\x42"
msgid "cat"
msgid_plural "cats"
msgstr[0] "one"
msgstr[1] "two"
msgstr[2] ""

msgid "empty"
msgstr "")");
  CHECK(phrases.keys() == std::vector<std::string>{"cat", "open@door"});
  CHECK(phrases.find("open", "door", 5) == "a\t\"b\"\\AB");
  CHECK_FALSE(phrases.find("open", std::nullopt, std::nullopt));
  CHECK(phrases.find("cat", std::nullopt, 2) == "two");
  CHECK_FALSE(phrases.find("cat", std::nullopt, 3));
}

TEST_CASE("a damaged .po file is refused with its line") {
  CHECK_THROWS_WITH(catalog("msgid \"a\"\nmsgstr \"b"), mentions("xx.po:2: a line must end"));
  CHECK_THROWS_WITH(catalog("msgid \"a\"\nmsgstr \"b\\"), mentions("xx.po:2: a line must end"));
  CHECK_THROWS_WITH(catalog("msgid \"a\"\nmsgid \"b\""), mentions("xx.po:2: the entry before"));
  CHECK_THROWS_WITH(catalog("msgid \"a\""), mentions("has no msgstr"));
  CHECK_THROWS_WITH(catalog("\"a\""), mentions("xx.po:1"));
  CHECK_THROWS_WITH(catalog("msgid \"\\q\""), mentions("escape"));
  CHECK_THROWS_WITH(catalog("msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[1] \"c\""), mentions("msgstr[0] should come"));
  CHECK_THROWS_WITH(catalog("msgid \"\"\nmsgstr \"Plural-Forms: plural=n >;\""), mentions("xx.po: the plural"));
}

TEST_CASE("public .po files give gettext's own answers") {
  const char* data = std::getenv("WISP_TEST_DATA");
  if (data == nullptr || *data == '\0') return;
  int entries = 0;
  for (const fs::path& file : fs::directory_iterator(fs::path(data) / "po")) {
    if (file.extension() != ".po") continue;
    const GettextCatalog phrases(read_text(file), file.string());
    const auto expected = nlohmann::json::parse(read_text(fs::path(file).replace_extension(".expected.json")));
    for (const auto& [count, index] : expected["plural_index"].items()) {
      CHECK(plural_index(phrases.plural_expression(), std::stoull(count)) == index.get<std::uint64_t>());
    }
    for (const nlohmann::json& entry : expected["entries"]) {
      check_entry(phrases, entry);
      ++entries;
    }
  }
  CHECK(entries >= 228);
}
