// The commands of `wisp`. Each returns the exit status, or throws an Error for a bad command line.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/platform/offscreen_context.hpp"

namespace wisp {

struct CommandLine {
  std::string game; ///< or the file to evaluate; empty for the launcher
  std::vector<std::string> arguments;
  std::optional<std::int64_t> seed;
  std::string data_folder;

  // run
  bool headless = false;
  bool unthrottled = false;
  bool debug = false;
  bool stats = false;
  std::optional<long> frames;
  long warmup = 0;
  std::string scene;
  std::string screenshot;
  std::string record;
  std::string replay;

  // test
  std::string only;
  bool long_tests = false;
  bool update_screenshots = false;
  std::string junit;
  std::string failures_folder;

  /// The one given, or else one from the clock.
  std::uint64_t chosen_seed() const;
};

/// OpenGL without a window, started only when something is drawn.
class LazyGraphics {
public:
  void operator()() {
    if (!context_) context_ = std::make_unique<OffscreenContext>();
  }

private:
  std::unique_ptr<OffscreenContext> context_;
};

int run_command(const CommandLine& line);
int eval_command(const CommandLine& line);
int test_command(const CommandLine& line);
int check_command(const CommandLine& line);

} // namespace wisp
