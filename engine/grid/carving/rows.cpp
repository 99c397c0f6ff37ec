// The generators that finish one row before they start the next.
#include "engine/grid/carving/disjoint_sets.hpp"
#include "engine/grid/carving/stages.hpp"

namespace wisp::carving {
namespace {

constexpr int none = -1;

/// Chooses evenly among columns that are offered one at a time.
struct Lottery {
  int entries = 0;
  int winner = none;

  void enter(Site& site, int column) {
    if (site.below(++entries) == 0) winner = column;
  }
};

bool can_dig(const Site& site, Cell cell, int side) {
  return site.usable(cell) && site.usable(cell + side_steps[side]);
}

/// For each column, the set that it carries down to the next row, or `none`. Every set that can go down does.
std::vector<int> choose_ways_down(Site& site, DisjointSets& sets, int y) {
  const int width = site.maze.width();
  std::vector<int> carried(width, none);
  std::vector<Lottery> lotteries(width);
  std::vector<std::uint8_t> goes_down(width);
  for (int x = 0; x < width; ++x) {
    if (!can_dig(site, {x, y}, sides::south)) continue;
    const int set = sets.root(x);
    const bool down = site.below(3) == 0;
    lotteries[set].enter(site, x);
    carried[x] = down ? set : none;
    goes_down[set] |= static_cast<std::uint8_t>(down);
  }
  for (int set = 0; set < width; ++set) {
    if (goes_down[set] == 0 && lotteries[set].winner != none) carried[lotteries[set].winner] = set;
  }
  return carried;
}

/// A new row, in which the columns that carried the same set down are connected.
DisjointSets sets_below(const std::vector<int>& carried) {
  DisjointSets sets(static_cast<int>(carried.size()));
  std::vector<int> last_column(carried.size(), none);
  for (int x = 0; x < std::ssize(carried); ++x) {
    if (carried[x] == none) continue;
    const int earlier = std::exchange(last_column[carried[x]], x);
    if (earlier != none) sets.join(earlier, x);
  }
  return sets;
}

} // namespace

Steps binary_tree(Site& site) {
  constexpr unsigned north_or_east = 1U << sides::north | 1U << sides::east;
  for (Cell cell; cell.y < site.maze.height(); ++cell.y) {
    for (cell.x = 0; cell.x < site.maze.width(); ++cell.x) {
      if (!site.usable(cell)) continue;
      const unsigned ways = site.usable_sides(cell) & north_or_east;
      if (ways != 0) site.dig(cell, site.any_side(ways));
      co_yield cell;
    }
  }
}

Steps sidewinder(Site& site) {
  Lottery way_north;
  for (Cell cell; cell.y < site.maze.height(); ++cell.y) {
    for (cell.x = 0; cell.x < site.maze.width(); ++cell.x) {
      if (!site.usable(cell)) continue;
      if (can_dig(site, cell, sides::north)) way_north.enter(site, cell.x);
      if (can_dig(site, cell, sides::east) && (way_north.winner == none || site.coin())) {
        site.dig(cell, sides::east);
      } else if (way_north.winner != none) {
        site.dig({way_north.winner, cell.y}, sides::north);
        way_north = Lottery();
      }
      co_yield cell;
    }
  }
}

Steps eller(Site& site) {
  DisjointSets sets(site.maze.width());
  for (Cell cell; cell.y < site.maze.height(); ++cell.y) {
    const bool last_row = cell.y + 1 == site.maze.height();
    for (cell.x = 0; cell.x < site.maze.width(); ++cell.x) {
      if (!can_dig(site, cell, sides::east) || !(last_row || site.coin())) continue;
      if (sets.join(cell.x, cell.x + 1)) co_yield site.dig(cell, sides::east);
    }
    const std::vector<int> carried = choose_ways_down(site, sets, cell.y);
    for (cell.x = 0; cell.x < site.maze.width(); ++cell.x) {
      if (carried[cell.x] != none) co_yield site.dig(cell, sides::south);
    }
    sets = sets_below(carried);
  }
}

} // namespace wisp::carving
