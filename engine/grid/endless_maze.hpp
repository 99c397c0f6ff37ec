// A maze without edges, made a chunk at a time. A chunk depends only on the seed and its place, so none need be kept.
//
//   const EndlessMaze endless(16, 16, {.seed = 7});
//   const Grid tiles = endless.chunk_grid({-1, 3}); // 32×32, to lay at [-32, 96]
#pragma once

#include "engine/grid/maze_builder.hpp"

namespace wisp {

/// Each chunk has one door on each side, so every cell can reach every other.
class EndlessMaze {
public:
  /// The size of a chunk, in maze cells. The options apply to every chunk, and may not have a mask.
  EndlessMaze(int chunk_width, int chunk_height, MazeOptions options = {});

  int chunk_width() const { return chunk_width_; }
  int chunk_height() const { return chunk_height_; }

  /// The passages within a chunk. Its doors are not among its links.
  Maze chunk(Cell place) const;
  /// The cells of a chunk that open onto the chunks to the N, E, S and W.
  std::array<Cell, 4> doors(Cell place) const;

  /// 1 is wall and 0 is floor. A chunk has its north and west walls but not the other two, so the grids fit side by
  /// side: each is the chunk's size times `scale.pitch()`.
  Grid chunk_grid(Cell place, MazeScale scale = {}) const;

private:
  int chunk_width_;
  int chunk_height_;
  MazeOptions options_;
};

} // namespace wisp
