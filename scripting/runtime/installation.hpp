// Where Wisp's own files are, and which game a command line means.
#pragma once

#include <filesystem>
#include <string>

namespace wisp {

struct Installation {
  std::filesystem::path root; ///< holds assets/, games/ and scripting/apps/

  /// Beside the executable, as in a packed game; in ../share/wisp, as when installed; or else in the checkout.
  static Installation find();

  std::filesystem::path assets() const { return root / "assets"; }
  std::filesystem::path games() const { return root / "games"; }
  std::filesystem::path app(const std::string& name) const { return root / "scripting" / "apps" / name; }
  std::filesystem::path launcher() const { return app("launcher"); }
  /// Wisp's own apps may touch any file, also while they are tested.
  bool is_app(const std::filesystem::path& folder) const { return folder.string().starts_with(app("").string()); }

  /// Whether this is the engine inside a game that `wisp pack` made, which has players and no authors.
  bool packed() const;
};

struct GameLocation {
  std::filesystem::path folder;
  std::filesystem::path script; ///< may not exist, in a folder that holds only tests
  std::string name;             ///< of its data folder

  /// `given` is a folder, a Ruby file or a bundled game's name. Throws with the nearest bundled name.
  static GameLocation find(const Installation& installation, const std::string& given);
};

} // namespace wisp
