// Turns a map from Tiled or LDtk into a tilemap.
#pragma once

#include "engine/formats/tiled.hpp"
#include "engine/world/tilemap.hpp"

namespace wisp {

/// A cell's value is Tiled's global id. A tile is solid if it has a collision shape, or if it or its layer has the
/// property `solid`; `one_way` makes it so only from above. A layer's property `z` sets its place among objects.
/// With `spawning`, tile objects that have a class are left out, since prefabs will stand for them.
/// `solid` names more layers, classes of tiles or values of an IntGrid that are solid.
TilemapPlan plan_tiled(const std::shared_ptr<const TiledMap>& map, Pictures& pictures, bool spawning = false,
                       const std::vector<std::string>& solid = {});

} // namespace wisp
