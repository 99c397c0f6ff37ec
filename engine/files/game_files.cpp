#include "engine/files/game_files.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "engine/core/error.hpp"
#include "engine/core/names.hpp"

namespace wisp {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_name = 1024;
constexpr std::size_t most_entries_searched = 5000;

bool is_valid(std::string_view name) {
  return !name.empty() && name.size() <= longest_name && name.find('\0') == std::string_view::npos;
}

fs::path parse_name(std::string_view name) {
  if (!is_valid(name)) fail(Fault::argument, "a file's name needs 1 to {} letters, and no zero byte", longest_name);
  std::string text(name);
  std::ranges::replace(text, '\\', '/');
  return fs::path(text).lexically_normal();
}

/// Absolute, with every link followed. Empty if that cannot be worked out.
fs::path resolved(const fs::path& path) {
  std::error_code problem;
  const fs::path whole = fs::absolute(path, problem);
  fs::path real;
  for (const fs::path& part : whole) {
    if (part.empty()) continue;
    real = (real / part).lexically_normal();
    if (fs::is_symlink(real, problem)) real = fs::canonical(real, problem);
    if (real.empty()) return {};
  }
  return real.has_filename() ? real : real.parent_path();
}

fs::path resolved_folder(const fs::path& folder) {
  if (folder.empty()) return {};
  fs::path real = resolved(folder);
  if (real.empty()) fail(Fault::file, "the folder \"{}\" is a link that leads nowhere", folder.string());
  return real;
}

bool is_inside(const fs::path& file, const fs::path& folder) {
  return !folder.empty() && std::ranges::mismatch(folder, file).in1 == folder.end();
}

/// False when the name in the opposite case opens nothing. That saves listing a folder of thousands for each file.
bool may_ignore_case(const fs::path& folder, const fs::path& name) {
  std::string opposite = name.string();
  for (char& letter : opposite) {
    if ((letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z')) letter ^= 'a' - 'A';
  }
  std::error_code problem;
  return fs::exists(folder / opposite, problem);
}

bool is_listed(const fs::path& folder, const fs::path& name) {
  std::error_code problem;
  fs::directory_iterator entry(folder, problem);
  while (entry != fs::directory_iterator() && entry->path().filename() != name) entry.increment(problem);
  return entry != fs::directory_iterator();
}

/// Asks the folders' listings, because some systems would open "Hero.png" for hero.png.
bool has_exact_case(fs::path folder, const fs::path& name) {
  for (const fs::path& part : name) {
    if (may_ignore_case(folder, part) && !is_listed(folder, part)) return false;
    folder /= part;
  }
  return true;
}

/// Shallow files first, then by name, so that the advice does not depend on the order of a listing.
void add_files_under(const fs::path& top, std::vector<fs::path>& files) {
  std::vector<fs::path> folders{top};
  std::size_t seen = 0;
  for (std::size_t next = 0; next < folders.size() && seen < most_entries_searched; ++next) {
    std::error_code problem;
    std::vector<fs::directory_entry> entries;
    for (fs::directory_iterator entry(folders[next], problem); entry != fs::directory_iterator();
         entry.increment(problem)) {
      if (++seen > most_entries_searched) break;
      if (!entry->path().filename().string().starts_with('.')) entries.push_back(*entry);
    }
    std::ranges::sort(entries);
    for (const fs::directory_entry& entry : entries) {
      if (entry.is_symlink(problem)) continue;
      (entry.is_directory(problem) ? folders : files).push_back(entry.path());
    }
  }
}

std::array<fs::path, 3> search_order(const Folders& folders) {
  return {folders.game, folders.game / "assets", folders.shared_assets};
}

} // namespace

GameFiles::GameFiles(const Folders& folders)
    : folders_{resolved_folder(folders.game.empty() ? "." : folders.game), resolved_folder(folders.shared_assets),
               resolved_folder(folders.data), folders.anywhere} {}

fs::path GameFiles::find(std::string_view name) const {
  const fs::path wanted = parse_name(name);
  if (auto file = look_up(wanted)) return *file;
  if (!is_readable((folders_.game / wanted).lexically_normal())) {
    fail(Fault::file, "\"{}\" is outside the game's folder. Copy the file into the game.", name);
  }
  fail(Fault::file, "there is no file \"{}\".{}", name, advice(wanted, search_order(folders_)));
}

fs::path GameFiles::find_beside(const fs::path& file, std::string_view name) const {
  if (!is_valid(name)) fail(Fault::file, "{} refers to a file without giving a usable name", display(file));
  const fs::path wanted = parse_name(name);
  const std::array start{(folders_.game / original(file)).lexically_normal().parent_path()};
  const fs::path found = (start[0] / wanted).lexically_normal();
  if (!is_readable(found)) {
    fail(Fault::file, "{} refers to \"{}\", which is outside the game's folder. Copy the file into the game.",
         display(file), name);
  }
  if (auto version = version_of(found)) return *version;
  fail(Fault::file, "{} refers to \"{}\", but there is no such file.{}", display(file), name, advice(wanted, start));
}

bool GameFiles::exists(std::string_view name) const { return is_valid(name) && look_up(parse_name(name)).has_value(); }

fs::path GameFiles::writable(std::string_view name) const {
  fs::path file = written(name);
  make_folders(file.parent_path());
  return file;
}

fs::path GameFiles::written(std::string_view name) const {
  const fs::path& start = folders_.anywhere ? folders_.game : folders_.data;
  if (start.empty()) fail(Fault::state, "this game has no data folder to keep \"{}\" in", name);
  fs::path file = (start / parse_name(name)).lexically_normal();
  if (!folders_.anywhere && !(is_inside(file, start) && is_inside(resolved(file), start))) {
    fail(Fault::file, R"("{}" is outside the game's data folder. Use a plain name, such as "notes.txt".)", name);
  }
  std::error_code problem;
  if (!file.has_filename() || file == start || fs::is_directory(file, problem)) {
    fail(Fault::file, "\"{}\" is a folder, not a file", name);
  }
  return file;
}

std::string GameFiles::display(const fs::path& file) const {
  const fs::path real = original(file);
  const fs::path* root = root_of(real);
  return (root != nullptr ? real.lexically_relative(*root) : real).generic_string();
}

fs::path GameFiles::original(const fs::path& file) const {
  const auto found = std::ranges::find(substitutes_, file, &Substitutes::value_type::second);
  return found != substitutes_.end() && !file.empty() ? found->first : file;
}

std::optional<fs::path> GameFiles::version_of(const fs::path& file) const {
  if (on_search) on_search(file);
  const auto other = substitutes_.find(file);
  if (other == substitutes_.end()) return is_there(file) ? std::optional(file) : std::nullopt;
  return other->second.empty() ? std::nullopt : std::optional(other->second);
}

std::optional<fs::path> GameFiles::look_up(const fs::path& name) const {
  for (const fs::path& start : search_order(folders_)) {
    if (start.empty()) continue;
    const fs::path file = (start / name).lexically_normal();
    if (auto version = is_readable(file) ? version_of(file) : std::nullopt) return version;
    if (name.is_absolute() || *name.begin() == "..") break;
  }
  return std::nullopt;
}

const fs::path* GameFiles::root_of(const fs::path& file) const {
  if (is_inside(file, folders_.game)) return &folders_.game;
  return is_inside(file, folders_.shared_assets) ? &folders_.shared_assets : nullptr;
}

bool GameFiles::is_readable(const fs::path& file) const {
  return folders_.anywhere || (root_of(file) != nullptr && root_of(resolved(file)) != nullptr);
}

bool GameFiles::is_there(const fs::path& file) const {
  std::error_code problem;
  if (!fs::is_regular_file(file, problem)) return false;
  const fs::path* root = root_of(file);
  return root == nullptr || has_exact_case(*root, file.lexically_relative(*root));
}

std::string GameFiles::advice(const fs::path& name, std::span<const fs::path> starts) const {
  std::vector<std::string> names;
  for (const fs::path& start : starts) {
    if (start.empty()) continue;
    std::error_code problem;
    const fs::path wanted = (start / name).lexically_normal();
    if (is_readable(wanted) && fs::is_directory(wanted, problem)) return " That is a folder.";

    std::vector<fs::path> files;
    add_files_under(start, files);
    if (!is_inside(wanted, start) && is_readable(wanted.parent_path())) add_files_under(wanted.parent_path(), files);
    for (const fs::path& file : files) {
      names.push_back((name.is_absolute() ? file : file.lexically_relative(start)).generic_string());
    }
  }

  auto nearest = nearest_name(name.generic_string(), names);
  const auto only_case_differs = [&](const std::string& other) {
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    return std::ranges::equal(other, name.generic_string(), {}, lower, lower);
  };
  if (nearest && only_case_differs(*nearest)) return fmt::format(" Did you mean \"{}\"? Capitals matter.", *nearest);

  // The right name in another folder, or without its ending, is likelier than a name that is merely close.
  const auto misplaced = std::ranges::find_if(names, [&](const fs::path& other) {
    return other.filename() == name.filename() || other.stem() == name.filename();
  });
  if (misplaced != names.end()) nearest = *misplaced;
  return nearest ? fmt::format(" Did you mean \"{}\"?", *nearest) : "";
}

} // namespace wisp
