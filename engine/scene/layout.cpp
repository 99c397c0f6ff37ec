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

/// A grid's columns are as wide as their widest cell, and its rows as high as their highest.
struct Tracks {
  std::vector<double> widths;
  std::vector<double> heights;
  Vec2 size; ///< with the gaps
};

Tracks tracks_of(const Node& grid) {
  Tracks tracks;
  const auto columns = static_cast<std::size_t>(std::max(grid.columns, 1));
  std::size_t index = 0;
  for (const auto& child : grid.children()) {
    if (!child->visible || !flows(grid, *child)) continue;
    const std::size_t column = index++ % columns;
    if (column == tracks.widths.size()) tracks.widths.push_back(0);
    if (column == 0) tracks.heights.push_back(0);
    tracks.widths[column] = std::max(tracks.widths[column], child->box.width);
    tracks.heights.back() = std::max(tracks.heights.back(), child->box.height);
  }
  if (index == 0) return tracks;
  for (const double width : tracks.widths) tracks.size.x += width + grid.gap;
  for (const double height : tracks.heights) tracks.size.y += height + grid.gap;
  tracks.size = tracks.size - Vec2{grid.gap, grid.gap};
  return tracks;
}

Vec2 content_size(const Node& node) {
  Vec2 size = node.layout == Layout::grid ? tracks_of(node).size : Vec2{};
  int flowing = 0;
  for (const auto& child : node.children()) {
    if (!child->visible || child->fills) continue;
    Vec2 reach = child->box.size();
    if (flows(node, *child)) {
      if (node.layout == Layout::grid) continue;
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

void place_children(Node& node);

void place(Node& child, Vec2 corner, Vec2 size) {
  resize(child, size);
  if (child.world) child.world->camera.set_view_size(size);
  child.box = Rect::from(corner + child.at, size);
  place_children(child);
}

/// Aligns a child in the room that its row, column or grid gives it, or stretches it over that.
void place_in(const Node& parent, Node& child, Vec2 corner, Vec2 room) {
  Vec2 size = child.box.size();
  if (parent.stretches) {
    size = {child.width.value_or(std::max(0.0, room.x)), child.height.value_or(std::max(0.0, room.y))};
  }
  if (parent.layout == Layout::row) size.x = room.x;
  if (parent.layout == Layout::column) size.y = room.y;
  place(child, parent.padding + corner + (room - size) * parent.align, size);
}

void place_line(const Node& node, Vec2 inside) {
  const bool is_row = node.layout == Layout::row;
  const auto along = [is_row](Vec2 size) { return is_row ? size.x : size.y; };
  double spare = along(inside) + node.gap;
  int growing = 0;
  for (const auto& child : node.children()) {
    if (!child->visible || !flows(node, *child)) continue;
    spare -= along(child->box.size()) + node.gap;
    if (child->grows) ++growing;
  }
  double reached = 0;
  for (const auto& child : node.children()) {
    if (!flows(node, *child)) continue;
    const double share = child->grows && child->visible ? spare / growing : 0;
    const double extent = std::max(0.0, along(child->box.size()) + share);
    place_in(node, *child, is_row ? Vec2{reached, 0} : Vec2{0, reached},
             is_row ? Vec2{extent, inside.y} : Vec2{inside.x, extent});
    if (child->visible) reached += extent + node.gap;
  }
}

void place_grid(const Node& node, Vec2 inside) {
  const Tracks tracks = tracks_of(node);
  const double spare = node.stretches ? std::max(0.0, inside.x - tracks.size.x) : 0;
  Vec2 corner;
  std::size_t index = 0;
  for (const auto& child : node.children()) {
    if (!child->visible || !flows(node, *child)) continue;
    const std::size_t columns = tracks.widths.size();
    const Vec2 room{tracks.widths[index % columns] + spare / static_cast<double>(columns),
                    tracks.heights[index / columns]};
    place_in(node, *child, corner, room);
    const bool row_ends = ++index % columns == 0;
    corner = row_ends ? Vec2{0, corner.y + room.y + node.gap} : Vec2{corner.x + room.x + node.gap, corner.y};
  }
}

void place_children(Node& node) {
  const Vec2 inside = node.box.size() - node.padding * 2;
  if (node.layout == Layout::row || node.layout == Layout::column) place_line(node, inside);
  if (node.layout == Layout::grid) place_grid(node, inside);
  for (const auto& child : node.children()) {
    if (child->fills) {
      place(*child, {}, node.box.size());
    } else if (!flows(node, *child)) {
      const Vec2 size = child->box.size();
      place(*child, node.padding + inside * child->anchor.value_or(Vec2{}) - size * origin_of(*child), size);
    }
  }
}

} // namespace

void lay_out(Node& root, Vec2 area) {
  root.width = area.x;
  root.height = area.y;
  measure(root, area);
  root.box = Rect::from(root.at, area);
  place_children(root);
}

} // namespace wisp
