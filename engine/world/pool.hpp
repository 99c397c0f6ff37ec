// At most one item for each slot, packed together so that a loop over them touches nothing else.
#pragma once

#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

namespace wisp {

/// `Item` has a `slot` member. Removing an item moves the last one into its place.
template <class Item>
class Pool {
public:
  const Item* find(std::uint32_t slot) const { return has(slot) ? &items_[places_[slot]] : nullptr; }
  Item* find(std::uint32_t slot) { return has(slot) ? &items_[places_[slot]] : nullptr; }

  /// Adds a default item if the slot has none.
  Item& operator[](std::uint32_t slot) {
    if (!has(slot)) {
      if (slot >= places_.size()) places_.resize(slot + 1, nowhere);
      places_[slot] = static_cast<std::uint32_t>(items_.size());
      items_.emplace_back().slot = slot;
    }
    return items_[places_[slot]];
  }

  void erase(std::uint32_t slot) {
    if (!has(slot)) return;
    const std::uint32_t place = places_[slot];
    places_[items_.back().slot] = place;
    std::swap(items_[place], items_.back());
    items_.pop_back();
    places_[slot] = nowhere;
  }

  auto begin() { return items_.begin(); }
  auto end() { return items_.end(); }
  auto begin() const { return items_.begin(); }
  auto end() const { return items_.end(); }
  std::size_t size() const { return items_.size(); }

private:
  static constexpr std::uint32_t nowhere = std::numeric_limits<std::uint32_t>::max();

  bool has(std::uint32_t slot) const { return slot < places_.size() && places_[slot] != nowhere; }

  std::vector<Item> items_;
  std::vector<std::uint32_t> places_;
};

} // namespace wisp
