// Other programs, and the libraries of this one. Only tools such as `wisp pack` use them.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace wisp {

struct ProgramResult {
  bool succeeded = false;
  std::string output; ///< standard output and standard error together, or why it could not start
};

/// Runs a program from the PATH to its end, with no input. No shell sees the words.
ProgramResult run_program(std::vector<std::string> words);

/// The shared libraries in this process, under the names by which they were loaded.
std::vector<std::filesystem::path> loaded_libraries();

} // namespace wisp
