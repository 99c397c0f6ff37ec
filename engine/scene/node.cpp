#include "engine/scene/node.hpp"

#include <utility>

#include "engine/core/error.hpp"

namespace wisp {
namespace {

bool covers(const Node& node, Vec2 local) {
  const bool shaped = node.figure && !std::holds_alternative<TextFigure>(*node.figure);
  return shaped ? contains(*node.figure, local) : Rect::from({}, node.box.size()).contains(local);
}

void collect(const Node& node, Vec2 point, std::vector<const Node*>& found) {
  if (!node.visible) return;
  const Vec2 local = node.transform().undo(point);
  if (node.clips && !Rect::from({}, node.box.size()).contains(local)) return;
  if ((node.interactive || node.world) && covers(node, local)) found.push_back(&node);
  for (const Node* child : node.children_back_to_front()) collect(*child, local, found);
}

void copy_into(Node& holder, const Node& original, const Node* left_out, Vec2 corner) {
  const auto copy = std::make_shared<Node>();
  copy->at = corner;
  copy->origin = Vec2{};
  copy->width = original.box.width;
  copy->height = original.box.height;
  copy->z = original.z;
  copy->clips = original.clips;
  copy->alpha = original.alpha;
  copy->rotation = original.rotation;
  copy->scale = original.scale;
  copy->figure = original.figure;
  copy->sketch = original.sketch;
  holder.add(copy);
  for (const auto& child : original.children()) {
    if (child->visible && child.get() != left_out) copy_into(*copy, *child, left_out, child->box.corner());
  }
}

} // namespace

Node::~Node() {
  for (const auto& child : children_) child->parent_ = nullptr;
}

std::vector<Node*> Node::children_back_to_front() const {
  std::vector<Node*> sorted;
  sorted.reserve(children_.size());
  for (const auto& child : children_) sorted.push_back(child.get());
  if (!std::ranges::is_sorted(sorted, {}, &Node::z)) std::ranges::stable_sort(sorted, {}, &Node::z);
  return sorted;
}

void Node::add(const std::shared_ptr<Node>& child) {
  if (child->parent_ != nullptr || !child->children_.empty() || child.get() == this) {
    fail(Fault::state, "this component is already part of a scene");
  }
  int depth = 0;
  for (const Node* above = this; above != nullptr; above = above->parent_) ++depth;
  if (depth >= deepest) fail(Fault::limit, "components can be nested at most {} deep", deepest);
  if (children_.size() >= most_children) {
    fail(Fault::limit, "a component holds at most {} others. Is one being added in every frame?", most_children);
  }
  children_.push_back(child);
  child->parent_ = this;
}

void Node::leave_parent() {
  Node* const former = std::exchange(parent_, nullptr);
  if (former != nullptr) std::erase_if(former->children_, [this](const auto& child) { return child.get() == this; });
}

Affine Node::transform() const {
  if (rotation == 0 && scale == Vec2{1, 1}) return {.origin = box.corner()};
  return Affine::from(box.center(), rotation, scale).moved(-box.size() / 2);
}

void add_likeness(Node& holder, const Node& original) {
  if (&holder != &original) copy_into(holder, original, &holder, {});
}

std::vector<const Node*> nodes_at(const Node& root, Vec2 point) {
  std::vector<const Node*> found;
  collect(root, point, found);
  std::ranges::reverse(found);
  return found;
}

} // namespace wisp
