#include "engine/world/tile_art.hpp"

#include "engine/core/error.hpp"
#include "engine/core/random.hpp"

namespace wisp {

void KeyedArt::check(TileValue value) const {
  if (kinds_.contains(value)) return;
  std::string known;
  for (const auto& entry : kinds_) known += fmt::format("{}{}", known.empty() ? "" : ", ", entry.first);
  fail(Fault::argument, "tiles: has nothing for the value {0}, only for {1}. Add {0} => tile(...), or {0} => nil",
       value, known);
}

GridTile KeyedArt::look(const TileLayer& layer, Cell cell, std::uint64_t milliseconds) const {
  const TileValue value = layer.at(cell);
  const TileKind& kind = kinds_.at(value);
  if (kind.regions.empty()) return {};

  std::size_t set_size = 1;
  std::size_t index = 0;
  if (kind.layout) {
    const auto joined = [&](Cell neighbour) {
      const TileValue other = layer.at(neighbour);
      if (other == empty_cell) return kind.joins_outside;
      return other == value || std::ranges::find(kind.joins, other) != kind.joins.end();
    };
    set_size = static_cast<std::size_t>(autotile_count(*kind.layout));
    index = static_cast<std::size_t>(autotile_index(*kind.layout, neighbour_mask(cell, joined)));
  }
  const auto frame = static_cast<std::uint64_t>(static_cast<double>(milliseconds) * kind.fps / 1000);
  const std::uint64_t set = kind.fps > 0 ? frame : hash_place(0, cell.x, cell.y);
  return {kind.regions[set % (kind.regions.size() / set_size) * set_size + index]};
}

} // namespace wisp
