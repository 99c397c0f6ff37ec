#include "tests/support/scratch_folder.hpp"

#include <fstream>
#include <random>
#include <string>

namespace fs = std::filesystem;

ScratchFolder::ScratchFolder() {
  std::random_device entropy;
  do {
    path_ = fs::temp_directory_path() / ("wisp tést " + std::to_string(entropy()));
  } while (!fs::create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path ScratchFolder::write(const fs::path& name, std::string_view bytes) const {
  fs::path file = path_ / name;
  fs::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}
