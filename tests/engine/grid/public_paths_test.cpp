// Nathan Sturtevant's Moving AI benchmarks, from the folder paths/ of WISP_TEST_DATA.
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>

#include "tests/engine/grid/sketches.hpp"
#include "tests/support/catch.hpp"

using namespace wisp;
namespace fs = std::filesystem;

namespace {

constexpr double rounding = 0.01;

struct Scenario {
  Cell from;
  Cell to;
  double length = 0;
};

Grid read_map(const fs::path& file) {
  std::ifstream in(file);
  std::string word;
  int width = 0;
  int height = 0;
  in >> word >> word >> word >> height >> word >> width >> word;
  Grid grid(width, height);
  for (int y = 0; y < height; ++y) {
    in >> word;
    for (int x = 0; x < width; ++x) grid[{x, y}] = word.at(x) == '.' ? 0 : wall;
  }
  return grid;
}

std::vector<Scenario> read_scenarios(const fs::path& file) {
  std::ifstream in(file);
  std::string skipped;
  std::getline(in, skipped);
  std::vector<Scenario> scenarios;
  Scenario row;
  while (in >> skipped >> skipped >> skipped >> skipped >> row.from.x >> row.from.y >> row.to.x >> row.to.y >>
         row.length) {
    scenarios.push_back(row);
  }
  return scenarios;
}

} // namespace

TEST_CASE("the optimal solvers find all 800 published path lengths") {
  const char* data = std::getenv("WISP_TEST_DATA");
  if (data == nullptr) {
    WARN("skipped: WISP_TEST_DATA is not set");
    return;
  }
  const PathAlgorithm algorithm = GENERATE(PathAlgorithm::dijkstra, PathAlgorithm::a_star, PathAlgorithm::jps);
  int solved = 0;
  for (const std::string name : {"32room_000", "Berlin_0_256", "maze512-8-0", "random512-10-0"}) {
    const Grid grid = read_map(fs::path(data) / "paths" / (name + ".map"));
    const Walker walker{.grid = grid, .diagonal = true};
    for (const Scenario& scenario : read_scenarios(fs::path(data) / "paths" / (name + ".map.scen"))) {
      CAPTURE(algorithm, name, scenario.from.x, scenario.from.y);
      const Path path = find_path(grid, scenario.from, scenario.to, {algorithm, true}).value_or(Path{});
      REQUIRE_FALSE(path.cells.empty());
      CHECK((path.cells.front() == scenario.from && path.cells.back() == scenario.to));
      CHECK(std::abs(path.cost - scenario.length) < rounding);
      CHECK(std::abs(walker.cost_along(path.cells) - scenario.length) < rounding);
      ++solved;
    }
  }
  CHECK(solved == 800);
}
