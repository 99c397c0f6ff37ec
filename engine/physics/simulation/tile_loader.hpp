// Gives Box2D the chunks of tiles that are near a dynamic body, and takes back those that no longer are.
#pragma once

#include "engine/physics/simulation/space.hpp"

namespace wisp::sim {

class TileLoader {
public:
  explicit TileLoader(Space& space) : space_(space) {}

  /// Before each step.
  void update();
  void unload(TileField& field);

private:
  bool drop_changed(TileField& field);
  void load_around(Body& body);
  void load(TileField& field, Cell place);
  void drop_unwanted(TileField& field);

  Space& space_;
  int steps_since_tidying_ = 0;
};

} // namespace wisp::sim
