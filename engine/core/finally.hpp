#pragma once

#include <utility>

namespace wisp {

/// Runs an action when its scope ends, however it ends.
template <class Action>
class [[nodiscard]] Finally {
public:
  explicit Finally(Action action) : action_(std::move(action)) {}
  ~Finally() { action_(); }
  Finally(const Finally&) = delete;
  Finally& operator=(const Finally&) = delete;

private:
  Action action_;
};

} // namespace wisp
