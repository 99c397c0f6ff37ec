#include "engine/platform/desktop.hpp"
#include "scripting/bindings/binding.hpp"
#include "scripting/bindings/host.hpp"

namespace wisp::vm {
namespace {

namespace fs = std::filesystem;

/// What the game wrote comes before what it shipped with.
fs::path readable(const Host& host, const std::string& name) {
  std::error_code ignored;
  try {
    fs::path written = host.files.written(name);
    if (fs::is_regular_file(written, ignored)) return written;
  } catch (const Error&) {
    // A name that cannot be written to, such as a full path, may still be read.
    return host.files.find(name);
  }
  return host.files.find(name);
}

/// Null unless there is such a folder within `root`. Links that lead out of it do not count.
std::optional<fs::path> folder_within(const fs::path& root, const std::string& name, bool anywhere) {
  std::error_code problem;
  if (root.empty() || name.find('\0') != std::string::npos) return std::nullopt;
  fs::path folder = fs::canonical(root / name, problem);
  if (problem || !fs::is_directory(folder, problem)) return std::nullopt;
  if (!anywhere && std::ranges::mismatch(root, folder).in1 != root.end()) return std::nullopt;
  return folder;
}

/// The game's folder and its data folder as one: each name in order, and whether it is a folder.
std::optional<Table<std::string, bool>> list_folder(const Folders& folders, const std::string& name) {
  std::optional<std::map<std::string, bool>> entries;
  for (const fs::path& root : {folders.game, folders.anywhere ? fs::path() : folders.data}) {
    const auto folder = folder_within(root, name, folders.anywhere);
    if (!folder) continue;
    if (!entries) entries.emplace();
    std::error_code problem;
    for (fs::directory_iterator entry(*folder, problem); entry != fs::directory_iterator(); entry.increment(problem)) {
      // A link is never entered by a search, so that a loop of them cannot trap it.
      (*entries)[entry->path().filename().string()] |= entry->is_directory(problem) && !entry->is_symlink(problem);
    }
  }
  if (!entries) return std::nullopt;
  // The engine keeps recordings there, which a replay of the same game would not find.
  if (!folders.anywhere) entries->erase(".replays");
  return Table<std::string, bool>{{entries->begin(), entries->end()}};
}

void delete_file(const Host& host, const std::string& name) {
  const fs::path file = host.files.written(name);
  std::error_code problem;
  if (host.muted || fs::remove(file, problem)) return;
  fail(Fault::file, "\"{}\" cannot be deleted: {}", name,
       problem ? describe(problem) : "the game has written no such file");
}

/// `writable` makes the folders around a file, so the player is never shown one that is missing.
bool show_data_folder(const Host& host, const std::string& name) {
  if (host.muted) return false;
  return show_folder(host.files.writable(name + "/file").parent_path());
}

} // namespace

void bind_file(Interpreter& ruby) {
  Module file(ruby, "File",
              "Text files. A game reads its own folder and the shared assets, and writes its data folder.");
  file.function("read", "The whole of a text file, with plain line ends.", {arg("name")},
                [](Host& host, const std::string& name) { return read_text(readable(host, name)); });
  file.function("write", "Replaces a file in one step, so that a crash cannot leave half of it.",
                {arg("name"), arg("text")}, [](Host& host, const std::string& name, const std::string& text) {
                  if (!host.muted) write_atomically(host.files.writable(name), text);
                  return text.size();
                });
  file.function("binread", "The bytes of a file, exactly as they are.", {arg("name")},
                [](Host& host, const std::string& name) { return read_file(readable(host, name)); });
  file.function("delete", "Removes a file that the game wrote.", {arg("name")},
                [](Host& host, const std::string& name) { delete_file(host, name); });
  file.function(
      "data_path", "The full path of a file or a folder in the data folder, to tell the player.", {arg("name")},
      [](Host& host, const std::string& name) { return host.files.written(name + "/file").parent_path().string(); });
  file.function("show_folder",
                "Opens a folder of the data folder in the player's file manager, after making it if need be. False "
                "where there is no desktop.",
                {arg("name")}, [](Host& host, const std::string& name) { return show_data_folder(host, name); });
  native(ruby).function("list_folder", "", {arg("name")},
                        [](Host& host, const std::string& name) { return list_folder(host.files.folders(), name); });
  file.function("exist?", "Whether `read` would find it.", {arg("name")}, [](Host& host, const std::string& name) {
    try {
      return !readable(host, name).empty();
    } catch (const Error&) {
      return false;
    }
  });
}

} // namespace wisp::vm
