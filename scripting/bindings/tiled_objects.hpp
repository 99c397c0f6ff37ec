#pragma once

#include "engine/formats/tiled.hpp"
#include "scripting/bindings/binding.hpp"

namespace wisp::vm {

/// For each object of a map whose top left is at `origin`: its name, class, layer, centre, size, rotation, corners
/// and properties.
mrb_value tiled_objects(mrb_state* mrb, const TiledMap& map, Vec2 origin);

} // namespace wisp::vm
