#pragma once

#include "engine/formats/tiled.hpp"
#include "scripting/bindings/binding.hpp"

namespace wisp::vm {

/// What a map whose top left is at `origin` holds besides its cells, as a hash for `Tilemap#wisp_describe`.
mrb_value map_details(mrb_state* mrb, const TiledMap& map, Vec2 origin);

} // namespace wisp::vm
