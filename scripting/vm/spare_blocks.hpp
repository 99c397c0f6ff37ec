// Small blocks of memory that the collector has freed, kept by size for the objects that come next. The collector frees
// thousands at once, which is more than malloc keeps at hand.
#pragma once

#include <array>
#include <cstddef>
#include <cstdlib>
#include <new>
#include <utility>

namespace wisp::vm {

// NOLINTBEGIN(*-no-malloc): mruby's allocator has the contract of realloc
class SpareBlocks {
public:
  SpareBlocks() = default;
  ~SpareBlocks() {
    for (Link* link : lists_) {
      while (link != nullptr) std::free(std::exchange(link, link->next));
    }
  }
  SpareBlocks(const SpareBlocks&) = delete;
  SpareBlocks& operator=(const SpareBlocks&) = delete;

  /// Like realloc, for a block of `old_size` bytes from here, or null.
  void* resize(void* block, std::size_t old_size, std::size_t size) {
    if (size > largest) return std::realloc(block, size);
    const std::size_t list = list_for(size);
    if (block != nullptr) return list == list_for(old_size) ? block : std::realloc(block, bytes_of(list));
    if (lists_[list] == nullptr) return std::malloc(bytes_of(list));
    bytes_ -= bytes_of(list);
    __builtin_prefetch(lists_[list]->next, 1); // most were freed so long ago that they have left the cache
    return std::exchange(lists_[list], lists_[list]->next);
  }

  void release(void* block, std::size_t size) {
    if (size > largest || bytes_ > most_bytes) return std::free(block);
    const std::size_t list = list_for(size);
    bytes_ += bytes_of(list);
    lists_[list] = new (block) Link{lists_[list]};
  }

private:
  struct Link {
    Link* next;
  };

#if defined(__SANITIZE_ADDRESS__) || defined(WISP_SANITIZE)
  static constexpr std::size_t largest = 0; // reuse would hide a block's use after it is freed
#else
  static constexpr std::size_t largest = 504;
#endif
  static constexpr std::size_t most_bytes = std::size_t{8} << 20;
  /// malloc's own blocks hold 8 bytes more than a multiple of 16.
  static constexpr std::size_t step = 16;
  static constexpr std::size_t extra = 8;

  static constexpr std::size_t list_for(std::size_t size) { return (size + step - extra - 1) / step; }
  static constexpr std::size_t bytes_of(std::size_t list) { return list * step + extra; }

  std::array<Link*, largest / step + 1> lists_{};
  std::size_t bytes_ = 0;
};
// NOLINTEND(*-no-malloc)

} // namespace wisp::vm
