// The one exception that the engine throws. Its message is a sentence for the game's author.
#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>

namespace wisp {

/// Decides which Ruby class a script sees.
enum class Fault {
  argument, ///< a value that makes no sense here
  type,     ///< a value of the wrong type
  state,    ///< a call at the wrong time, or on something that is gone
  file,     ///< a file that is missing, damaged or cannot be written
  limit,    ///< more than the engine allows
};

class Error : public std::runtime_error {
public:
  Error(Fault fault, const std::string& message) : std::runtime_error(message), fault_(fault) {}

  Fault fault() const { return fault_; }

private:
  Fault fault_;
};

[[noreturn]] void throw_error(Fault fault, fmt::string_view format, fmt::format_args arguments);

/// fail(Fault::argument, "radius must be above 0, not {}", radius);
template <class... Arguments>
[[noreturn]] void fail(Fault fault, fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  throw_error(fault, format, fmt::make_format_args(arguments...));
}

} // namespace wisp
