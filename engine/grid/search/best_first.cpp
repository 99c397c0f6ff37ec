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
    const auto go = [&](Cell step) { offer(cell + step, here.price + terrain().price(cell + step).along(step)); };
    // Greedy takes detours, so it cannot count on a neighbour being reached some shorter way.
    if (!terrain().diagonal() || terrain().weighted() || ranking_ == Ranking::estimate_to_goal) {
      terrain().each_move(cell, go);
      return;
    }
    // The last of equals is taken first, and only a diagonal step can still turn towards the goal.
    constexpr unsigned diagonal_bits = 0b1010'1010;
    const unsigned moves = onward_moves(cell, here);
    each_step(moves & ~diagonal_bits, go);
    each_step(moves & diagonal_bits, go);
  }

  unsigned onward_moves(Cell cell, Node here) const {
    return cell == start() ? terrain().moves(cell) : terrain().onward_moves(cell, step_towards(here.parent(), cell));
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

/// A* that skips along straight lines to the cells where `Terrain::onward_moves` offers a choice.
class JumpPoints final : public BestFirst {
public:
  explicit JumpPoints(Trip trip) : BestFirst(std::move(trip), Ranking::both) {}

private:
  /// Without a limit, a short trip on open ground would scan the whole grid.
  static constexpr int longest_sweep = 16;

  void expand(Cell cell, Node here) override {
    each_step(onward_moves(cell, here), [&](Cell step) {
      if (terrain().sweeps(step)) {
        sweep(cell, step, here.price);
      } else {
        run(cell, step, here.price);
      }
    });
  }

  bool open(Cell cell) const { return terrain().open(cell); }

  std::array<Cell, 2> branches(Cell sweep) const {
    if (terrain().diagonal()) return {{{sweep.x, 0}, {0, sweep.y}}};
    return {{{1, 0}, {-1, 0}}};
  }

  void run(Cell from, Cell step, std::int64_t price) {
    if (const std::optional<Cell> end = next_turn(from, step)) offer(*end, price + terrain().estimate(from, *end));
  }

  void sweep(Cell from, Cell step, std::int64_t price) {
    const auto [first, second] = branches(step);
    Cell cell = from;
    for (int taken = 1; open(cell + step) && open(cell + Cell{step.x, 0}) && open(cell + Cell{0, step.y}); ++taken) {
      cell = cell + step;
      if (cell == goal() || taken == longest_sweep || next_turn(cell, first) || next_turn(cell, second)) {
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
