#include "engine/render/sketch.hpp"

#include "engine/core/error.hpp"

namespace wisp {
namespace {

std::size_t points_in(const Figure& figure) {
  if (const auto* polyline = std::get_if<PolylineFigure>(&figure)) return polyline->points.size();
  if (const auto* polygon = std::get_if<PolygonFigure>(&figure)) return polygon->points.size();
  if (const auto* text = std::get_if<TextFigure>(&figure)) return text->text.string().size();
  return 0;
}

} // namespace

void Sketch::add(Figure figure, const Affine& transform) {
  check(figure);
  count(1, points_in(figure));
  items_.push_back({std::move(figure), transform});
}

void Sketch::add(const Sketch& other, Vec2 offset) {
  count(other.items_.size(), other.points_);
  const Affine shift = Affine::from(offset);
  for (const Item& item : other.items_) items_.push_back({item.figure, shift * item.transform});
}

void Sketch::count(std::size_t figures, std::size_t points) {
  if (items_.size() + figures > most_figures || points_ + points > most_points) {
    fail(Fault::limit, "a canvas can draw at most {} shapes, with {} points and letters, in one frame", most_figures,
         most_points);
  }
  points_ += points;
}

void Sketch::clear() {
  items_.clear();
  points_ = 0;
}

} // namespace wisp
