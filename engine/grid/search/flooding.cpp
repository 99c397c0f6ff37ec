// The solvers that spread without regard to cost: breadth first, depth first and dead-end filling.
#include <deque>
#include <utility>

#include "engine/grid/search/solver.hpp"

namespace wisp {
namespace {

class BreadthFirst : public Solver {
public:
  explicit BreadthFirst(Trip trip) : Solver(std::move(trip)), queue_{start()} {}

  void step() override {
    const Cell cell = queue_.front();
    queue_.pop_front();
    if (visit(cell)) return;
    terrain().each_move(cell, [&](Cell step) {
      Node& next = node(cell + step);
      if (next.mark != Mark::unseen) return;
      next.reach_from(cell);
      queue_.push_back(cell + step);
    });
    if (queue_.empty()) give_up();
  }

private:
  std::deque<Cell> queue_;
};

class DepthFirst final : public Solver {
public:
  using Solver::Solver;

  void step() override {
    if (visit(next_)) return;
    terrain().each_move(current(), [&](Cell step) {
      Node& neighbour = node(current() + step);
      if (neighbour.mark != Mark::visited) neighbour.reach_from(current());
    });
    // The parents serve as the stack.
    for (Cell cell = current(); !branch_from(cell); cell = node(cell).parent()) {
      if (cell != start()) continue;
      give_up();
      return;
    }
  }

private:
  bool branch_from(Cell cell) {
    terrain().each_move(cell, [&](Cell step) {
      if (node(cell + step).mark == Mark::frontier) next_ = cell + step;
    });
    return next_ != current();
  }

  Cell next_ = start();
};

/// Filled cells count as visited, which keeps the search that follows out of them.
class DeadEndFill final : public BreadthFirst {
public:
  explicit DeadEndFill(Trip trip) : BreadthFirst(std::move(trip)) {
    if (done()) return;
    for (int y = 0; y < terrain().grid().height(); ++y) {
      for (int x = 0; x < terrain().grid().width(); ++x) {
        if (terrain().open({x, y})) queue_if_dead_end({x, y});
      }
    }
  }

  void step() override {
    if (dead_ends_.empty()) {
      BreadthFirst::step();
      return;
    }
    visit(dead_ends_.front());
    dead_ends_.pop_front();
    terrain().each_move(current(), [&](Cell step) { queue_if_dead_end(current() + step); });
  }

private:
  void queue_if_dead_end(Cell cell) {
    if (cell == goal() || node(cell).mark != Mark::unseen) return;
    int exits = 0;
    terrain().each_move(cell, [&](Cell step) { exits += node(cell + step).mark == Mark::visited ? 0 : 1; });
    if (exits > 1) return;
    node(cell).mark = Mark::frontier;
    dead_ends_.push_back(cell);
  }

  std::deque<Cell> dead_ends_;
};

} // namespace

std::unique_ptr<Solver> make_bfs(Trip trip) { return std::make_unique<BreadthFirst>(std::move(trip)); }
std::unique_ptr<Solver> make_dfs(Trip trip) { return std::make_unique<DepthFirst>(std::move(trip)); }
std::unique_ptr<Solver> make_dead_end_fill(Trip trip) { return std::make_unique<DeadEndFill>(std::move(trip)); }

} // namespace wisp
