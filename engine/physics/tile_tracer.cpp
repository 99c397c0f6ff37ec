// Traces a chunk's outline: drops the sides that tiles share, links the rest, and merges those on one line.
#include <tuple>

#include "engine/physics/shapes/polygon.hpp"
#include "engine/physics/solid_tiles.hpp"

namespace wisp {

/// Works in cells from the chunk's corner. It traces the ring of cells around the chunk too, to find where edges lead.
class SolidTiles::Tracer {
public:
  Tracer(const SolidTiles& tiles, Cell chunk) : tiles_(tiles), first_{chunk.x * chunk_side, chunk.y * chunk_side} {
    each_cell([&](Cell cell) { cells_[slot(cell)] = tiles.at(first_ + cell); });
    each_cell([&](Cell cell) { add_sides(cell); });
    link();
  }

  std::vector<SolidEdge> edges() const {
    std::vector<SolidEdge> result;
    for (const Side& start : sides_) {
      if (!start.own || (start.previous != nullptr && merges(*start.previous))) continue;
      const Side* end = &start;
      while (merges(*end)) end = end->next;
      const Vec2 along = end->to - start.from;
      const Vec2 before = start.previous != nullptr ? start.previous->from : start.from - along;
      const Vec2 after = end->next != nullptr ? end->next->to : end->to + along;
      result.push_back({in_world(before), in_world(start.from), in_world(end->to), in_world(after), start.one_way});
    }
    return result;
  }

private:
  struct Side {
    Vec2 from;
    Vec2 to;
    bool one_way = false;
    bool own = false;
    const Side* previous = nullptr;
    const Side* next = nullptr;
  };

  static constexpr Area own_cells{0, 0, chunk_side, chunk_side};
  static constexpr Area known_cells{-1, -1, chunk_side + 2, chunk_side + 2};

  static std::size_t slot(Cell cell) { return (cell.y + 1) * known_cells.width + cell.x + 1; }

  template <class Visit>
  static void each_cell(Visit visit) {
    for (int y = -1; y <= chunk_side; ++y) {
      for (int x = -1; x <= chunk_side; ++x) visit(Cell{x, y});
    }
  }

  /// The step to the cell beyond a side that lies on its own cell's border; else no step.
  static Cell across(Segment side) {
    const auto [from, to] = side;
    if (from.y == to.y && from.y == (to.x > from.x ? 0 : 1)) return {0, to.x > from.x ? -1 : 1};
    if (from.x == to.x && from.x == (to.y > from.y ? 1 : 0)) return {to.y > from.y ? 1 : -1, 0};
    return {};
  }

  static bool merges(const Side& side) {
    constexpr double straight = 1e-8;
    if (!side.own || side.next == nullptr || !side.next->own) return false;
    const Vec2 first = normalized(side.to - side.from);
    const Vec2 second = normalized(side.next->to - side.next->from);
    return dot(first, second) > 0 && std::abs(cross(first, second)) < straight;
  }

  TileShape at(Cell cell) const { return known_cells.contains(cell) ? cells_[slot(cell)] : no_tile; }
  Vec2 in_world(Vec2 point) const { return tiles_.origin_ + (to_vec2(first_) + point) * tiles_.cell_size_; }

  void add_sides(Cell cell) {
    for (const Outline& shape : tiles_.shapes_[at(cell)]) add_sides(cell, shape);
  }

  void add_sides(Cell cell, const Outline& shape) {
    sim::each_side(shape.points, [&](Segment side) {
      const Cell step = across(side);
      if (shape.one_way && side.to.x <= side.from.x) return;
      if (step == Cell{}) return add(cell, side, shape.one_way);
      if (at(cell + step) != full_tile || !within_cell(side)) add_uncovered(cell, side, step, shape.one_way);
    });
  }

  static bool within_cell(Segment side) {
    const Rect box = Rect::spanning(side.from, side.to);
    return box.x >= 0 && box.y >= 0 && box.right() <= 1 && box.bottom() <= 1;
  }

  /// Adds the parts of a side that the neighbour's sides do not lie against.
  void add_uncovered(Cell cell, Segment side, Cell step, bool one_way) {
    const Vec2 along{static_cast<double>(-step.y), static_cast<double>(step.x)};
    const auto offset = [&](Vec2 point) { return dot(point + to_vec2(step) - side.from, along); };
    std::vector<std::pair<double, double>> covered;
    for (const Outline& neighbor : tiles_.shapes_[at(cell + step)]) {
      sim::each_side(neighbor.points, [&](Segment other) {
        if (!neighbor.one_way && across(other) + step == Cell{})
          covered.emplace_back(offset(other.to), offset(other.from));
      });
    }
    std::ranges::sort(covered);

    const double size = dot(side.to - side.from, along);
    covered.emplace_back(size, size);
    double reached = 0;
    for (const auto& [start, end] : covered) {
      const double stop = std::min(start, size);
      if (stop > reached) add(cell, {side.from + along * reached, side.from + along * stop}, one_way);
      reached = std::max(reached, end);
    }
  }

  void add(Cell cell, Segment side, bool one_way) {
    if (side.from == side.to) return;
    sides_.push_back({to_vec2(cell) + side.from, to_vec2(cell) + side.to, one_way, own_cells.contains(cell)});
  }

  /// Where two tiles meet only at a corner, the outline turns left, as the empty space does.
  void link() {
    const auto start = [](const Side& side) { return std::tuple(side.from.y, side.from.x, side.one_way); };
    std::ranges::stable_sort(sides_, {}, start);
    for (Side& side : sides_) {
      const std::tuple end(side.to.y, side.to.x, side.one_way);
      const std::span options(std::ranges::lower_bound(sides_, end, {}, start),
                              std::ranges::upper_bound(sides_, end, {}, start));
      const auto best = std::ranges::min_element(options, {}, [&](const Side& next) {
        return next.previous != nullptr ? INFINITY : cross(side.to - side.from, normalized(next.to - next.from));
      });
      if (best == options.end() || best->previous != nullptr) continue;
      side.next = &*best;
      best->previous = &side;
    }
  }

  const SolidTiles& tiles_;
  Cell first_;
  std::array<TileShape, std::size_t{known_cells.width} * known_cells.height> cells_{};
  std::vector<Side> sides_;
};

std::vector<SolidEdge> SolidTiles::trace(Cell chunk) const { return Tracer(*this, chunk).edges(); }

} // namespace wisp
