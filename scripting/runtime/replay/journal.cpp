#include "scripting/runtime/replay/journal.hpp"

#include <array>
#include <utility>

#include "engine/core/error.hpp"
#include "engine/files/file_io.hpp"
#include "engine/input/recording.hpp"

namespace wisp {

Journal::Journal(std::filesystem::path file, Log log) : file_(std::move(file)), log_(std::move(log)) {
  make_folders(file_.parent_path());
  start_over();
  if (!stream_)
    fail(Fault::file, "cannot write \"{}\": {}", file_.string(), describe({errno, std::generic_category()}));
}

void Journal::start_over() {
  stream_ = std::ofstream(file_, std::ios::binary);
  written_ = 0;
}

void Journal::keep_up(std::string_view bytes) {
  if (!stream_) return;
  stream_ << bytes.substr(std::exchange(written_, bytes.size())) << std::flush;
  if (!stream_) log_.warn(fmt::format("cannot go on recording to \"{}\". Is the disk full?", file_.string()));
}

void Journal::end(std::string_view whole) {
  stream_.close();
  try {
    write_atomically(file_, whole);
  } catch (const Error& error) {
    log_.warn(error.what());
  }
}

bool Journal::was_left_open(const std::filesystem::path& file) {
  std::array<char, RecordingWriter::ended_at + 1> start{};
  return std::ifstream(file, std::ios::binary).read(start.data(), start.size()) && start.back() == 0;
}

} // namespace wisp
