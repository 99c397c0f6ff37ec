#include "engine/files/file_watcher.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/error.hpp"
#include "engine/core/random.hpp"
#include "engine/files/file_io.hpp"

namespace wisp {

namespace fs = std::filesystem;

FileWatcher::Stamp FileWatcher::stamp_of(const fs::path& file) {
  std::error_code problem;
  const std::uintmax_t size = fs::file_size(file, problem);
  if (problem) return {};
  return {true, size, fs::last_write_time(file, problem)};
}

FileVersion FileWatcher::read(const fs::path& file) {
  const Stamp stamp = stamp_of(file);
  if (!stamp.exists) return {};
  if (stamp.size > largest_remembered) return {.exists = true, .digest = stamp.size};
  try {
    std::string bytes = read_file(file);
    const std::uint64_t digest = hash_bytes(bytes);
    return {true, digest, std::move(bytes)};
  } catch (const Error&) {
    return {.exists = true};
  }
}

const FileVersion* FileWatcher::watch(const fs::path& file) {
  if (files_.size() >= most_files || files_.contains(file)) return nullptr;
  const Stamp stamp = stamp_of(file);
  return &files_.emplace(file, Watched{read(file), stamp}).first->second.version;
}

std::vector<FileEdit> FileWatcher::poll(double now) {
  // Many files are asked about less often, so that this takes about the same share of the time.
  constexpr double files_in_one_poll = 500;
  if (now < next_poll_) return {};
  next_poll_ = now + poll_seconds * std::max(1.0, static_cast<double>(files_.size()) / files_in_one_poll);

  bool settled = true;
  for (auto& [file, watched] : files_) {
    const Stamp stamp = stamp_of(file);
    if (stamp != watched.stamp) {
      watched.stamp = stamp;
      watched.touched_at = now;
      settled = false;
    }
    if (watched.touched_at && stamp.size == 0 && now - *watched.touched_at < patience_seconds) settled = false;
  }
  if (!settled) return {};

  std::vector<FileEdit> edits;
  for (auto& [file, watched] : files_) {
    if (!std::exchange(watched.touched_at, std::nullopt)) continue;
    const FileVersion after = read(file);
    const FileVersion& before = watched.version;
    if (after.exists == before.exists && after.bytes == before.bytes && (after.bytes || !after.exists)) continue;
    edits.push_back({file, std::exchange(watched.version, after), after});
  }
  return edits;
}

} // namespace wisp
