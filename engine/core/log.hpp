#pragma once

#include <functional>
#include <string_view>

namespace wisp {

/// Where one game's words go. Tests and tools replace the sinks.
struct Log {
  using Sink = std::function<void(std::string_view text)>;

  static void to_standard_output(std::string_view text);
  static void to_standard_error(std::string_view text);

  Sink output = to_standard_output; ///< what the game prints
  Sink errors = to_standard_error;  ///< warnings and errors

  /// Writes "wisp: message" as a line of `errors`.
  void warn(std::string_view message) const;
};

} // namespace wisp
