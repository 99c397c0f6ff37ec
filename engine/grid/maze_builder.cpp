#include "engine/grid/maze_builder.hpp"

#include <limits>

#include "engine/core/error.hpp"
#include "engine/grid/carving/stages.hpp"

namespace wisp {
namespace {

using carving::Site;
using carving::Steps;

/// Enough for a random walk to cover the largest square maze. Along a thin mask it could otherwise wander for hours.
constexpr std::int64_t max_steps = 600'000'000;

struct Generator {
  Steps (*carve)(Site&);
  bool works_in_lines = false; ///< so a mask can cut its maze into pieces
};

constexpr std::array<Generator, maze_algorithm_names.size()> generators{{
    {.carve = carving::backtracker},
    {.carve = carving::prim},
    {.carve = carving::kruskal},
    {.carve = carving::wilson},
    {.carve = carving::aldous_broder},
    {.carve = carving::eller, .works_in_lines = true},
    {.carve = carving::hunt_and_kill},
    {.carve = carving::growing_tree},
    {.carve = carving::sidewinder, .works_in_lines = true},
    {.carve = carving::binary_tree, .works_in_lines = true},
    {.carve = carving::division, .works_in_lines = true},
}};

void check_share(std::string_view name, double share) {
  if (std::isnan(share) || share < 0 || share > 1) fail(Fault::argument, "{} must be from 0 to 1, not {}", name, share);
}

Maze uncarved_maze(int width, int height, const MazeOptions& options) {
  Maze::check_size(width, height);
  check_share("braid", options.braid);
  check_share("winding", options.winding);
  if (!options.mask) return {width, height};
  const Grid& mask = *options.mask;
  if (mask.width() != width || mask.height() != height) {
    fail(Fault::argument, "a {}x{} maze needs a mask of the same size, not {}x{}", width, height, mask.width(),
         mask.height());
  }
  if (std::ranges::count(mask.values(), 0) == 0) {
    fail(Fault::argument, "the mask leaves no cell for the maze: put 0 where the maze should be");
  }
  return Maze(mask);
}

} // namespace

struct MazeBuilder::Work {
  Work(int width, int height, const MazeOptions& options)
      : site(uncarved_maze(width, height, options), options.seed), algorithm(options.algorithm) {
    const Generator& generator = generators.at(static_cast<std::size_t>(algorithm));
    site.winding = options.winding;
    carving::place_rooms(site, options.rooms);
    const bool has_rooms = !site.maze.rooms().empty();
    if (options.braid > 0) stages.push_back(carving::braid(site, options.braid));
    if (has_rooms) stages.push_back(carving::add_doors(site, options.rooms.doors));
    if (has_rooms || (options.mask && generator.works_in_lines)) stages.push_back(carving::join_pieces(site));
    stages.push_back(generator.carve(site));
  }

  Site site;
  MazeAlgorithm algorithm;
  std::vector<Steps> stages; ///< the last runs first
  Cell current;
  std::int64_t steps_taken = 0;
};

MazeBuilder::MazeBuilder(int width, int height, const MazeOptions& options)
    : work_(std::make_unique<Work>(width, height, options)) {}

MazeBuilder::MazeBuilder(MazeBuilder&&) noexcept = default;
MazeBuilder& MazeBuilder::operator=(MazeBuilder&&) noexcept = default;
MazeBuilder::~MazeBuilder() = default;

bool MazeBuilder::step(std::int64_t count) {
  if (count < 0) fail(Fault::argument, "a maze cannot step backwards: the count must be 0 or more, not {}", count);
  Work& work = *work_;
  while (count > 0 && !done()) {
    if (work.steps_taken == max_steps) {
      fail(Fault::limit, ":{} wanders too long in a maze this large or thin. Use :kruskal, which looks much the same.",
           maze_algorithm_names[static_cast<std::size_t>(work.algorithm)]);
    }
    if (work.stages.back().advance()) {
      work.current = work.stages.back().cell();
      ++work.steps_taken;
      --count;
    } else {
      work.stages.pop_back();
    }
  }
  return !done();
}

bool MazeBuilder::done() const { return work_->stages.empty(); }
std::int64_t MazeBuilder::steps_taken() const { return work_->steps_taken; }
const Maze& MazeBuilder::maze() const { return work_->site.maze; }
Cell MazeBuilder::current() const { return work_->current; }

std::vector<Cell> MazeBuilder::frontier() const {
  std::vector<Cell> cells;
  each_cell(work_->site.bounds(), [&](Cell cell) {
    if (work_->site.state[cell] == carving::State::waiting) cells.push_back(cell);
  });
  std::ranges::sort(cells);
  return cells;
}

Maze generate_maze(int width, int height, const MazeOptions& options) {
  MazeBuilder builder(width, height, options);
  builder.step(std::numeric_limits<std::int64_t>::max());
  return builder.maze();
}

} // namespace wisp
