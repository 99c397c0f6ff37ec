#pragma once

#include <filesystem>
#include <string_view>

/// An empty temporary folder, removed with its contents. Its name has a space and an accent, as users' folders do.
class ScratchFolder {
public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }

  /// Writes a file, making its folders, and returns its full path.
  std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;

private:
  std::filesystem::path path_;
};
