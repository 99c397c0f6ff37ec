// Keeps a recording on the disk as it grows, so that even a process that is killed leaves one.
#pragma once

#include <filesystem>
#include <fstream>

#include "engine/core/log.hpp"

namespace wisp {

/// A disk that fails costs the recording and a warning, but never the game.
class Journal {
public:
  /// Throws if the file cannot be made.
  Journal(std::filesystem::path file, Log log);

  /// Adds what is new at the end of `bytes`.
  void keep_up(std::string_view bytes);
  /// Makes the next `keep_up` start from nothing.
  void start_over();
  /// Replaces the file, and takes no more.
  void end(std::string_view whole);

  /// Whether the file is a recording that nothing ended.
  static bool was_left_open(const std::filesystem::path& file);

private:
  std::filesystem::path file_;
  Log log_;
  std::ofstream stream_;
  std::size_t written_ = 0;
};

} // namespace wisp
