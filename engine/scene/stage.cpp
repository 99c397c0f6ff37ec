#include "engine/scene/stage.hpp"

#include "engine/core/time.hpp"
#include "engine/world/world_painter.hpp"

namespace wisp {

StagePainter::StagePainter(Renderer& renderer, const Pictures& pictures)
    : renderer_(renderer), worlds_(std::make_unique<WorldPainter>(renderer, pictures)) {}

StagePainter::~StagePainter() = default;

void StagePainter::paint(const Stage& stage, std::variant<WindowTarget, const RenderTarget*> target, double blend) {
  stage_ = &stage;
  renderer_.begin_frame({.target = target,
                         .canvas = stage.canvas,
                         .pixel_perfect = stage.pixel_perfect,
                         .background = stage.background,
                         .crisp = stage.crisp});
  for (std::size_t index = 0; index < stage.scenes.size(); ++index) {
    // A paused world would shake between its last two ticks.
    blend_ = index == stage.running ? blend : 1;
    paint_node(*stage.scenes[index], {}, 1);
  }
  renderer_.end_frame();
}

void StagePainter::paint_node(const Node& node, const Affine& outer, double alpha) {
  alpha *= node.alpha;
  if (!node.visible || alpha <= 0) return;
  Affine transform = outer * node.transform();
  if (stage_->pixel_perfect) transform.origin = rounded(transform.origin);
  const Rect area = Rect::spanning(transform({}), transform(node.box.size()));
  const Color tint = white.faded(alpha);

  if (node.figure) renderer_.draw(*node.figure, transform, tint);
  if (node.world) worlds_->paint(*node.world, area, {blend_, stage_->pixel_perfect, stage_->debug});
  if (node.clips) renderer_.push_clip(area);
  const std::vector<Node*> children = node.children_back_to_front();
  const auto raised = std::ranges::find_if(children, [](const Node* child) { return child->z > 0; });
  for (auto child = children.begin(); child != raised; ++child) paint_node(**child, transform, alpha);
  if (node.sketch) renderer_.draw(*node.sketch, transform, tint);
  for (auto child = raised; child != children.end(); ++child) paint_node(**child, transform, alpha);
  if (node.clips) renderer_.pop_clip();
  for (const auto& effect : node.effects) {
    renderer_.effect(*effect, area, {}, static_cast<double>(stage_->ticks) * tick_seconds);
  }
}

} // namespace wisp
