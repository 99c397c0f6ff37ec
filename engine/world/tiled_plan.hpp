// Turns a map from the Tiled editor into a tilemap.
#pragma once

#include "engine/formats/tiled.hpp"
#include "engine/world/tilemap.hpp"

namespace wisp {

/// A cell's value is Tiled's global id. A tile is solid if it has a collision shape, or if it or its layer has the
/// property `solid`; `one_way` makes it so only from above. A layer's property `z` sets its place among objects.
/// With `spawning`, tile objects that have a class are left out, since prefabs will stand for them.
TilemapPlan plan_tiled(const std::shared_ptr<const TiledMap>& map, Pictures& pictures, bool spawning = false);

} // namespace wisp
