#include "engine/grid/autotile.hpp"

#include <bit>

#include "engine/core/error.hpp"

namespace wisp {
namespace {

constexpr unsigned side_bits = 0b0101'0101;
constexpr int mask_count = 256;

/// Clears each corner that lacks one of its two sides.
constexpr std::uint8_t without_loose_corners(std::uint8_t mask) {
  return static_cast<std::uint8_t>(mask & (side_bits | (std::rotl(mask, 1) & std::rotr(mask, 1))));
}

/// Packs bits 0, 2, 4 and 6 into a number from 0 to 15.
constexpr int even_bits(int mask) { return (mask & 1) | (mask >> 1 & 2) | (mask >> 2 & 4) | (mask >> 3 & 8); }

constexpr auto blob_indices = [] {
  std::array<std::uint8_t, mask_count> indices{};
  std::uint8_t next = 0;
  for (int mask = 0; mask < mask_count; ++mask) {
    const std::uint8_t reduced = without_loose_corners(static_cast<std::uint8_t>(mask));
    indices[mask] = reduced == mask ? next++ : indices[reduced];
  }
  return indices;
}();

} // namespace

int autotile_index(AutotileLayout layout, std::uint8_t neighbours) {
  if (layout == AutotileLayout::edge16) return even_bits(neighbours);
  if (layout == AutotileLayout::corner16) return even_bits(without_loose_corners(neighbours) >> 1);
  return blob_indices[neighbours];
}

int autotile_count(AutotileLayout layout) { return autotile_index(layout, mask_count - 1) + 1; }

std::uint8_t autotile_neighbours(AutotileLayout layout, int index) {
  for (int mask = 0; mask < mask_count; ++mask) {
    const auto neighbours = static_cast<std::uint8_t>(mask);
    if (autotile_index(layout, neighbours) == index) return neighbours;
  }
  fail(Fault::argument, "this autotile layout has tiles 0 to {}, not {}", autotile_count(layout) - 1, index);
}

} // namespace wisp
