#include "engine/files/file_io.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <random>

#include "engine/core/error.hpp"

namespace wisp {
namespace {

namespace fs = std::filesystem;

constexpr mode_t ordinary_permissions = 0666;
constexpr mode_t permission_bits = 0777;

class Descriptor {
public:
  Descriptor(const fs::path& file, int flags)
      : number_(::open(file.c_str(), flags | O_CLOEXEC, ordinary_permissions)) {}
  ~Descriptor() {
    if (is_open()) ::close(number_);
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  bool is_open() const { return number_ >= 0; }
  int number() const { return number_; }

private:
  int number_;
};

[[noreturn]] void fail_to(std::string_view verb, const fs::path& file, int cause) {
  fail(Fault::file, "cannot {} \"{}\": {}", verb, file.string(), describe({cause, std::generic_category()}));
}

void check_size(const fs::path& file, std::size_t size) {
  if (size <= largest_file) return;
  fail(Fault::limit, "\"{}\" is too large: a file may hold at most {} MB", file.string(), largest_file >> 20);
}

bool write_all(const Descriptor& output, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(output.number(), bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

} // namespace

std::string read_file(const fs::path& file) {
  const Descriptor input(file, O_RDONLY | O_NONBLOCK); // opening a pipe must not wait
  struct stat facts {};
  if (!input.is_open() || ::fstat(input.number(), &facts) != 0) fail_to("read", file, errno);
  if (S_ISDIR(facts.st_mode)) fail_to("read", file, EISDIR);
  if (!S_ISREG(facts.st_mode)) fail(Fault::file, "cannot read \"{}\": it is not an ordinary file", file.string());
  check_size(file, static_cast<std::size_t>(facts.st_size));

  std::string bytes(static_cast<std::size_t>(facts.st_size), '\0');
  std::size_t filled = 0;
  while (filled < bytes.size()) {
    const ssize_t count = ::read(input.number(), bytes.data() + filled, bytes.size() - filled);
    if (count < 0 && errno != EINTR) fail_to("read", file, errno);
    if (count == 0) break;
    if (count > 0) filled += static_cast<std::size_t>(count);
  }
  bytes.resize(filled);
  return bytes;
}

std::string read_text(const fs::path& file) { return decode_text(read_file(file), file.string()); }

void write_atomically(const fs::path& file, std::string_view bytes) {
  check_size(file, bytes.size());
  struct stat old {};
  const bool replaces = ::stat(file.c_str(), &old) == 0;
  if (replaces && S_ISDIR(old.st_mode)) fail_to("write", file, EISDIR);
  if (replaces && !S_ISREG(old.st_mode)) {
    fail(Fault::file, "cannot write \"{}\": it is not an ordinary file", file.string());
  }

  const fs::path folder = file.has_parent_path() ? file.parent_path() : ".";
  std::random_device entropy;
  const fs::path draft = folder / fmt::format(".wisp-{:08x}{:08x}.tmp", entropy(), entropy());
  const Descriptor output(draft, O_WRONLY | O_CREAT | O_EXCL);
  if (!output.is_open()) fail_to("write", file, errno);
  if (replaces) ::fchmod(output.number(), old.st_mode & permission_bits);
  if (!write_all(output, bytes) || ::fsync(output.number()) != 0 || ::rename(draft.c_str(), file.c_str()) != 0) {
    const int cause = errno;
    ::unlink(draft.c_str());
    fail_to("write", file, cause);
  }

  // The new name survives a power cut only once its folder is on the disk too.
  const Descriptor listing(folder, O_RDONLY | O_DIRECTORY);
  if (listing.is_open()) ::fsync(listing.number());
}

void make_folders(const fs::path& folder) {
  std::error_code problem;
  if (!folder.empty()) fs::create_directories(folder, problem);
  if (problem) fail(Fault::file, "cannot make the folder \"{}\": {}", folder.string(), describe(problem));
}

std::string describe(std::error_code problem) {
  switch (problem.default_error_condition().value()) {
    case ENOSPC:
    case EDQUOT: return "the disk is full";
    case EFBIG: return "the disk does not take a file so large";
    case EROFS: return "the disk is read-only";
    case EACCES:
    case EPERM: return "permission is denied, for the file or for its folder";
    case ENOENT: return "there is no such file or folder";
    case EISDIR: return "it is a folder";
    case EEXIST:
    case ENOTDIR: return "a file is where a folder should be";
    default: return problem.message();
  }
}

} // namespace wisp
