// Draws worlds. It keeps only scratch memory from one frame to the next.
#pragma once

#include <vector>

#include "engine/render/renderer.hpp"
#include "engine/world/world.hpp"

namespace wisp {

struct PaintOptions {
  double blend = 1; ///< how far the frame is from the tick before, 0, to the last one, 1
  bool snaps = false;
  bool debug = false; ///< outlines bodies, solid tiles and the reach of lights
};

class WorldPainter {
public:
  WorldPainter(Renderer& renderer, const Pictures& pictures) : renderer_(renderer), pictures_(pictures) {}

  /// `area` is on the canvas.
  void paint(World& world, const Rect& area, const PaintOptions& options);

private:
  struct Layer {
    const Tilemap* map;
    const TileLayer* layer;
  };

  struct Seen {
    double y;
    const DrawEntry* entry;
  };

  void paint_objects_and_tiles();
  std::size_t paint_run(std::span<const DrawEntry> entries);
  bool is_seen(const DrawEntry& entry, Vec2 position) const;
  void paint_entry(const DrawEntry& entry, Vec2 position);
  void paint_visual(const DrawEntry& entry, Vec2 position);
  void paint_layer(const Tilemap& map, const TileLayer& layer);
  void paint_loose_tiles(const Tilemap& map, const TileLayer& layer, Area cells, const Affine& transform);
  void paint_particles(bool lit);
  void paint_effects(bool lit);
  void paint_lights();
  void paint_fog_glow();
  void paint_fog_of_war(const FogOfWar& fog);
  void paint_outlines();
  void paint_light_radii();
  double seconds() const;

  Renderer& renderer_;
  const Pictures& pictures_;

  // Of the world being painted.
  const World* world_ = nullptr;
  PaintOptions options_;
  Rect area_;
  Rect view_;
  Affine camera_;

  std::vector<Seen> seen_;
  std::vector<const DrawEntry*> unlit_;
  std::vector<GridTile> tiles_;
  std::vector<Segment> occluders_;
};

} // namespace wisp
