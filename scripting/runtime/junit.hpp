// The results of `wisp test` in JUnit's XML, which most CI systems and graders read.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace wisp {

struct TestResult {
  struct Problem {
    std::string kind;    ///< the exception's class
    std::string message; ///< one sentence
    std::string report;  ///< with the line and its callers
  };

  std::string file; ///< from the game's folder
  std::string name;
  double seconds = 0;
  std::string output; ///< what it printed
  std::optional<Problem> problem;
  std::vector<std::filesystem::path> pictures;

  /// Whether it is an exercise that is not done yet.
  bool unfinished() const { return problem && problem->kind == "Wisp::Unfinished"; }
};

/// The results of one file are next to each other. The XML is valid whatever bytes they hold.
std::string junit_xml(const std::string& game, std::span<const TestResult> results);

} // namespace wisp
