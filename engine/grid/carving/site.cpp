#include "engine/grid/carving/site.hpp"

#include <utility>

namespace wisp::carving {

Site::Site(Maze uncarved, std::uint64_t seed) : maze(std::move(uncarved)), random(seed), state(maze, State::blocked) {
  each_cell(bounds(), [&](Cell cell) {
    if (maze.contains(cell)) state[cell] = State::fresh;
  });
}

std::vector<Island> Site::islands() {
  bool whole = true;
  each_cell(bounds(), [&](Cell cell) { whole = whole && usable(cell); });
  if (whole) return {{.start = {below(maze.width()), below(maze.height())}, .size = maze.width() * maze.height()}};

  std::vector<Island> found;
  Bordered<State> flood = state;
  std::vector<Cell> cells;
  const auto reach = [&](Cell cell) {
    if (flood[cell] != State::fresh) return;
    flood[cell] = State::carved;
    cells.push_back(cell);
  };
  each_cell(bounds(), [&](Cell first) {
    cells.clear();
    reach(first);
    for (std::size_t done = 0; done != cells.size();) {
      const Cell cell = cells[done++];
      for (const Cell step : side_steps) reach(cell + step);
    }
    if (!cells.empty()) found.push_back({.start = cells[below(cells.size())], .size = static_cast<int>(cells.size())});
  });
  return found;
}

} // namespace wisp::carving
