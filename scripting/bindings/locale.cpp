// What scripting/lib/locale needs: the names of a game's catalogues, and the reader of .po files.
#include "engine/formats/gettext.hpp"
#include "scripting/bindings/binding.hpp"
#include "scripting/bindings/host.hpp"

namespace wisp::vm {

WISP_WRAPS(GettextCatalog, "Wisp::GettextCatalog");

namespace {

namespace fs = std::filesystem;

std::vector<std::string> catalog_names(const Host& host) {
  std::vector<std::string> names;
  std::error_code ignored;
  for (const char* folder : {"locales", "assets/locales"}) {
    for (const fs::directory_entry& entry : fs::directory_iterator(host.files.folders().game / folder, ignored)) {
      const fs::path& file = entry.path();
      const std::string name = file.stem().string();
      if ((file.extension() == ".json" || file.extension() == ".po") && !name.starts_with('.')) names.push_back(name);
    }
  }
  std::ranges::sort(names);
  return names;
}

/// Plural expressions know only whole numbers. Most languages give a fraction the form of 2.
std::optional<std::uint64_t> whole_count(std::optional<double> count) {
  constexpr double greatest = 1e18;
  if (!count) return std::nullopt;
  return *count == std::floor(*count) ? static_cast<std::uint64_t>(std::min(std::abs(*count), greatest)) : 2;
}

} // namespace

void bind_locale(Interpreter& ruby) {
  Class<GettextCatalog> catalog(ruby, "");
  catalog.function("read", "", {arg("name")}, [](Host& host, const std::string& name) {
    return GettextCatalog(read_text(host.files.find(name)), name);
  });
  catalog.method(
      "find", "", {arg("key"), arg("context"), arg("count")},
      [](GettextCatalog& self, const std::string& id, const std::optional<Name>& context, std::optional<double> count) {
        return self.find(id, context ? std::optional(context->text) : std::nullopt, whole_count(count));
      });
  catalog.method("keys", "", {}, [](GettextCatalog& self) { return self.keys(); });
  native(ruby).function("catalog_names", "", {}, [](Host& host) { return catalog_names(host); });
}

} // namespace wisp::vm
