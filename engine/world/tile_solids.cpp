#include "engine/world/tile_solids.hpp"

#include "engine/core/error.hpp"
#include "engine/grid/directions.hpp"
#include "engine/physics/shapes/polygon.hpp"
#include "engine/world/tilemap.hpp"

namespace wisp {
namespace {

/// The largest rectangle whose lattice has a corner at the top left of every cell's box.
Vec2 pitch_of(const TileLayout& layout) {
  const Rect box = layout.box_of({0, 0});
  Vec2 pitch = layout.orientation == Orientation::orthogonal ? box.size() : box.size() / 2;
  if (layout.orientation == Orientation::hexagonal && layout.stagger_columns) pitch.x = layout.box_of({1, 0}).x - box.x;
  if (layout.orientation == Orientation::hexagonal && !layout.stagger_columns)
    pitch.y = layout.box_of({0, 1}).y - box.y;
  return {std::max(pitch.x, 1.0), std::max(pitch.y, 1.0)};
}

Cell nearest_cell(Vec2 point) { return {static_cast<int>(std::round(point.x)), static_cast<int>(std::round(point.y))}; }

/// The part of a convex polygon where `dot(point, outward) <= limit`.
sim::Points clipped(const sim::Points& polygon, Vec2 outward, double limit) {
  sim::Points kept;
  sim::each_side(polygon, [&](Segment side) {
    const double from = dot(side.from, outward) - limit;
    const double to = dot(side.to, outward) - limit;
    if (from <= 0) kept.push_back(side.from);
    if (from * to < 0) kept.push_back(side.from + (side.to - side.from) * (from / (from - to)));
  });
  return kept;
}

/// A cell's outline within a box, from the box's top left.
sim::Points outline_within(const TileLayout& layout, Cell cell, const Rect& box) {
  sim::Points outline = layout.outline_of(cell);
  for (Vec2& point : outline) point -= box.corner();
  outline = clipped(clipped(outline, {-1, 0}, 0), {1, 0}, box.width);
  return clipped(clipped(outline, {0, -1}, 0), {0, 1}, box.height);
}

} // namespace

TileSolids::TileSolids(const TilemapPlan& plan, Vec2 origin, Home home)
    : plan_(plan), origin_(origin), home_(std::move(home)), pitch_(pitch_of(plan.layout)) {
  try {
    for (const TileLayer& layer : plan_.layers) {
      if (std::ranges::count(fields_, layer.offset, &Field::offset) == 0) {
        fields_.push_back({layer.offset, &add_tiles(layer.offset)});
      }
    }
    update_all();
  } catch (const Error&) {
    for (const Field& field : fields_) {
      home_.physics.remove_tiles(*field.shapes);
      if (field.pieces != nullptr) home_.physics.remove_tiles(*field.pieces);
    }
    throw;
  }
}

bool TileSolids::has_squares() const { return plan_.layout.orientation == Orientation::orthogonal; }

SolidTiles& TileSolids::add_tiles(Vec2 offset) {
  return home_.physics.add_tiles(origin_ + offset, pitch_, home_.owner, home_.surface);
}

void TileSolids::update_all() {
  for (const TileLayer& layer : plan_.layers) {
    SolidTiles& shapes = *std::ranges::find(fields_, layer.offset, &Field::offset)->shapes;
    layer.each([&](Cell cell, TileValue value) {
      if (layer.solid || !layer.solid_values.empty() || plan_.art->shape(value, shapes) != no_tile) update(cell);
    });
  }
}

void TileSolids::update(Cell cell) {
  bool solid = false;
  for (Field& field : fields_) {
    const TileShape shape = shape_at(field, cell);
    solid = solid || shape != no_tile;
    if (has_squares()) {
      field.shapes->set(cell, shape);
    } else {
      update_slanted(field, cell, shape);
    }
  }
  ever_any_ = ever_any_ || solid;
  if (!has_squares() && solid != at(cell)) marks_.set(cell, solid ? 1 : empty_cell);
}

bool TileSolids::at(Cell cell) const {
  if (!has_squares()) return marks_.at(cell) != empty_cell;
  return std::ranges::any_of(fields_, [&](const Field& field) { return field.shapes->at(cell) != no_tile; });
}

TileShape TileSolids::shape_at(const Field& field, Cell cell) const {
  TileShape shape = no_tile;
  for (const TileLayer& layer : plan_.layers) {
    if (layer.offset != field.offset || shape == full_tile) continue;
    const TileValue value = layer.at(cell);
    if (value == empty_cell) continue;
    TileShape own = plan_.art->shape(value, *field.shapes);
    if (own == no_tile && (layer.solid || std::ranges::count(layer.solid_values, value) > 0)) own = full_tile;
    if (own == one_way_tile && !has_squares()) {
      own = field.shapes->add_shape(outline_within(plan_.layout, cell, plan_.layout.box_of(cell)), true);
    }
    shape = field.shapes->combine(shape, own);
  }
  return shape;
}

void TileSolids::update_slanted(Field& field, Cell cell, TileShape shape) {
  if (shape == no_tile && !ever_any_) return;
  const Rect box = plan_.layout.box_of(cell);
  const Cell first = nearest_cell(box.corner() / pitch_);
  field.shapes->set(first, shape == full_tile ? no_tile : shape);
  if (shape == full_tile && field.pieces == nullptr) field.pieces = &add_tiles(field.offset);
  if (field.pieces == nullptr) return;
  each_cell(Area{first.x, first.y, 2, 2}, [&](Cell place) { cut_piece(field, place); });
}

void TileSolids::cut_piece(const Field& field, Cell place) {
  constexpr double least_area = 0.01;
  constexpr double near_corner = 0.001;
  const Rect box = Rect::from(to_vec2(place) * pitch_, pitch_);
  const Rect probes = box.grown(-near_corner);
  std::optional<Cell> solid;
  bool any_open = false;
  for (const Vec2 probe :
       {probes.corner(), Vec2{probes.right(), probes.y}, probes.far_corner(), Vec2{probes.x, probes.bottom()}}) {
    const Cell cell = plan_.layout.cell_at(probe);
    if (shape_at(field, cell) == full_tile) {
      solid = cell;
    } else {
      any_open = true;
    }
  }
  if (!solid || !any_open) return field.pieces->set(place, solid ? full_tile : no_tile);
  const sim::Points piece = outline_within(plan_.layout, *solid, box);
  field.pieces->set(place, std::abs(sim::signed_area(piece)) < least_area ? no_tile : field.pieces->add_shape(piece));
}

} // namespace wisp
