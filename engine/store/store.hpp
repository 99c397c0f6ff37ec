// What a game keeps between runs: text under text keys, in one SQLite file. docs/formats.md has the format.
#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/store/database.hpp"

namespace wisp {

/// Each section has its own keys.
enum class Section { values, saves, settings };

/// Nothing touches the disk before the first call, and only `set` makes the file. A file that is damaged, foreign or
/// newer makes every call throw `Fault::file`, and is left as it is.
class Store {
public:
  static constexpr std::string_view file_name = "store.db";
  static constexpr int format_version = 1;
  static constexpr std::size_t longest_key = 1024;
  static constexpr std::size_t longest_value = std::size_t{64} << 20;

  /// An empty store in memory.
  Store();

  /// The store in a game's data folder, which need not exist. `Storage::scratch` starts from it, but never writes it.
  explicit Store(const std::filesystem::path& data_folder, Storage storage = Storage::file);
  ~Store();
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;

  /// Throws if the value no longer matches its checksum; `set` and `erase` still work on that key.
  std::optional<std::string> get(Section section, std::string_view key);
  bool contains(Section section, std::string_view key);

  /// Any bytes. Outside a transaction they are in the file when this returns.
  void set(Section section, std::string_view key, std::string_view value);

  /// Whether the key was there.
  bool erase(Section section, std::string_view key);

  /// In byte order.
  std::vector<std::string> keys(Section section);

  /// As in `Database`.
  void begin();
  void commit();
  void rollback();
  int depth() const { return depth_; }

private:
  Database* for_reading();
  Database& for_writing();

  std::filesystem::path file_;
  Storage storage_;
  std::unique_ptr<Database> database_;
  int depth_ = 0;
};

} // namespace wisp
