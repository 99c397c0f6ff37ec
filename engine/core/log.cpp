#include "engine/core/log.hpp"

#include <fmt/core.h>

#include <cstdio>

namespace wisp {

void Log::to_standard_output(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stdout);
  std::fflush(stdout); // an editor that shows a game's output reads it through a pipe
}

void Log::to_standard_error(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

void Log::warn(std::string_view message) const { errors(fmt::format("wisp: {}\n", message)); }

} // namespace wisp
