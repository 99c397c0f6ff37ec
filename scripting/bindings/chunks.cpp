#include "engine/core/random.hpp"
#include "scripting/bindings/grids.hpp"
#include "scripting/bindings/handles.hpp"
#include "scripting/bindings/tiles.hpp"

namespace wisp::vm {
namespace {

Tilemap& map_of(const TilemapRef& self) { return *running(self.world).tilemaps().at(self.index); }

/// The objects that stand where no chunk is loaded, oldest first.
std::vector<mrb_value> strays_of(const TilemapRef& self) {
  const Tilemap& map = map_of(self);
  std::vector<mrb_value> strays;
  for (const ObjectId id : self.world->living()) {
    if (map.is_loaded(map.cell_at(self.world->objects.position(id.slot)))) continue;
    strays.push_back(self.world->peer_of(World::owner_of(id)));
  }
  return strays;
}

} // namespace

void declare_chunks(Interpreter& ruby) {
  Module library = native(ruby);
  library.function("begin_chunks", "", {arg("tilemap"), arg("size")},
                   [](TilemapRef& self, Cell size) { map_of(self).begin_chunks(size); });
  library.function("open_chunk", "", {arg("tilemap"), arg("place")},
                   [](TilemapRef& self, Cell place) { map_of(self).open_chunk(place); });
  library.function("lay", "", {arg("tilemap"), arg("place"), arg("grid")},
                   [](TilemapRef& self, Cell place, Grid& grid) { map_of(self).lay_chunk(place, grid); });
  library.function("finish_chunk", "", {arg("tilemap"), arg("place")},
                   [](TilemapRef& self, Cell place) { map_of(self).finish_chunk(place); });
  library.function("unload_chunk", "", {arg("tilemap"), arg("place")},
                   [](TilemapRef& self, Cell place) { map_of(self).unload_chunk(place); });
  library.function("waiting_edits", "", {arg("tilemap")}, [](TilemapRef& self) {
    Rows rows;
    for (const auto& [place, edits] : map_of(self).waiting_edits()) {
      for (const auto& [cell, value] : edits) rows.push_back({cell.x, cell.y, value});
    }
    return rows;
  });
  library.function("restore_waiting_edits", "", {arg("tilemap"), arg("edits")},
                   [](TilemapRef& self, const std::vector<std::vector<std::int64_t>>& edits) {
                     map_of(self).forget_waiting_edits();
                     for (const auto& edit : edits) {
                       map_of(self).set(0, {static_cast<int>(edit.at(0)), static_cast<int>(edit.at(1))},
                                        static_cast<TileValue>(edit.at(2)));
                     }
                   });
  library.function("tile_blocks", "", {arg("tilemap")},
                   [](TilemapRef& self) { return map_of(self).plan().layers.front().chunk_count(); });
  library.function("strays", "", {arg("tilemap")}, [](TilemapRef& self) { return strays_of(self); });
  library.function("seed_at", "", {arg("seed"), arg("place")}, [](std::int64_t seed, Cell place) {
    return static_cast<std::int64_t>(hash_place(static_cast<std::uint64_t>(seed), place.x, place.y) >> 1);
  });
}

} // namespace wisp::vm
