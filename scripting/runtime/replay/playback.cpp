#include "scripting/runtime/replay/playback.hpp"

#include <fmt/format.h>

#include <fstream>

#include "engine/core/error.hpp"
#include "engine/core/random.hpp"
#include "engine/files/file_watcher.hpp"

namespace wisp {
namespace {

namespace fs = std::filesystem;

/// A scratch copy need not wait for the disk.
void write_scratch(const fs::path& file, std::string_view bytes) {
  make_folders(file.parent_path());
  if (!(std::ofstream(file, std::ios::binary) << bytes).flush()) fail(Fault::file, "cannot write {}", file.string());
}

bool stays_inside(const fs::path& name) {
  return name.has_filename() && name.is_relative() && std::ranges::find(name, "..") == name.end();
}

} // namespace

std::vector<StoredFile> copy_saves(const fs::path& data_folder) {
  constexpr std::uintmax_t most_bytes = std::uintmax_t{64} << 20;
  constexpr std::size_t most_files = 2000;
  std::vector<fs::path> files;
  std::uintmax_t bytes = 0;
  std::error_code problem;
  for (fs::recursive_directory_iterator entry(data_folder, problem), end; entry != end; entry.increment(problem)) {
    const fs::path& file = entry->path();
    if (file.filename() == replays_folder_name) entry.disable_recursion_pending();
    if (entry->is_symlink(problem) || !entry->is_regular_file(problem) || file.extension() == ".replay") continue;
    files.push_back(file);
    bytes += entry->file_size(problem);
    if (bytes > most_bytes || files.size() > most_files) {
      fail(Fault::limit, "the data folder {} is too large to record: the most is {} MB in {} files",
           data_folder.string(), most_bytes >> 20, most_files);
    }
  }
  std::ranges::sort(files);
  std::vector<StoredFile> saves;
  saves.reserve(files.size());
  for (const fs::path& file : files)
    saves.push_back({file.lexically_relative(data_folder).generic_string(), read_file(file)});
  return saves;
}

std::string stored_name(const fs::path& file, const GameFiles& files) {
  return file.lexically_relative(files.folders().game).generic_string();
}

Substitutes OldFiles::place(const std::vector<StoredFile>& versions, const GameFiles& files) {
  Substitutes substitutes;
  for (const StoredFile& version : versions) {
    const fs::path original = (files.folders().game / version.name).lexically_normal();
    fs::path& copy = substitutes[original];
    if (!version.bytes) continue;
    if (!folder_) folder_.emplace();
    const std::string shelf = fmt::format("{:x}-{:x}", hash_bytes(version.name), hash_bytes(*version.bytes));
    copy = folder_->path() / shelf / original.filename();
    std::error_code ignored;
    if (!fs::exists(copy, ignored)) write_scratch(copy, *version.bytes);
  }
  return substitutes;
}

Playback::Playback(std::string bytes, const std::string& name) : reader_(std::move(bytes), name) {
  for (const StoredFile& save : opening().saves) {
    if (!stays_inside(save.name) || !save.bytes) fail(Fault::file, "the replay {} is damaged in its saves", name);
    write_scratch(data_.path() / save.name, *save.bytes);
  }
}

std::string Playback::difference(long frame, const GameFiles& files, std::string_view engine_version) const {
  constexpr std::size_t most_named = 5;
  std::vector<std::string> changed;
  for (const auto& [name, digest] : reader_.files_used()) {
    const fs::path file = (files.folders().game / name).lexically_normal();
    const bool is_games = stays_inside(name);
    if (is_games && changed.size() < most_named && FileWatcher::read(file).digest != digest) changed.push_back(name);
  }
  const std::string start = fmt::format("frame {} is the first that differs from the recording", frame);
  if (!changed.empty()) return fmt::format("{}. Changed since it was made: {}", start, fmt::join(changed, ", "));
  if (opening().engine_version != engine_version) {
    return fmt::format("{}, which Wisp {} made. This is Wisp {}", start, opening().engine_version, engine_version);
  }
  return start + ". Does drawing change a variable? If that is only a cache, make it `transient`";
}

} // namespace wisp
