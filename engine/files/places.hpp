// Folders and files whose place the operating system decides.
#pragma once

#include <filesystem>

namespace wisp {

/// Wisp's own folder for the user's saves: $XDG_DATA_HOME/wisp, or ~/.local/share/wisp. It may not exist yet.
std::filesystem::path user_data_folder();

std::filesystem::path executable_path();

/// A new, empty, private folder, removed with its contents.
class TemporaryFolder {
public:
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }

private:
  std::filesystem::path path_;
};

} // namespace wisp
