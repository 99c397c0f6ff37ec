// The solvers that a person inside the maze could follow: each step moves to a neighbouring cell.
#include <utility>

#include "engine/grid/search/solver.hpp"

namespace wisp {
namespace {

class Walker : public Solver {
public:
  using Solver::Solver;

  void step() final {
    if (node(start()).mark == Mark::visited) {
      walk();
    } else {
      visit(start());
    }
  }

protected:
  virtual void walk() = 0;

  bool open_side(int side) const { return terrain().open(current() + side_steps[side]); }
  bool chalked(int side) { return (node(current()).chalk >> side & 1) != 0; }
  void chalk(int side) { node(current()).chalk |= 1U << side; }

  /// Only the first arrival sets a cell's parent, so the path leaves out detours.
  void move(int side) {
    const Cell next = current() + side_steps[side];
    if (node(next).mark == Mark::unseen) node(next).reach_from(current());
    visit(next);
  }
};

class WallFollower final : public Walker {
public:
  using Walker::Walker;

private:
  static constexpr int right = 1;
  static constexpr int left = 3;

  void walk() override {
    if (!touching_wall_ && !find_wall()) {
      move(heading_);
      return;
    }
    int side = (heading_ + right) % 4;
    for (int turns = 0; turns < 4 && !open_side(side); ++turns) side = (side + left) % 4;
    // Leaving a cell the same way twice means that the wall has led in a circle.
    if (!open_side(side) || chalked(side)) {
      give_up();
      return;
    }
    chalk(side);
    heading_ = side;
    move(side);
  }

  bool find_wall() {
    for (int side = 0; side < 4 && !touching_wall_; ++side) {
      touching_wall_ = !open_side(side);
      if (touching_wall_) heading_ = (side + left) % 4;
    }
    return touching_wall_;
  }

  int heading_ = 0;
  bool touching_wall_ = false;
};

/// Walks no passage more than once in each direction.
class Tremaux final : public Walker {
public:
  using Walker::Walker;

private:
  void walk() override {
    if (turn_back_to_) {
      visit(*turn_back_to_);
      turn_back_to_.reset();
      return;
    }
    for (int side = 0; side < 4; ++side) {
      if (!open_side(side) || chalked(side)) continue;
      if (node(current() + side_steps[side]).mark == Mark::visited) turn_back_to_ = current();
      chalk(side);
      move(side);
      chalk(opposite_side(side));
      return;
    }
    if (current() == start()) {
      give_up();
    } else {
      visit(node(current()).parent());
    }
  }

  std::optional<Cell> turn_back_to_;
};

} // namespace

std::unique_ptr<Solver> make_wall_follower(Trip trip) { return std::make_unique<WallFollower>(std::move(trip)); }
std::unique_ptr<Solver> make_tremaux(Trip trip) { return std::make_unique<Tremaux>(std::move(trip)); }

} // namespace wisp
