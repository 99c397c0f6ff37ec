#include "engine/physics/simulation/tile_loader.hpp"

#include <utility>

#include "engine/core/time.hpp"
#include "engine/physics/shapes/units.hpp"

namespace wisp::sim {
namespace {

/// Even a sleeping body may be knocked this far within a step.
constexpr double step_reach = (b2_maxTranslation + b2_maxLinearCorrection) * pixels_a_metre;
/// How far a body can go before its surroundings are looked at again.
constexpr double leeway = 32;
constexpr int steps_between_tidying = 2 * ticks_per_second;

bool covers(Rect outer, Rect inner) { return outer.contains(inner.corner()) && outer.contains(inner.far_corner()); }

} // namespace

void TileLoader::update() {
  if (space_.fields.empty()) return;
  const bool tidying = ++steps_since_tidying_ == steps_between_tidying;
  bool stale = tidying;
  for (const auto& field : space_.fields) stale |= drop_changed(*field);
  space_.each_body([&](Body& body) {
    if (stale) body.tiled_area.reset();
    if (body.enabled && body.is(BodyType::dynamic)) load_around(body);
  });
  if (!tidying) return;
  steps_since_tidying_ = 0;
  for (const auto& field : space_.fields) drop_unwanted(*field);
}

void TileLoader::unload(TileField& field) {
  for (const auto& [place, chunk] : field.built) space_.world.DestroyBody(chunk.solver);
  field.built.clear();
}

bool TileLoader::drop_changed(TileField& field) {
  const std::vector<Cell> changes = field.tiles.take_changes();
  for (const Cell place : changes) {
    space_.disturb(field.tiles.bounds(place));
    if (const auto chunk = field.built.extract(place)) space_.world.DestroyBody(chunk.mapped().solver);
  }
  return !changes.empty();
}

void TileLoader::load_around(Body& body) {
  const Rect needed = Rect::from(body.position, {}).grown(body.form.reach + step_reach);
  if (body.tiled_area && covers(*body.tiled_area, needed)) return;
  body.tiled_area = needed.grown(leeway);
  for (const auto& field : space_.fields) {
    field->tiles.each_chunk(*body.tiled_area, [&](Cell place) { load(*field, place); });
  }
}

void TileLoader::load(TileField& field, Cell place) {
  TileField::Chunk& chunk = field.built[place];
  chunk.wanted = true;
  if (chunk.solver != nullptr) return;
  const Vec2 corner = chunk.corner = field.tiles.bounds(place).corner();
  b2BodyDef definition;
  definition.position = space_.to_local(corner);
  definition.userData.pointer = reinterpret_cast<std::uintptr_t>(&field.body);
  chunk.solver = space_.world.CreateBody(&definition);
  for (const auto& [before, from, to, after, one_way] : field.tiles.edges(place)) {
    add_edge(*chunk.solver, {before - corner, from - corner, to - corner, after - corner, one_way}, field.body.options);
  }
}

void TileLoader::drop_unwanted(TileField& field) {
  for (auto chunk = field.built.begin(); chunk != field.built.end();) {
    if (std::exchange(chunk->second.wanted, false)) {
      ++chunk;
    } else {
      space_.world.DestroyBody(chunk->second.solver);
      chunk = field.built.erase(chunk);
    }
  }
}

} // namespace wisp::sim
