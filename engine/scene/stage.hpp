// The canvas and the stack of scenes on it, and how one frame of them is drawn.
#pragma once

#include <memory>
#include <vector>

#include "engine/render/renderer.hpp"
#include "engine/scene/node.hpp"

namespace wisp {

/// What a frame took. Only debug mode shows it.
struct FrameCost {
  double update_seconds = 0;
  double draw_seconds = 0;
  int draw_calls = 0;
};

struct Stage {
  Cell canvas{1280, 720};
  bool pixel_perfect = false;
  bool crisp = false; ///< in smooth mode, pictures are enlarged as squares
  Color background = black;
  bool debug = false;
  std::vector<FrameCost> costs;              ///< of the last frames in debug mode, oldest first
  std::int64_t ticks = 0;                    ///< the clock of the components' effects
  std::vector<std::shared_ptr<Node>> scenes; ///< their roots, bottom first
  std::size_t running = 0;                   ///< the index of the one that is not paused
};

class WorldPainter;

class StagePainter {
public:
  StagePainter(Renderer& renderer, const Pictures& pictures);
  ~StagePainter();
  StagePainter(const StagePainter&) = delete;
  StagePainter& operator=(const StagePainter&) = delete;

  /// `blend` is how far the frame is from the tick before, 0, to the last one, 1.
  void paint(const Stage& stage, std::variant<WindowTarget, const RenderTarget*> target, double blend = 1);

private:
  void paint_node(const Node& node, const Affine& outer, double alpha);

  Renderer& renderer_;
  std::unique_ptr<WorldPainter> worlds_;
  const Stage* stage_ = nullptr;
  double blend_ = 1;
};

} // namespace wisp
