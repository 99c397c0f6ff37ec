// Kruskal's algorithm: open walls in a random order, but only those between cells that are not yet connected.
#include "engine/grid/carving/disjoint_sets.hpp"
#include "engine/grid/carving/stages.hpp"

namespace wisp::carving {
namespace {

constexpr std::size_t lookahead = 16; // walls

/// The east or south side of a cell, packed small because shuffling millions of them is bound by memory.
struct Wall {
  std::uint32_t x : 15;
  std::uint32_t y : 15;
  std::uint32_t side : 2;

  static Wall of(Cell cell, int side) {
    return {static_cast<std::uint32_t>(cell.x), static_cast<std::uint32_t>(cell.y), static_cast<std::uint32_t>(side)};
  }
  Cell cell() const { return {static_cast<int>(x), static_cast<int>(y)}; }
};

class Pieces {
public:
  explicit Pieces(const Maze& maze) : width_(maze.width()), sets_(maze.width() * maze.height()) {}

  /// Returns false if the wall's two sides were connected already.
  bool join(Wall wall) { return sets_.join(before(wall), beyond(wall)); }

  [[gnu::always_inline]] void expect(Wall wall) const {
    sets_.expect(before(wall));
    sets_.expect(beyond(wall));
  }

private:
  int before(Wall wall) const { return wall.y * width_ + wall.x; }
  int beyond(Wall wall) const { return before(wall) + (wall.side == sides::east ? 1 : width_); }

  int width_;
  DisjointSets sets_;
};

/// The standing walls between cells that are `included`, shuffled. The open ones go into `pieces`.
template <class Included>
std::vector<Wall> survey(Site& site, Pieces& pieces, const Included& included) {
  std::vector<Wall> walls;
  walls.reserve(std::size_t{2} * site.maze.width() * site.maze.height());
  each_cell(site.bounds(), [&](Cell cell) {
    if (!included(cell)) return;
    const unsigned open = site.maze.open_sides(cell);
    for (const int side : {sides::east, sides::south}) {
      if (has_side(open, side)) {
        pieces.join(Wall::of(cell, side));
      } else if (included(cell + side_steps[side])) {
        walls.push_back(Wall::of(cell, side));
      }
    }
  });
  for (std::size_t left = walls.size(); left > 1; --left) std::swap(walls[left - 1], walls[site.below(left)]);
  return walls;
}

template <class Included>
Steps join(Site& site, Included included) {
  Pieces pieces(site.maze);
  const std::vector<Wall> walls = survey(site, pieces, included);
  for (std::size_t index = 0; index < walls.size(); ++index) {
    if (index + lookahead < walls.size()) pieces.expect(walls[index + lookahead]);
    const Wall wall = walls[index];
    if (pieces.join(wall)) co_yield site.dig(wall.cell(), wall.side);
  }
}

} // namespace

Steps kruskal(Site& site) {
  return join(site, [&site](Cell cell) { return site.usable(cell); });
}

Steps join_pieces(Site& site) {
  return join(site, [&site](Cell cell) { return site.maze.contains(cell); });
}

} // namespace wisp::carving
