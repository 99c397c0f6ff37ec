#include "engine/render/paint/tiles.hpp"

#include "engine/core/error.hpp"
#include "engine/render/gpu/software.hpp"

namespace wisp {
namespace {

constexpr Shader plain_shader{"square.vert", "tiles.frag"};
constexpr Shader diagonal_shader{"square.vert", "tiles.frag", "DIAGONALS"};

constexpr float per_unit = 1.0F / texture_span;
constexpr int longest_grid_side = 2048; // every GLES 3.0 card has textures this large

/// With fewer than one cell in this many filled, skipping the empty ones is faster.
constexpr std::size_t sparse_ratio = 3;

/// Tiled flips the picture after swapping its axes, so the flips swap too when they are applied to the source.
Placement flipped(Placement place, std::uint8_t flips) {
  const bool diagonal = (flips & GridTile::flip_diagonal) != 0;
  if ((flips & (diagonal ? GridTile::flip_y : GridTile::flip_x)) != 0) std::swap(place.near.u, place.far.u);
  if ((flips & (diagonal ? GridTile::flip_x : GridTile::flip_y)) != 0) std::swap(place.near.v, place.far.v);
  return place;
}

/// Software fills a rectangle for each tile faster than it runs a shader, unless the tiles are tiny.
bool suits_software(const Affine& cell_to_device) {
  constexpr double fewest_pixels = 12 * 12;
  return is_upright(cell_to_device) && std::abs(cell_to_device.x_axis.x * cell_to_device.y_axis.y) >= fewest_pixels &&
         draws_in_software();
}

} // namespace

void TilePainter::paint(const TileGrid& grid, const Affine& transform, Color tint) {
  if (grid.columns < 0 || grid.rows < 0 || grid.tiles.size() != static_cast<std::size_t>(grid.columns) * grid.rows) {
    fail(Fault::argument, "a grid of {}x{} cells cannot hold {} tiles", grid.columns, grid.rows, grid.tiles.size());
  }
  Affine from_cells = transform * covering(Rect::from({}, grid.cell_size));
  if (easel_.device.surface.pixel_perfect) from_cells.origin = snapped(from_cells.origin);
  const bool as_rectangles = suits_software(easel_.device.surface.to_device() * from_cells);
  if (const Survey survey = as_rectangles ? Survey{} : fill_lookups(grid); survey.page != 0) {
    paint_at_once(grid, survey, from_cells, tint.premultiplied());
  } else {
    paint_one_by_one(grid, from_cells, tint.premultiplied());
  }
}

TilePainter::Survey TilePainter::fill_lookups(const TileGrid& grid) {
  if (std::max(grid.columns, grid.rows) > longest_grid_side) return {};
  Survey survey;
  std::size_t filled = 0;
  lookups_.clear();
  for (const GridTile& tile : grid.tiles) {
    const Placement place = flipped(easel_.textures.region(tile.region), tile.flips);
    if (place.texture == 0) {
      lookups_.push_back({Atlas::clear_point.u * per_unit, Atlas::clear_point.v * per_unit});
      continue;
    }
    if (filled++ == 0) {
      survey.page = place.texture;
      survey.tile_size = {place.width, place.height};
    }
    if (place.texture != survey.page) return {};
    if (survey.tile_size != Vec2{place.width, place.height}) survey.tile_size = {};
    const bool diagonal = (tile.flips & GridTile::flip_diagonal) != 0;
    survey.has_diagonals = survey.has_diagonals || diagonal;
    lookups_.push_back({(place.near.u + place.far.u) * (diagonal ? -per_unit : per_unit) / 2,
                        (place.near.v + place.far.v) * per_unit / 2, (place.far.u - place.near.u) * per_unit,
                        (place.far.v - place.near.v) * per_unit});
  }
  const bool worthwhile = filled * sparse_ratio >= grid.tiles.size() && easel_.textures.atlas().is_page(survey.page);
  return worthwhile ? survey : Survey{};
}

void TilePainter::paint_at_once(const TileGrid& grid, const Survey& survey, const Affine& from_cells, Color color) {
  Device& device = easel_.device;
  easel_.batch.flush();
  glBindTexture(GL_TEXTURE_2D, texture_.name());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, grid.columns, grid.rows, 0, GL_RGBA, GL_FLOAT, lookups_.data());

  // Where each texel lands on a pixel, filtering would cost time and change nothing.
  const Affine to_device = device.surface.to_device() * from_cells;
  const bool one_to_one = to_device.x_axis == Vec2{survey.tile_size.x, 0} &&
                          to_device.y_axis == Vec2{0, survey.tile_size.y} &&
                          to_device.origin == rounded(to_device.origin);
  device.bind_texture(survey.page, one_to_one ? Sampling::nearest : device.picture_sampling);
  device.bind_texture(texture_.name(), Sampling::nearest, 1);

  const Vec2 size = to_vec2({grid.columns, grid.rows});
  Program& program = device.use(survey.has_diagonals ? diagonal_shader : plain_shader);
  program.set_texture_unit("cells", 1);
  program.set("size", size);
  program.set("tint", color);
  device.draw_square(program, from_cells * covering(Rect::from({}, size)));
}

void TilePainter::paint_one_by_one(const TileGrid& grid, const Affine& from_cells, Color color) {
  const GridTile* tile = grid.tiles.data();
  for (int y = 0; y < grid.rows; ++y) {
    for (int x = 0; x < grid.columns; ++x, ++tile) {
      const Placement place = flipped(easel_.textures.region(tile->region), tile->flips);
      if (place.texture == 0) continue;
      // Neighbours compute a shared corner in the same way, so no crack opens between them.
      Vertex* const corners = easel_.batch.add(place.texture);
      corners[0] = vertex_at(from_cells(to_vec2({x, y})), place.near, color);
      corners[1] = vertex_at(from_cells(to_vec2({x + 1, y})), {place.far.u, place.near.v}, color);
      corners[2] = vertex_at(from_cells(to_vec2({x + 1, y + 1})), place.far, color);
      corners[3] = vertex_at(from_cells(to_vec2({x, y + 1})), {place.near.u, place.far.v}, color);
      if ((tile->flips & GridTile::flip_diagonal) != 0) std::swap(corners[1].at, corners[3].at);
    }
  }
}

} // namespace wisp
