#include "scripting/vm/script_error.hpp"

#include <fmt/core.h>

namespace wisp::vm {

std::string ScriptError::headline() const {
  const std::string place = backtrace.empty() ? "wisp" : fmt::format("{}:{}", backtrace[0].file, backtrace[0].line);
  return kind.empty() ? fmt::format("{}: {}", place, message) : fmt::format("{}: {} ({})", place, message, kind);
}

std::vector<std::string> ScriptError::callers() const {
  constexpr std::size_t kept_at_each_end = 6;
  std::vector<std::string> lines;
  for (std::size_t index = 1; index < backtrace.size(); ++index) {
    if (index > kept_at_each_end && index + kept_at_each_end + 1 < backtrace.size()) {
      const std::size_t skipped = backtrace.size() - kept_at_each_end - index;
      lines.push_back(fmt::format("... {} more ...", skipped));
      index += skipped;
    }
    const Place& place = backtrace[index];
    lines.push_back(
        fmt::format("from {}:{}{}{}", place.file, place.line, place.method.empty() ? "" : " in ", place.method));
  }
  return lines;
}

} // namespace wisp::vm
