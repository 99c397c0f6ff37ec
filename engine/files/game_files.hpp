// Turns the names that a script gives into paths, and keeps a game inside its own folders.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/files/file_io.hpp"
#include "engine/files/places.hpp"

namespace wisp {

struct Folders {
  std::filesystem::path game;          ///< empty means the current folder
  std::filesystem::path shared_assets; ///< may be empty
  std::filesystem::path data;          ///< saves and settings; need not exist yet, and may be empty
  bool anywhere = false;               ///< for tools: every path is allowed
};

/// For each of some files, the one to read in its place. An empty path makes the file count as missing.
using Substitutes = std::map<std::filesystem::path, std::filesystem::path>;

/// Names mean the same on every system: case matters, and both / and \ separate folders.
class GameFiles {
public:
  explicit GameFiles(const Folders& folders);

  /// The folders as absolute paths.
  const Folders& folders() const { return folders_; }

  /// Looks in the game's folder, its assets/ and then the shared assets. Throws with the nearest existing name.
  std::filesystem::path find(std::string_view name) const;

  /// Resolves a reference inside `file`, such as a map's tileset, from the folder that holds `file`.
  std::filesystem::path find_beside(const std::filesystem::path& file, std::string_view name) const;

  /// Whether `find` would succeed.
  bool exists(std::string_view name) const;

  /// A place in the data folder, whose folders now exist. With `anywhere`, names start at the game's folder instead.
  std::filesystem::path writable(std::string_view name) const;

  /// The same place as `writable`, without making any folder: for reading back what was written.
  std::filesystem::path written(std::string_view name) const;

  /// The short name for messages.
  std::string display(const std::filesystem::path& file) const;

  /// Makes `find` and `find_beside` give other versions of some files, such as those from before an edit.
  void substitute(Substitutes substitutes) { substitutes_ = std::move(substitutes); }
  const Substitutes& substitutes() const { return substitutes_; }
  /// The file that this one stands in for, or else itself.
  std::filesystem::path original(const std::filesystem::path& file) const;
  /// The version to read of a file whose whole path is known, if there is one.
  std::optional<std::filesystem::path> version_of(const std::filesystem::path& file) const;

  /// Hears of every place where a file is looked for, whether or not it is there.
  std::function<void(const std::filesystem::path&)> on_search;

private:
  using Path = std::filesystem::path;

  std::optional<Path> look_up(const Path& name) const;
  const Path* root_of(const Path& file) const;
  bool is_readable(const Path& file) const;
  bool is_there(const Path& file) const;
  std::string advice(const Path& name, std::span<const Path> starts) const;

  Folders folders_;
  Substitutes substitutes_;
};

} // namespace wisp
