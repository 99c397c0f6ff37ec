// Seeded randomness and hashing that give the same numbers on every machine, as the standard distributions do not.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>

namespace wisp {

/// Scrambles the bits: neighbouring inputs give unrelated outputs.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

/// SplitMix64. Its whole state is one number, so each object can remember the state that it was set up with.
class Random {
public:
  explicit constexpr Random(std::uint64_t seed = 0) : state_(scramble(seed)) {}

  constexpr std::uint64_t next() { return scramble(state_ += golden_ratio); }

  /// From 0 up to, but not including, 1.
  constexpr double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  /// From 0 up to, but not including, `limit`, without bias. `limit` must be above 0.
  constexpr std::uint64_t below(std::uint64_t limit) {
    const std::uint64_t biased = (0 - limit) % limit;
    std::uint64_t bits = next();
    while (bits < biased) bits = next();
    return bits % limit;
  }

  template <class Items>
  constexpr void shuffle(Items& items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

  constexpr std::uint64_t state() const { return state_; }
  constexpr void set_state(std::uint64_t state) { state_ = state; }

private:
  static constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;
  std::uint64_t state_;
};

/// Random bits that depend only on the seed and the place, whatever the order of visits.
constexpr std::uint64_t hash_place(std::uint64_t seed, std::int64_t x, std::int64_t y) {
  const std::uint64_t column = scramble(Random(seed).next() ^ static_cast<std::uint64_t>(x));
  return scramble(Random(column).next() ^ static_cast<std::uint64_t>(y));
}

/// FNV-1a.
constexpr std::uint64_t hash_bytes(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return hash;
}

} // namespace wisp
