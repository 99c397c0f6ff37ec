// Where everything is: Box2D's world for the solid bodies, a tree for the sensors, and the fields of tiles.
//
// Sensors stay out of Box2D, which would report them a step late and never against each other or static bodies.
#pragma once

#include <box2d/b2_dynamic_tree.h>
#include <box2d/b2_world.h>

#include <memory>

#include "engine/physics/physics.hpp"
#include "engine/physics/simulation/fixtures.hpp"

namespace wisp::sim {

struct TileField {
  TileField(Vec2 origin, Vec2 cell_size) : tiles(origin, cell_size) {}

  /// Calls `visit(const SolidEdge&)` for the edges that reach into `area`.
  template <class Visit>
  void each_edge(Rect area, Visit visit) const {
    // An edge on a chunk's border may belong to the chunk beyond it.
    tiles.each_chunk(area.grown(1), [&](Cell chunk) {
      for (const SolidEdge& edge : tiles.edges(chunk)) {
        if (area.touches(Rect::spanning(edge.from, edge.to))) visit(edge);
      }
    });
  }

  struct Chunk {
    b2Body* solver = nullptr;
    Vec2 corner;
    bool wanted = true;
  };

  SolidTiles tiles;
  Body body;
  std::map<Cell, Chunk> built; ///< the chunks that Box2D has
};

/// Whether a query sees the body.
inline bool passes(const Body& body, const QueryFilter& filter) {
  return (body.options.filter.layers & filter.layers) != 0 &&
         std::ranges::find(filter.ignore, body.owner) == filter.ignore.end();
}

class Space {
public:
  void insert(Body& body);
  void erase(Body& body);
  void set_enabled(Body& body, bool enabled);

  /// Brings Box2D, or the tree, to the body's position and rotation.
  void place(Body& body);
  /// Moves and turns a body outside a step, waking what it leaves and what it reaches.
  void teleport(Body& body, Vec2 position, double rotation);
  /// Wakes the bodies in `area`, and has their overlaps found again.
  void disturb(Rect area) const;

  /// Moves the origin near `focus` if it is far from it.
  void follow(Vec2 focus);
  b2Vec2 to_local(Vec2 point) const;
  Vec2 to_world(b2Vec2 point) const;

  /// Against gravity, or up the screen without it.
  Vec2 up() const { return gravity == Vec2{} ? Vec2{0, -1} : -normalized(gravity); }

  /// Calls `visit(Body&, std::size_t piece)`, perhaps twice, for the pieces of solid bodies in or near `area`.
  template <class Visit>
  void each_solid_piece(Rect area, Visit visit) const {
    const b2BroadPhase& tree = world.GetContactManager().m_broadPhase;
    query(tree, area, [&](int proxy) {
      b2Fixture* fixture = static_cast<b2FixtureProxy*>(tree.GetUserData(proxy))->fixture;
      Body& body = Body::of(fixture->GetBody());
      if (!body.tiles) visit(body, piece_of(fixture));
    });
  }

  /// Calls `visit(Body&)` for the sensors in or near `area`.
  template <class Visit>
  void each_sensor(Rect area, Visit visit) const {
    query(sensors_, area, [&](int proxy) { visit(*static_cast<Body*>(sensors_.GetUserData(proxy))); });
  }

  /// The solid bodies in or near `area` that `wanted(const Body&)` accepts, each once, oldest first.
  template <class Wanted>
  std::vector<const Body*> solids(Rect area, Wanted wanted) const {
    std::vector<const Body*> found;
    each_solid_piece(area, [&](const Body& body, std::size_t) {
      if (wanted(body)) found.push_back(&body);
    });
    std::ranges::sort(found, {}, &Body::serial);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
  }

  /// Calls `visit(Body&)` for all bodies, disabled ones too.
  template <class Visit>
  void each_body(Visit visit) {
    for (const auto& body : bodies) {
      if (body) visit(*body);
    }
  }

  bool has_sensors() const { return sensor_count_ > 0; }

  b2World world{{0, 0}};
  Vec2 gravity;
  std::vector<std::unique_ptr<Body>> bodies; ///< by slot
  std::vector<std::unique_ptr<TileField>> fields;

private:
  template <class Tree, class Visit>
  void query(const Tree& tree, Rect area, Visit visit) const {
    struct Callback {
      Visit& found;
      bool QueryCallback(int proxy) {
        found(proxy);
        return true;
      }
    } callback{visit};
    tree.Query(&callback, to_box(area));
  }

  b2AABB to_box(Rect area) const;
  void show_sensor(Body& body, bool shown);

  b2DynamicTree sensors_;
  std::size_t sensor_count_ = 0;
  Vec2 origin_;
};

} // namespace wisp::sim
