// The pictures that one test leaves behind. A game can write only its data folder, so `assert_screenshot` puts them
// there (scripting/lib/testing/screenshots.rb), and this carries them out.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace wisp {

class Runtime;
struct CommandLine;
struct Folders;

/// Writes a file, and makes the folders that it needs.
void write_with_folders(const std::filesystem::path& file, std::string_view bytes);

class TestPictures {
public:
  /// Without --failures, those of a failed test go in the folder failures/ beside its file.
  TestPictures(const std::filesystem::path& test_file, const std::string& test_name, const Folders& folders,
               const CommandLine& line);

  /// Keeps what is on screen, if there is a scene and it can be drawn.
  void take_last(Runtime& game) const;

  /// Puts each picture in its place, and returns where those are. Removes what an earlier failure left.
  std::vector<std::filesystem::path> collect(bool failed) const;

private:
  bool may_write_in(const std::filesystem::path& folder) const;

  const CommandLine& line_;
  std::filesystem::path game_;
  std::filesystem::path outbox_;
  std::filesystem::path references_;
  std::filesystem::path failures_;
  std::string stem_;
};

} // namespace wisp
