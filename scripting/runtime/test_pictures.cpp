#include "scripting/runtime/test_pictures.hpp"

#include "engine/core/error.hpp"
#include "scripting/runtime/commands.hpp"
#include "scripting/runtime/runtime.hpp"

namespace wisp {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_words = 80;

/// "coin_test-a-coin-is-collected". A name that this does not tell from others also gets its hash.
std::string stem_for(const fs::path& file, const std::string& name) {
  std::string words;
  bool exact = name.size() <= longest_words;
  for (const char letter : name.substr(0, longest_words)) {
    const bool plain = (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
                       (letter >= '0' && letter <= '9') || letter == '_';
    if (plain || letter == ' ') words += plain ? letter : '-';
    exact = exact && (plain || letter == ' ');
  }
  if (!exact) words += fmt::format("-{:04x}", hash_bytes(name) & 0xffffU);
  return fmt::format("{}-{}", file.stem().string(), words);
}

} // namespace

void write_with_folders(const fs::path& file, std::string_view bytes) {
  make_folders(fs::absolute(file).parent_path());
  write_atomically(fs::absolute(file), bytes);
}

TestPictures::TestPictures(const fs::path& test_file, const std::string& test_name, const Folders& folders,
                           const CommandLine& line)
    : line_(line),
      game_(folders.game),
      outbox_(folders.data / ".screenshots"),
      references_(test_file.parent_path() / "screenshots"),
      failures_(line.failures_folder.empty() ? test_file.parent_path() / "failures"
                                             : fs::absolute(line.failures_folder)),
      stem_(stem_for(test_file, test_name)) {}

void TestPictures::take_last(Runtime& game) const {
  try {
    game.evaluate("Wisp::Screenshots.keep_last");
  } catch (const vm::ScriptError&) {
    return; // the test's own error is the one to report
  }
}

/// The game's author chose where its links lead, and whoever runs its tests did not.
bool TestPictures::may_write_in(const fs::path& folder) const {
  std::error_code ignored;
  const fs::path real = fs::weakly_canonical(folder, ignored);
  if (std::ranges::mismatch(game_, real).in1 == game_.end()) return true;
  Log().warn(fmt::format("{} leads outside the game's folder, so no picture is put there", folder.string()));
  return false;
}

std::vector<fs::path> TestPictures::collect(bool failed) const {
  std::vector<fs::path> placed;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(outbox_ / "new", ignored)) {
    if (!line_.update_screenshots || entry.path().extension() != ".png" || !may_write_in(references_)) continue;
    placed.push_back(references_ / entry.path().filename());
    write_with_folders(placed.back(), read_file(entry.path()));
  }
  std::ranges::sort(placed);
  for (const auto& [name, ending] : {std::pair{"last.png", ".png"}, std::pair{"difference.png", ".difference.png"}}) {
    if (line_.failures_folder.empty() && !may_write_in(failures_)) break;
    const fs::path place = failures_ / (stem_ + ending);
    // The folder goes with its last picture.
    if (fs::remove(place, ignored)) fs::remove(failures_, ignored);
    if (!failed || !fs::exists(outbox_ / name, ignored)) continue;
    try {
      write_with_folders(place, read_file(outbox_ / name));
      placed.push_back(place);
    } catch (const Error& error) {
      Log().warn(fmt::format("{}. Name another folder with --failures", error.what()));
    }
  }
  fs::remove_all(outbox_, ignored);
  return placed;
}

} // namespace wisp
