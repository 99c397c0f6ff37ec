#include "engine/files/places.hpp"

#include <cerrno>
#include <cstdlib>
#include <string>

#include "engine/core/error.hpp"
#include "engine/files/file_io.hpp"

namespace wisp {
namespace {

namespace fs = std::filesystem;

fs::path path_in_environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr ? value : "";
}

} // namespace

fs::path user_data_folder() {
  const fs::path chosen = path_in_environment("XDG_DATA_HOME");
  if (chosen.is_absolute()) return chosen / "wisp";
  const fs::path home = path_in_environment("HOME");
  if (home.empty()) fail(Fault::file, "there is no folder for saves, because HOME is not set. Use --data-dir.");
  return home / ".local/share/wisp";
}

fs::path executable_path() {
  std::error_code problem;
  fs::path file = fs::read_symlink("/proc/self/exe", problem);
  if (problem) fail(Fault::file, "cannot tell where Wisp is installed: {}", describe(problem));
  return file;
}

TemporaryFolder::TemporaryFolder() {
  std::error_code problem;
  std::string name = (fs::temp_directory_path(problem) / "wisp-XXXXXX").string();
  if (!problem && ::mkdtemp(name.data()) == nullptr) problem = {errno, std::generic_category()};
  if (problem) fail(Fault::file, "cannot make a temporary folder: {}", describe(problem));
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

} // namespace wisp
