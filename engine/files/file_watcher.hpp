// Notices when the files that a game has looked for are saved, and remembers what they held before.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace wisp {

/// A file as it was at one time.
struct FileVersion {
  bool exists = false;
  std::uint64_t digest = 0;
  std::optional<std::string> bytes; ///< none for a very large file
};

struct FileEdit {
  std::filesystem::path file;
  FileVersion before;
  FileVersion after;
};

/// It asks the file system, instead of being told by it, since that works alike on every system, on network drives,
/// and with editors that save by renaming.
class FileWatcher {
public:
  static constexpr double poll_seconds = 0.05;
  /// An editor may remove or empty a file before it writes it. One that stays so for this long is taken at its word.
  static constexpr double patience_seconds = 1.5;
  static constexpr std::size_t largest_remembered = std::size_t{4} << 20;
  static constexpr std::size_t most_files = 20'000;

  /// The file need not exist. Returns how it is now, or null if it was being watched already.
  const FileVersion* watch(const std::filesystem::path& file);

  /// What has changed since the last time that this gave anything. It waits until all files have been left alone for a
  /// moment, so that "save all" is one edit. `now` is in seconds.
  std::vector<FileEdit> poll(double now);

  static FileVersion read(const std::filesystem::path& file);

private:
  struct Stamp {
    bool exists = false;
    std::uintmax_t size = 0;
    std::filesystem::file_time_type written;

    friend bool operator==(const Stamp&, const Stamp&) = default;
  };

  struct Watched {
    FileVersion version;
    Stamp stamp;
    std::optional<double> touched_at;
  };

  static Stamp stamp_of(const std::filesystem::path& file);

  std::map<std::filesystem::path, Watched> files_;
  double next_poll_ = 0;
};

} // namespace wisp
