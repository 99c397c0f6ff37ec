#pragma once

#include <span>
#include <vector>

#include "engine/render/figure.hpp"

namespace wisp {

/// Figures that a script records during a frame, to be drawn later and in order. Clearing keeps the memory.
class Sketch {
public:
  static constexpr std::size_t most_figures = 500'000;
  static constexpr std::size_t most_points = 4'000'000; ///< of polygons and polylines, and glyphs of text

  struct Item {
    Figure figure;
    Affine transform;
  };

  /// Throws if the figure fails `check`, or the sketch is full.
  void add(Figure figure, const Affine& transform = {});
  /// Adds all that another holds, moved by `offset`. Throws if this would be full, and then adds nothing.
  void add(const Sketch& other, Vec2 offset);
  void clear();

  bool empty() const { return items_.empty(); }
  std::span<const Item> items() const { return items_; }
  /// Roughly.
  std::size_t bytes() const { return items_.size() * sizeof(Item) + points_ * sizeof(Vec2); }

private:
  void count(std::size_t figures, std::size_t points);

  std::vector<Item> items_;
  std::size_t points_ = 0;
};

} // namespace wisp
