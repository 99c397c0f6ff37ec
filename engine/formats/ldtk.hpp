// Levels from the LDtk editor, as the same plain data as a map from Tiled.
#pragma once

#include "engine/formats/tiled.hpp"

namespace wisp {

/// Reads one level of a project: the first, unless one is named. Its top left is at (0, 0).
///
/// An IntGrid layer keeps its name and its values, and is not drawn. Tiles that are stacked in a cell go into further
/// layers. Tiles that do not fit the map's cells become pictures without cells.
TiledMap load_ldtk(const GameFiles& files, std::string_view name, const std::optional<std::string>& level = {});

} // namespace wisp
