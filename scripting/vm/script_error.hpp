// An error that no script rescued, as plain data.
#pragma once

#include <exception>
#include <optional>
#include <string>
#include <vector>

namespace wisp::vm {

struct Place {
  std::string file;
  int line = 0;
  std::string method;

  /// In Wisp's own Ruby library, which is compiled in under names that no game's file can have.
  bool is_library() const { return file.starts_with("./"); }
};

struct ScriptError : std::exception {
  std::string kind; ///< the exception's class
  std::string message;
  std::vector<Place> backtrace; ///< innermost first; only the game's own lines, unless it has none

  std::optional<int> exit_status; ///< if it is a call of `exit`

  const char* what() const noexcept override { return message.c_str(); }
  /// "file:line: message (Kind)"
  std::string headline() const;
  /// The callers, a line each, with the middle of a long list left out.
  std::vector<std::string> callers() const;
};

} // namespace wisp::vm
