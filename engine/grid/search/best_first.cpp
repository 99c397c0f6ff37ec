// The solvers that always look at the most promising cell next: Dijkstra, A*, greedy and jump point search.
#include <utility>

#include "engine/grid/search/open_list.hpp"
#include "engine/grid/search/solver.hpp"

namespace wisp {
namespace {

enum class Ranking { price_so_far, estimate_to_goal, both };

class BestFirst : public Solver {
public:
  BestFirst(Trip trip, Ranking ranking) : Solver(std::move(trip)), ranking_(ranking) { open_.push(0, start()); }

  void step() final {
    while (!open_.empty()) {
      const Cell cell = open_.pop();
      // A cell is queued again whenever a cheaper way to it turns up.
      if (node(cell).mark == Mark::visited) continue;
      if (!visit(cell)) expand(cell, node(cell));
      return;
    }
    give_up();
  }

protected:
  virtual void expand(Cell cell, Node here) {
    terrain().each_move(cell,
                        [&](Cell step) { offer(cell + step, here.price + terrain().price(cell + step).along(step)); });
  }

  /// Notes a way to `cell` from the current cell.
  void offer(Cell cell, std::int64_t price) {
    Node& next = node(cell);
    if (next.mark == Mark::visited || (next.mark == Mark::frontier && next.price <= price)) return;
    next.price = price;
    next.reach_from(current());
    const std::int64_t behind = ranking_ == Ranking::estimate_to_goal ? 0 : price;
    const std::int64_t ahead = ranking_ == Ranking::price_so_far ? 0 : terrain().estimate(cell, goal());
    open_.push(behind + ahead, cell);
  }

private:
  Ranking ranking_;
  OpenList open_;
};

/// A* that, of all the equally short routes, follows only the one that takes its sweeping steps first: diagonal ones,
/// or vertical ones when there are no diagonals. Such a route turns otherwise only at the end of a wall.
class JumpPoints final : public BestFirst {
public:
  explicit JumpPoints(Trip trip) : BestFirst(std::move(trip), Ranking::both) {}

private:
  void expand(Cell cell, Node here) override {
    const auto go = [&](Cell step) {
      if (sweeps(step)) {
        sweep(cell, step, here.price);
      } else {
        run(cell, step, here.price);
      }
    };
    if (cell == start()) {
      terrain().each_move(cell, go);
      return;
    }
    const Cell heading = step_towards(here.parent(), cell);
    go(heading);
    if (sweeps(heading)) {
      for (const Cell branch : branches(heading)) go(branch);
      return;
    }
    for (const Cell side : {Cell{heading.y, heading.x}, Cell{-heading.y, -heading.x}}) {
      if (!open(cell + side) || open(cell + side - heading)) continue;
      go(side);
      if (terrain().diagonal()) go(side + heading);
    }
  }

  bool open(Cell cell) const { return terrain().open(cell); }
  bool sweeps(Cell step) const { return step.y != 0 && (step.x != 0 || !terrain().diagonal()); }

  std::array<Cell, 2> branches(Cell sweep) const {
    if (terrain().diagonal()) return {{{sweep.x, 0}, {0, sweep.y}}};
    return {{{1, 0}, {-1, 0}}};
  }

  void run(Cell from, Cell step, std::int64_t price) {
    if (const std::optional<Cell> end = next_turn(from, step)) offer(*end, price + terrain().estimate(from, *end));
  }

  void sweep(Cell from, Cell step, std::int64_t price) {
    const auto [first, second] = branches(step);
    for (Cell cell = from; open(cell + step) && open(cell + Cell{step.x, 0}) && open(cell + Cell{0, step.y});) {
      cell = cell + step;
      if (cell == goal() || next_turn(cell, first) || next_turn(cell, second)) {
        offer(cell, price + terrain().estimate(from, cell));
        return;
      }
    }
  }

  /// The first cell along a straight line that is the goal or lies just past the end of a wall.
  std::optional<Cell> next_turn(Cell from, Cell step) const {
    const Cell side{step.y, step.x};
    bool left_was_open = open(from - side);
    bool right_was_open = open(from + side);
    for (Cell cell = from + step; open(cell); cell = cell + step) {
      const bool left = open(cell - side);
      const bool right = open(cell + side);
      if (cell == goal() || (left && !left_was_open) || (right && !right_was_open)) return cell;
      left_was_open = left;
      right_was_open = right;
    }
    return std::nullopt;
  }
};

} // namespace

std::unique_ptr<Solver> make_dijkstra(Trip trip) {
  return std::make_unique<BestFirst>(std::move(trip), Ranking::price_so_far);
}
std::unique_ptr<Solver> make_a_star(Trip trip) { return std::make_unique<BestFirst>(std::move(trip), Ranking::both); }
std::unique_ptr<Solver> make_greedy(Trip trip) {
  return std::make_unique<BestFirst>(std::move(trip), Ranking::estimate_to_goal);
}
std::unique_ptr<Solver> make_jps(Trip trip) { return std::make_unique<JumpPoints>(std::move(trip)); }

} // namespace wisp
