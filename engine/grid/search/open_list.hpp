// The cells that a search has yet to look at, lowest priority first.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/geometry.hpp"

namespace wisp {

/// Not std::priority_queue, which orders ties differently from one standard library to the next.
class OpenList {
public:
  bool empty() const { return heap_.empty() && urgent_.empty(); }

  void push(std::int64_t priority, Cell cell) {
    if (priority <= (urgent_.empty() ? last_priority_ : urgent_.back().priority)) {
      urgent_.push_back({priority, cell});
      return;
    }
    heap_.emplace_back();
    sift_up(heap_.size() - 1, {priority, cell});
  }

  Cell pop() {
    const bool from_heap = urgent_.empty() || (!heap_.empty() && heap_.front().priority < urgent_.back().priority);
    const Entry first = from_heap ? heap_.front() : urgent_.back();
    if (from_heap) {
      remove_root();
    } else {
      urgent_.pop_back();
    }
    last_priority_ = first.priority;
    return first.cell;
  }

private:
  struct Entry {
    std::int64_t priority = 0;
    Cell cell;
  };

  void sift_up(std::size_t hole, Entry entry) {
    for (; hole > 0 && entry.priority <= heap_[(hole - 1) / 2].priority; hole = (hole - 1) / 2) {
      heap_[hole] = heap_[(hole - 1) / 2];
    }
    heap_[hole] = entry;
  }

  void remove_root() {
    const std::size_t last = heap_.size() - 1;
    std::size_t hole = 0;
    for (std::size_t child = 1; child < last; child = 2 * hole + 1) {
      child += static_cast<std::size_t>(heap_[child + 1].priority < heap_[child].priority);
      heap_[hole] = heap_[child];
      hole = child;
    }
    sift_up(hole, heap_[last]);
    heap_.pop_back();
  }

  std::vector<Entry> heap_;
  /// Entries as good as the last one taken, best last. Taking the newest of equals keeps A* on one straight line.
  std::vector<Entry> urgent_;
  std::int64_t last_priority_ = 0;
};

} // namespace wisp
