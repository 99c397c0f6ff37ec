// What every path algorithm shares. `find_path` and `PathSearch` run the same solvers.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/grid/search/cell_table.hpp"
#include "engine/grid/search/terrain.hpp"

namespace wisp {

struct Trip {
  Terrain terrain;
  Cell from;
  Cell to;
};

class Solver {
public:
  enum class Mark : std::uint8_t { unseen, frontier, visited };

  explicit Solver(Trip trip);
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  virtual ~Solver() = default;

  /// Looks at one more cell. Only while not done.
  virtual void step() = 0;

  bool done() const { return done_; }
  Cell current() const { return current_; }
  std::vector<Cell> cells_marked(Mark mark) const;
  std::optional<Path> path() const;

protected:
  struct Node {
    std::int64_t price = 0; ///< of the best way here so far
    std::int16_t parent_x = 0;
    std::int16_t parent_y = 0;
    Mark mark = Mark::unseen;
    std::uint8_t chalk = 0; ///< a mask of sides, for the solvers that walk

    /// The cell that this one was reached from, along a straight or diagonal line.
    Cell parent() const { return {parent_x, parent_y}; }
    void reach_from(Cell cell) {
      parent_x = static_cast<std::int16_t>(cell.x);
      parent_y = static_cast<std::int16_t>(cell.y);
      mark = Mark::frontier;
    }
  };

  const Terrain& terrain() const { return trip_.terrain; }
  Cell start() const { return trip_.from; }
  Cell goal() const { return trip_.to; }
  Node& node(Cell cell) { return nodes_[cell]; }

  /// Makes the cell the current one and marks it visited. Returns whether it is the goal, which ends the search.
  bool visit(Cell cell) {
    current_ = cell;
    node(cell).mark = Mark::visited;
    done_ = found_ = cell == goal();
    return found_;
  }
  void give_up() { done_ = true; }

private:
  Trip trip_;
  CellTable<Node> nodes_;
  Cell current_;
  bool done_;
  bool found_ = false;
};

/// The one step that leads from a cell towards another.
constexpr Cell step_towards(Cell from, Cell to) {
  return {std::clamp(to.x - from.x, -1, 1), std::clamp(to.y - from.y, -1, 1)};
}

std::unique_ptr<Solver> make_bfs(Trip trip);
std::unique_ptr<Solver> make_dfs(Trip trip);
std::unique_ptr<Solver> make_dijkstra(Trip trip);
std::unique_ptr<Solver> make_a_star(Trip trip);
std::unique_ptr<Solver> make_greedy(Trip trip);
std::unique_ptr<Solver> make_jps(Trip trip);
std::unique_ptr<Solver> make_wall_follower(Trip trip);
std::unique_ptr<Solver> make_tremaux(Trip trip);
std::unique_ptr<Solver> make_dead_end_fill(Trip trip);

} // namespace wisp
