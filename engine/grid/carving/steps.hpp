// A coroutine that yields the cell it is working on, so that a steppable algorithm reads as a plain loop.
#pragma once

#include <coroutine>
#include <utility>

#include "engine/core/geometry.hpp"

namespace wisp::carving {

/// Nothing runs until the first `advance`.
class Steps {
public:
  struct promise_type {
    Cell cell;

    Steps get_return_object() { return Steps(Coroutine::from_promise(*this)); }
    std::suspend_always initial_suspend() noexcept { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(Cell at) noexcept {
      cell = at;
      return {};
    }
    void return_void() noexcept {}
    void unhandled_exception() { throw; }
  };

  Steps(Steps&& other) noexcept : coroutine_(std::exchange(other.coroutine_, {})) {}
  Steps& operator=(Steps&&) = delete;
  ~Steps() {
    if (coroutine_) coroutine_.destroy();
  }

  /// Runs to the next yield. Returns false once there is none.
  bool advance() {
    if (!coroutine_.done()) coroutine_.resume();
    return !coroutine_.done();
  }
  Cell cell() const { return coroutine_.promise().cell; }

private:
  using Coroutine = std::coroutine_handle<promise_type>;

  explicit Steps(Coroutine coroutine) : coroutine_(coroutine) {}

  Coroutine coroutine_;
};

} // namespace wisp::carving
