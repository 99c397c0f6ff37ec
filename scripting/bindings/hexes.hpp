// What a HexGrid is to a script: its cells, and where they lie in pixels.
#pragma once

#include "engine/formats/tile_layout.hpp"
#include "engine/grid/hex_grid.hpp"
#include "scripting/bindings/grids.hpp"

namespace wisp::vm {

struct Hexes {
  HexGrid grid;
  TileLayout layout;
};
WISP_WRAPS(Hexes, "HexGrid");

template <>
inline std::size_t bytes_held(const Hexes& hexes) {
  return bytes_held(hexes.grid.values());
}

void bind_hex_painting(Class<Hexes>& hexes);

} // namespace wisp::vm
