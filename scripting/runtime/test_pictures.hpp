// The pictures that one test leaves behind. A game can write only its data folder, so `assert_screenshot` puts them
// there (scripting/lib/testing/screenshots.rb), and this carries them out.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace wisp {

class Runtime;

/// Writes a file, and makes the folders that it needs.
void write_with_folders(const std::filesystem::path& file, std::string_view bytes);

class TestPictures {
public:
  /// Without `failures`, those of a failed test go in the folder failures/ beside its file.
  TestPictures(const std::filesystem::path& test_file, const std::string& test_name, const std::filesystem::path& data,
               const std::filesystem::path& failures);

  /// Keeps what is on screen, if there is a scene and it can be drawn.
  void take_last(Runtime& game) const;

  /// Puts each picture in its place, and returns where those are. Removes what an earlier failure left.
  std::vector<std::filesystem::path> collect(bool failed) const;

private:
  std::filesystem::path outbox_;
  std::filesystem::path references_;
  std::filesystem::path failures_;
  std::string stem_;
};

} // namespace wisp
