// Handles that notice when the thing they named is gone, even after its slot is used again.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace wisp {

template <class Tag>
struct Handle {
  std::uint32_t slot = 0;
  std::uint32_t generation = 0; ///< 0 names nothing

  explicit constexpr operator bool() const { return generation != 0; }
  friend constexpr bool operator==(Handle, Handle) = default;
};

/// Gives out handles. Their slots index the owner's own arrays.
template <class Tag>
class Slots {
public:
  Handle<Tag> take() {
    if (free_.empty()) {
      generations_.push_back(1);
      return at(static_cast<std::uint32_t>(generations_.size() - 1));
    }
    const std::uint32_t slot = free_.back();
    free_.pop_back();
    return at(slot);
  }

  /// `handle` must be current.
  void release(Handle<Tag> handle) {
    if (++generations_[handle.slot] != 0) free_.push_back(handle.slot);
  }

  bool holds(Handle<Tag> handle) const {
    return handle && handle.slot < generations_.size() && generations_[handle.slot] == handle.generation;
  }

  /// The handle of a slot that is in use.
  Handle<Tag> at(std::uint32_t slot) const { return {slot, generations_[slot]}; }

  /// How long the owner's arrays must be.
  std::size_t extent() const { return generations_.size(); }
  std::size_t size() const { return generations_.size() - free_.size(); }

private:
  std::vector<std::uint32_t> generations_;
  std::vector<std::uint32_t> free_;
};

} // namespace wisp
