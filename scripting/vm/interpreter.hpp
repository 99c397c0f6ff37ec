// One mruby, and the only ways into it. Each turns an exception that Ruby does not rescue into a ScriptError.
#pragma once

#include "scripting/vm/mruby.hpp"

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <unordered_map>

#include "engine/core/error.hpp"
#include "scripting/vm/script_error.hpp"

namespace wisp::vm {

class Watchdog;
struct Api;
struct Limits;

/// The file's name lives as long as the interpreter.
struct SourceLine {
  const char* file = nullptr;
  int line = 0;
};

/// The innermost line of the game's own code that is running. It has no file if there is none.
SourceLine game_line(mrb_state* mrb);

class Interpreter {
public:
  /// Bindings get `host` back from `host()`.
  Interpreter(const Limits& limits, void* host);
  ~Interpreter();
  Interpreter(const Interpreter&) = delete;
  Interpreter& operator=(const Interpreter&) = delete;

  static Interpreter& of(mrb_state* mrb) { return *static_cast<Interpreter*>(mrb->ud); }
  mrb_state* state() const { return mrb_; }
  void* host() const { return host_; }
  Watchdog& watchdog() { return *watchdog_; }
  Api& api() { return *api_; }

  /// Runs `body`, which may use mruby in any way, under the watchdog.
  void protect(const std::function<void(mrb_state*)>& body);

  // These raise in Ruby, so call them from `protect` or from a binding.
  mrb_value run_source(std::string_view source, const std::string& file);
  void run_bytecode(const std::uint8_t* bytecode);

  ScriptError describe(mrb_value exception);

  /// While it is set, bindings that change the game refuse to run.
  bool drawing = false;

  RClass* wisp_module() const { return wisp_; }
  RClass* error_class(Fault fault) const;
  RClass* overrun_class() const { return overrun_; }
  /// Raises the first error given during one overrun, since that is the one whose backtrace shows the loop.
  [[noreturn]] void raise_first_overrun(mrb_value error);

private:
  mrb_value run(RProc* program);

  std::unique_ptr<Watchdog> watchdog_;
  std::unique_ptr<Api> api_;
  void* host_;
  mrb_state* mrb_ = nullptr;
  RClass* wisp_ = nullptr;
  RClass* overrun_ = nullptr;
  mrb_value first_overrun_ = mrb_nil_value();
};

} // namespace wisp::vm
