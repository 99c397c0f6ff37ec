// For LD_PRELOAD: makes one folder behave like a disk that is nearly full, or read-only, even for root.
//   FAILING_DISK       the folder
//   FAILING_DISK_ROOM  how many more bytes can be written in it; without this, it is read-only
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/types.h>
#include <unistd.h>

#include <cerrno>
#include <cstdarg>
#include <cstdlib>
#include <filesystem>
#include <string>

namespace {

bool is_on_disk(const std::string& file) {
  const char* const folder = std::getenv("FAILING_DISK");
  return folder != nullptr && file.starts_with(folder);
}

bool is_refused(const char* file) {
  if (std::getenv("FAILING_DISK_ROOM") != nullptr || !is_on_disk(file)) return false;
  errno = EROFS;
  return true;
}

/// Like a real disk, it takes the part that fits, and can always write over what a file has already.
template <class Write>
ssize_t write_what_fits(int file, off_t place, std::size_t size, const Write& write) {
  const char* const given = std::getenv("FAILING_DISK_ROOM");
  const std::filesystem::path link = "/proc/self/fd/" + std::to_string(file);
  std::error_code ignored;
  if (given == nullptr || !is_on_disk(std::filesystem::read_symlink(link, ignored))) return write(size);
  static long room = std::atol(given);
  const long owned = std::max(static_cast<long>(std::filesystem::file_size(link, ignored)) - place, 0L);
  const long fitting = std::min(static_cast<long>(size), owned + room);
  room -= std::max(fitting - owned, 0L);
  if (fitting > 0 || size == 0) return write(static_cast<std::size_t>(fitting));
  errno = ENOSPC;
  return -1;
}

template <class Function>
Function* real(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

} // namespace

// Each stands in for the C library's function of the name that follows it.
int open_file(const char* file, int flags, ...) asm("open");
int open_large_file(const char* file, int flags, ...) asm("open64") __attribute__((alias("open")));
int make_folder(const char* folder, mode_t mode) asm("mkdir");
ssize_t write_file(int file, const void* bytes, std::size_t size) asm("write");
ssize_t write_at(int file, const void* bytes, std::size_t size, off_t place) asm("pwrite64");

int open_file(const char* file, int flags, ...) {
  if ((flags & O_ACCMODE) != O_RDONLY && is_refused(file)) return -1;
  va_list rest;
  va_start(rest, flags);
  const mode_t mode = (flags & O_CREAT) != 0 ? va_arg(rest, mode_t) : 0;
  va_end(rest);
  return real<decltype(open_file)>("open")(file, flags, mode);
}

int make_folder(const char* folder, mode_t mode) {
  return is_refused(folder) ? -1 : real<decltype(make_folder)>("mkdir")(folder, mode);
}

ssize_t write_file(int file, const void* bytes, std::size_t size) {
  const int before = errno;
  const off_t place = lseek(file, 0, SEEK_CUR);
  errno = before;
  return write_what_fits(file, place, size,
                         [&](std::size_t part) { return real<decltype(write_file)>("write")(file, bytes, part); });
}

ssize_t write_at(int file, const void* bytes, std::size_t size, off_t place) {
  return write_what_fits(file, place, size, [&](std::size_t part) {
    return real<decltype(write_at)>("pwrite64")(file, bytes, part, place);
  });
}
