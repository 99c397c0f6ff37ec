#pragma once

#include <utility>
#include <vector>

namespace wisp::carving {

/// Which of the numbers from 0 up to a count have been joined to each other.
class DisjointSets {
public:
  explicit DisjointSets(int count) : parents_(count, -1) {}

  /// The member that stands for the whole set.
  int root(int member) {
    while (parents_[member] >= 0) {
      const int parent = parents_[member];
      if (parents_[parent] < 0) return parent;
      parents_[member] = parents_[parent];
      member = parents_[parent];
    }
    return member;
  }

  /// Starts to fetch a member that will soon be asked about. Unless it is inlined, GCC drops the call.
  [[gnu::always_inline]] void expect(int member) const { __builtin_prefetch(&parents_[member]); }

  /// Returns false if they were in one set already.
  bool join(int a, int b) {
    int larger = root(a);
    int smaller = root(b);
    if (larger == smaller) return false;
    if (parents_[larger] > parents_[smaller]) std::swap(larger, smaller);
    parents_[larger] += parents_[smaller];
    parents_[smaller] = larger;
    return true;
  }

private:
  std::vector<int> parents_; ///< a root holds minus the size of its set
};

} // namespace wisp::carving
