// Two passes: sizes come up from the leaves, then places go down from the root.
#include "engine/scene/node.hpp"
#include "engine/world/world.hpp"

namespace wisp {
namespace {

bool flows(const Node& parent, const Node& child) {
  return parent.layout != Layout::free && !child.anchor && !child.fills;
}
bool is_round(const Node& node) { return node.figure && std::holds_alternative<EllipseFigure>(*node.figure); }

/// The part of a node's own size that lies before its `at`: a circle is placed by its centre.
Vec2 origin_of(const Node& node) {
  if (node.origin) return *node.origin;
  return node.anchor.value_or(is_round(node) ? Vec2{0.5, 0.5} : Vec2{});
}

Vec2 content_size(const Node& node) {
  Vec2 size;
  int flowing = 0;
  for (const auto& child : node.children()) {
    if (!child->visible || child->fills) continue;
    Vec2 reach = child->box.size();
    if (flows(node, *child)) {
      const double gap = flowing++ > 0 ? node.gap : 0;
      reach += node.layout == Layout::row ? Vec2{size.x + gap, 0} : Vec2{0, size.y + gap};
    } else if (!child->anchor) {
      reach += child->at - child->box.size() * origin_of(*child);
    } else if (node.layout != Layout::free) {
      continue;
    }
    size = {std::max(size.x, reach.x), std::max(size.y, reach.y)};
  }
  return size + node.padding * 2;
}

Vec2 natural_size(const Node& node) {
  if (!node.figure) return content_size(node);
  if (const auto* text = std::get_if<TextFigure>(&*node.figure)) return text->text.size();
  if (std::holds_alternative<LineFigure>(*node.figure) || std::holds_alternative<PolygonFigure>(*node.figure)) {
    const Vec2 corner = bounds(*node.figure).far_corner();
    return {std::max(corner.x, 0.0), std::max(corner.y, 0.0)};
  }
  return content_size(node);
}

void stretch_figure(Figure& figure, Vec2 size) {
  if (auto* rect = std::get_if<RectFigure>(&figure)) rect->rect = Rect::from({}, size);
  if (auto* image = std::get_if<ImageFigure>(&figure)) image->rect = Rect::from({}, size);
  if (auto* ellipse = std::get_if<EllipseFigure>(&figure)) ellipse->center = ellipse->radii = size / 2;
}

void resize(Node& node, Vec2 size) {
  node.box = Rect::from(node.box.corner(), size);
  if (node.figure) stretch_figure(*node.figure, size);
}

/// `room` is the size of the nearest ancestor that has one of its own.
void measure(Node& node, Vec2 room) {
  const Vec2 own_room{node.width.value_or(room.x), node.height.value_or(room.y)};
  for (const auto& child : node.children()) measure(*child, own_room - node.padding * 2);
  const Vec2 rest{std::max(0.0, room.x - std::max(0.0, node.at.x)), std::max(0.0, room.y - std::max(0.0, node.at.y))};
  const Vec2 natural = node.world ? rest : natural_size(node);
  const Vec2 size{node.width.value_or(std::max(natural.x, node.least_size.x)),
                  node.height.value_or(std::max(natural.y, node.least_size.y))};
  resize(node, size);
}

/// What a child's size becomes now that its parent's is known.
Vec2 final_size(const Node& parent, const Node& child) {
  if (child.fills) return parent.box.size();
  if (!parent.stretches || !flows(parent, child)) return child.box.size();
  const Vec2 inside = parent.box.size() - parent.padding * 2;
  return parent.layout == Layout::row ? Vec2{child.box.width, child.height.value_or(std::max(0.0, inside.y))}
                                      : Vec2{child.width.value_or(std::max(0.0, inside.x)), child.box.height};
}

void place_children(Node& node) {
  const Vec2 inside = node.box.size() - node.padding * 2;
  double along = 0;
  for (const auto& child : node.children()) {
    const Vec2 size = final_size(node, *child);
    resize(*child, size);
    if (child->world) child->world->camera.set_view_size(size);
    Vec2 corner = inside * child->anchor.value_or(Vec2{}) - size * origin_of(*child);
    if (flows(node, *child)) {
      const Vec2 across = (inside - size) * node.align;
      corner = node.layout == Layout::row ? Vec2{along, across.y} : Vec2{across.x, along};
      if (child->visible) along += (node.layout == Layout::row ? size.x : size.y) + node.gap;
    }
    child->box = Rect::from((child->fills ? Vec2{} : node.padding + corner) + child->at, size);
    place_children(*child);
  }
}

} // namespace

void lay_out(Node& root, Vec2 area) {
  root.width = area.x;
  root.height = area.y;
  measure(root, area);
  root.box = Rect::from({}, area);
  place_children(root);
}

} // namespace wisp
