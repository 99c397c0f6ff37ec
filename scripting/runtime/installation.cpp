#include "scripting/runtime/installation.hpp"

#include <algorithm>
#include <array>

#include "engine/core/error.hpp"
#include "engine/core/names.hpp"
#include "engine/files/places.hpp"

namespace wisp {

namespace fs = std::filesystem;

namespace {

/// The file "...rb" must not get the folder above all data folders, nor a game that of one of Wisp's own apps.
std::string data_name(const Installation& installation, const fs::path& folder, const std::string& name) {
  constexpr auto taken = std::to_array<std::string_view>({"", ".", "..", "launcher", "editor"});
  return std::ranges::count(taken, name) > 0 && !installation.is_app(folder) ? name + "-game" : name;
}

} // namespace

Installation Installation::find() {
  const fs::path beside = executable_path().parent_path();
  std::error_code ignored;
  const fs::path installed = beside.parent_path() / "share" / "wisp";
  for (const fs::path& root : {beside, installed, beside.parent_path(), fs::path(WISP_SOURCE_DIR)}) {
    if (fs::exists(root / "assets" / "shaders" / "sprite.vert", ignored)) return {root};
  }
  fail(Fault::file, "Wisp's own files are missing: they belong in {}. Install it again", installed.string());
}

bool Installation::packed() const {
  std::error_code ignored;
  return fs::exists(root / "wisp-pack.json", ignored);
}

GameLocation GameLocation::find(const Installation& installation, const std::string& given) {
  std::error_code ignored;
  const fs::path own = fs::weakly_canonical(fs::absolute(given, ignored), ignored);
  const fs::path bundled = installation.games() / given;
  if (fs::is_regular_file(own, ignored)) {
    const fs::path name = own.filename() == "game.rb" ? own.parent_path().filename() : own.stem();
    return {own.parent_path(), own, data_name(installation, own.parent_path(), name)};
  }
  const bool is_bundled = !fs::exists(own / "game.rb", ignored) && fs::exists(bundled / "game.rb", ignored);
  const fs::path folder = fs::canonical(is_bundled ? bundled : own, ignored);
  if (fs::is_directory(folder, ignored))
    return {folder, folder / "game.rb", data_name(installation, folder, folder.filename())};

  if (given.ends_with(".rb") || given.find('/') != std::string::npos)
    fail(Fault::file, "there is no file or folder {}", given);
  std::vector<std::string> names;
  for (const fs::directory_entry& entry : fs::directory_iterator(installation.games(), ignored)) {
    if (fs::exists(entry.path() / "game.rb", ignored)) names.push_back(entry.path().filename().string());
  }
  std::ranges::sort(names);
  fail(Fault::file, "{}\nA game is a folder, a Ruby file or the name of one that comes with Wisp. See wisp --help",
       unknown_name("game", given, names, ""));
}

} // namespace wisp
