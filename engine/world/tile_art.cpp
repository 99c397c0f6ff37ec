#include "engine/world/tile_art.hpp"

#include <numeric>

#include "engine/core/error.hpp"
#include "engine/core/random.hpp"
#include "engine/grid/hex.hpp"

namespace wisp {
namespace {

/// Which of a kind's `count` sets of pictures a cell shows.
std::size_t pick_set(const TileKind& kind, std::size_t count, Cell cell, std::uint64_t milliseconds, int level) {
  if (kind.fps > 0) return static_cast<std::uint64_t>(static_cast<double>(milliseconds) * kind.fps / 1000) % count;
  const std::uint64_t bits = hash_place(static_cast<std::uint64_t>(level), cell.x, cell.y);
  if (kind.weights.empty()) return bits % count;
  double left = Random(bits).unit() * std::accumulate(kind.weights.begin(), kind.weights.end(), 0.0);
  std::size_t set = 0;
  for (; set + 1 < count && left >= kind.weights[set]; ++set) left -= kind.weights[set];
  return set;
}

} // namespace

KeyedArt::KeyedArt(std::map<TileValue, TileKind> kinds, const TileLayout& layout, double overhang)
    : layout_(layout), overhang_(overhang) {
  for (auto& entry : kinds) {
    TileKind& kind = entry.second;
    std::vector<TileKind> stack = std::exchange(kind.above, {});
    stack.insert(stack.begin(), std::move(kind));
    levels_ = std::max(levels_, static_cast<int>(stack.size()));
    stacks_.emplace(entry.first, std::move(stack));
  }
  join_equals();
}

void KeyedArt::join_equals() {
  std::map<std::vector<RegionId>, std::vector<TileValue>> users;
  for (const auto& [value, stack] : stacks_) {
    for (const TileKind& kind : stack) {
      if (kind.layout || kind.hex) users[kind.regions].push_back(value);
    }
  }
  for (auto& [value, stack] : stacks_) {
    for (TileKind& kind : stack) {
      if (kind.layout || kind.hex) std::ranges::copy(users.at(kind.regions), std::back_inserter(kind.joins));
    }
  }
}

void KeyedArt::check(TileValue value) const {
  if (stacks_.contains(value)) return;
  std::string known;
  for (const auto& entry : stacks_) known += fmt::format("{}{}", known.empty() ? "" : ", ", entry.first);
  fail(Fault::argument, "tiles: has nothing for the value {0}, only for {1}. Add {0} => tile(...), or {0} => nil",
       value, known);
}

bool KeyedArt::is_animated(TileValue value) const {
  return std::ranges::any_of(stacks_.at(value), [](const TileKind& kind) { return kind.fps > 0; });
}

TileShape KeyedArt::shape(TileValue value, SolidTiles& /*solids*/) const {
  TileShape shape = no_tile;
  for (const TileKind& kind : stacks_.at(value)) {
    if (shape != full_tile && kind.shape != no_tile) shape = kind.shape;
  }
  return shape;
}

GridTile KeyedArt::look_at_level(const TileLayer& layer, Cell cell, std::uint64_t milliseconds, int level) const {
  const std::vector<TileKind>& stack = stacks_.at(layer.at(cell));
  if (level >= std::ssize(stack) || stack[level].regions.empty()) return {};
  const TileKind& kind = stack[level];
  const auto joined = [&](Cell neighbour) {
    const TileValue other = layer.at(neighbour);
    return other == empty_cell ? kind.joins_outside : std::ranges::find(kind.joins, other) != kind.joins.end();
  };
  const HexTop top = layout_.stagger_columns ? HexTop::flat : HexTop::pointy;
  if (kind.hex && joined(hex_neighbour(cell, kind.hex->side, top)) != kind.hex->joined) return {};

  std::size_t set_size = 1;
  std::size_t index = 0;
  if (kind.layout) {
    set_size = static_cast<std::size_t>(autotile_count(*kind.layout));
    index = static_cast<std::size_t>(autotile_index(*kind.layout, neighbour_mask(cell, joined)));
  }
  const std::size_t set = pick_set(kind, kind.regions.size() / set_size, layer.wrapped(cell), milliseconds, level);
  return {kind.regions[set * set_size + index]};
}

} // namespace wisp
