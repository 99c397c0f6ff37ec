// The stages of making a maze. The site must outlive their steps.
#pragma once

#include "engine/grid/carving/site.hpp"
#include "engine/grid/carving/steps.hpp"
#include "engine/grid/maze_builder.hpp"

namespace wisp::carving {

/// Opens the rooms and blocks their cells, so that a generator works around them. Throws on bad options.
void place_rooms(Site& site, const RoomOptions& options);

// Each of these leaves a perfect maze on every island.
Steps backtracker(Site& site);
Steps prim(Site& site);
Steps growing_tree(Site& site);
Steps hunt_and_kill(Site& site);
Steps wilson(Site& site);
Steps aldous_broder(Site& site);
Steps kruskal(Site& site);

// Each of these leaves no loop, but blocked cells can cut its maze into pieces.
Steps binary_tree(Site& site);
Steps sidewinder(Site& site);
Steps eller(Site& site);
Steps division(Site& site);

/// Opens just enough walls to connect all that the mask allows, rooms too.
Steps join_pieces(Site& site);
/// Opens walls until each room has this many doors.
Steps add_doors(Site& site, int doors);
/// Opens this share of the dead ends.
Steps braid(Site& site, double share);

} // namespace wisp::carving
