// Turns an endless loop or runaway memory into a Ruby error at the line that is running.
#pragma once

#include "scripting/vm/mruby.hpp"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "scripting/vm/block_pool.hpp"

namespace wisp::vm {

struct Limits {
  double seconds = 5; ///< that scripts may run without returning; 0 for no limit
  std::size_t bytes = std::size_t{1} << 30;
};

/// mruby's instruction hook is slow, so it is set only once a limit has been passed.
class Watchdog {
public:
  explicit Watchdog(const Limits& limits) : seconds_(limits.seconds), most_bytes_(limits.bytes) {}
  ~Watchdog();
  Watchdog(const Watchdog&) = delete;
  Watchdog& operator=(const Watchdog&) = delete;

  /// The allocator to open mruby with; `watchdog` is its user data.
  static void* allocate(mrb_state* mrb, void* old, std::size_t size, void* watchdog);
  /// Null ends the watch, which must be done before the interpreter is closed.
  void watch(mrb_state* mrb);

  void set_seconds(double seconds) { seconds_ = seconds; }
  double seconds() const { return seconds_; }
  bool has_overrun() const { return overrun_; }

  /// Brackets a call from C++ into Ruby. These nest, and each starts the clock afresh.
  void enter();
  void leave();
  /// For a test, which runs many frames in one call.
  void restart_clock() { running_call_ = ++calls_; }

  /// Counts memory that a Ruby object holds outside mruby's heap.
  void add_bytes(std::size_t bytes);
  void remove_bytes(std::size_t bytes) { bytes_ -= bytes; }
  std::size_t bytes() const { return bytes_; }

  /// Where the last allocation was refused. mruby's own error for that has no backtrace.
  const char* refused_file() const { return refused_file_; }
  int refused_line() const { return refused_line_; }

private:
  static void interrupt(mrb_state* mrb, const mrb_irep* code, const mrb_code* instruction, mrb_value* registers);
  bool allows(std::size_t size, std::size_t others);
  void* resize(void* old, std::size_t old_size, std::size_t size);
  void release(void* block);
  void set_hook(bool on);
  void keep_time();

  mrb_state* mrb_ = nullptr;
  std::atomic<double> seconds_;
  std::size_t most_bytes_;
  std::size_t bytes_ = 0;
  BlockPool pool_;
  std::size_t bytes_since_collection_ = 0;
  bool crowded_ = false;
  const char* refused_file_ = nullptr;
  int refused_line_ = 0;

  int depth_ = 0;
  std::uint64_t calls_ = 0;
  std::atomic<std::uint64_t> running_call_ = 0; ///< 0 between calls
  std::atomic<bool> overrun_ = false;

  std::mutex mutex_;
  std::condition_variable wake_;
  bool closing_ = false;
  std::thread timer_;
};

} // namespace wisp::vm
