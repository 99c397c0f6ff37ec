#include "engine/files/programs.hpp"

#include <fcntl.h>
#include <link.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>

#include "engine/core/error.hpp"
#include "engine/core/finally.hpp"
#include "engine/files/file_io.hpp"
#include "engine/files/places.hpp"

namespace wisp {

namespace fs = std::filesystem;

ProgramResult run_program(std::vector<std::string> words) {
  if (words.empty()) fail(Fault::argument, "a program needs a name");
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  const TemporaryFolder scratch;
  const fs::path output = scratch.path() / "output";
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  const Finally release([&] { posix_spawn_file_actions_destroy(&streams); });
  posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
  posix_spawn_file_actions_adddup2(&streams, STDOUT_FILENO, STDERR_FILENO);

  pid_t child = 0;
  if (const int problem = posix_spawnp(&child, words.front().c_str(), &streams, nullptr, arguments.data(), environ)) {
    return {false, fmt::format("{} cannot be run: {}", words.front(), describe({problem, std::generic_category()}))};
  }
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  return {status == 0, read_file(output)};
}

std::vector<fs::path> loaded_libraries() {
  std::vector<fs::path> libraries;
  const auto note = [](dl_phdr_info* library, std::size_t /*size*/, void* list) {
    // The executable and the kernel's own library have no path.
    fs::path file = library->dlpi_name;
    if (file.is_absolute()) static_cast<std::vector<fs::path>*>(list)->push_back(std::move(file));
    return 0;
  };
  dl_iterate_phdr(note, &libraries);
  return libraries;
}

} // namespace wisp
