// Which cells of a world its watchers see now, and which they have ever seen. What casts a shadow blocks their view.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "engine/files/image.hpp"
#include "engine/physics/physics.hpp"
#include "engine/world/objects.hpp"

namespace wisp {

class FogOfWar {
public:
  static constexpr int block_side = 8;
  static constexpr int longest_sight = 128; ///< cells
  static constexpr std::size_t most_blocks = 1'000'000;

  /// A sparse set of cells: a bit for each cell of a block, row by row from the lowest bit.
  using Cells = std::map<Cell, std::uint64_t>;

  struct Watcher {
    ObjectId object;
    double radius = 0;
  };

  /// A pixel for each cell, whose alpha is how thick the fog is, and the part of the world that they cover.
  struct Cover {
    Image cells;
    Rect area;
  };

  /// `origin` is the top left of cell (0, 0).
  FogOfWar(Vec2 origin, Vec2 cell_size) : origin_(origin), cell_size_(cell_size) {}

  Color color = black;
  double dim = 0.6; ///< its thickness over what was seen before

  /// A watcher that is given again keeps its place, with the new radius.
  void watch(ObjectId object, double radius);
  void unwatch(ObjectId object);
  const std::vector<Watcher>& watchers() const { return watchers_; }

  /// Finds what the watchers see from where they are, and drops those that are gone.
  void look(const Objects& objects, const Physics& physics);

  bool is_visible(Vec2 point) const { return has(visible_, cell_at(point)); }
  bool is_explored(Vec2 point) const { return has(explored_, cell_at(point)); }
  /// The cells whose centre is in the circle, through walls.
  void explore(Vec2 center, double radius);
  const Cells& explored() const { return explored_; }
  /// What is in view is explored again by the next `look`.
  void set_explored(Cells cells) { explored_ = std::move(cells); }

  Cover cover(const Rect& view) const;

private:
  static bool has(const Cells& cells, Cell cell);
  static void add(Cells& cells, Cell cell);

  Cell cell_at(Vec2 point) const;
  Vec2 corner_of(Cell cell) const { return origin_ + to_vec2(cell) * cell_size_; }
  Vec2 center_of(Cell cell) const { return corner_of(cell) + cell_size_ / 2; }
  void look_from(Vec2 position, const Watcher& watcher, const Physics& physics);

  Vec2 origin_;
  Vec2 cell_size_;
  std::vector<Watcher> watchers_;
  Cells visible_;
  Cells explored_;
};

} // namespace wisp
