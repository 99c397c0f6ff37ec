#pragma once

#include "engine/formats/tiled.hpp"
#include "engine/formats/tiled/document.hpp"

namespace wisp::tiled {

/// Exactly `count` cells out of `holder`, which is `data` or one of its chunks, in the encoding that `data` names.
std::vector<TileRef> decode_cells(const Element& data, const Element& holder, std::size_t count);

} // namespace wisp::tiled
