#include "engine/files/file_io.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "engine/core/error.hpp"
#include "engine/files/places.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

using namespace wisp;
using namespace std::string_literals;
namespace fs = std::filesystem;

namespace {

constexpr rlim_t room_on_disk = 4096;

std::ptrdiff_t entries_in(const fs::path& folder) { return std::distance(fs::directory_iterator(folder), {}); }

/// Writes too much in a process of its own, which meets the limit with `on_limit`. Returns how the process ended.
int overfill(const fs::path& file, void (*on_limit)(int)) {
  const pid_t child = fork();
  if (child == 0) {
    const rlimit limit{room_on_disk, room_on_disk};
    setrlimit(RLIMIT_FSIZE, &limit);
    std::signal(SIGXFSZ, on_limit);
    try {
      write_atomically(file, std::string(2 * room_on_disk, 'x'));
    } catch (const Error& error) {
      _exit(error.fault() == Fault::file ? 0 : 1);
    }
    _exit(1);
  }
  int status = -1;
  waitpid(child, &status, 0);
  return status;
}

} // namespace

TEST_CASE("any bytes come back as they were written") {
  const ScratchFolder folder;
  const fs::path file = folder.path() / "zażółć 日本.bin";
  const std::string bytes = "\xEF\xBB\xBF one\r\n\0two\xFF"s;
  write_atomically(file, bytes);
  CHECK(read_file(file) == bytes);
  write_atomically(file, "");
  CHECK(read_file(file).empty());
  CHECK(entries_in(folder.path()) == 1);
}

TEST_CASE("a replaced file keeps its permissions") {
  const ScratchFolder folder;
  const fs::path file = folder.write("private", "old");
  fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
  write_atomically(file, "new");
  CHECK(fs::status(file).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
}

TEST_CASE("the old file is whole after a write that") {
  const ScratchFolder folder;
  const fs::path file = folder.write("save", "the old save");
  SECTION("runs out of room") {
    CHECK(overfill(file, SIG_IGN) == 0);
    CHECK(entries_in(folder.path()) == 1);
  }
  SECTION("is killed half way") {
    const int status = overfill(file, [](int) { std::raise(SIGKILL); });
    CHECK(WIFSIGNALED(status));
  }
  CHECK(read_file(file) == "the old save");
}

TEST_CASE("a failure names the file and the cause") {
  const ScratchFolder folder;
  const fs::path file = folder.write("file", "");
  CHECK_THROWS_WITH(read_file(folder.path() / "gone"), mentions("gone\": there is no such file or folder"));
  CHECK_THROWS_WITH(read_file(folder.path()), mentions("it is a folder"));
  CHECK_THROWS_WITH(write_atomically(folder.path(), "x"), mentions("it is a folder"));
  CHECK_THROWS_WITH(write_atomically(folder.path() / "no/file", "x"), mentions("no such file or folder"));
  CHECK_THROWS_WITH(make_folders(file / "below"), mentions("a file is where a folder should be"));
  fs::resize_file(file, largest_file + 1);
  CHECK_THROWS_WITH(read_file(file), mentions("at most 256 MB"));
}

TEST_CASE("text is the same however an editor saved it") {
  const ScratchFolder folder;
  const std::string saved =
      GENERATE("é\n😀\n"s, "é\r\n😀\r\n"s, "é\r😀\r"s, "\xEF\xBB\xBFé\r\n😀\n"s,
               "\xFF\xFE\xE9\0\r\0\n\0\x3D\xD8\0\xDE\n\0"s, "\xFE\xFF\0\xE9\0\n\xD8\x3D\xDE\0\0\n"s);
  CHECK(read_text(folder.write("game.rb", saved)) == "é\n😀\n");
}

TEST_CASE("another encoding is an error with its line") {
  const std::string bytes = GENERATE("a\ncaf\xE9\n"s,        // Latin-1
                                     "a\n\0"s,               // UTF-16 without its mark
                                     "a\r\n\xC3"s,           // cut short
                                     "a\n\xC0\xAF"s,         // a longer form than needed
                                     "a\n\xED\xA0\x80"s,     // half of a surrogate pair
                                     "a\n\xF4\x90\x80\x80"s, // past the end of Unicode
                                     "\xFF\xFE\n\0\x3D\xD8"s);
  CHECK_THROWS_WITH(decode_text(bytes, "game.rb"), mentions("game.rb:2: this is not UTF-8 text"));
}

TEST_CASE("a temporary folder goes with its contents") {
  fs::path path;
  {
    const TemporaryFolder folder;
    path = folder.path();
    write_atomically(path / "file", "x");
    CHECK(entries_in(path) == 1);
  }
  CHECK_FALSE(fs::exists(path));
}

TEST_CASE("the executable knows where it is") { CHECK(executable_path().filename() == "files_tests"); }
