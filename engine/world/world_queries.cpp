// The questions that scripts ask of a world. None of them needs the graphics card.
#include "engine/core/error.hpp"
#include "engine/world/tile_paths.hpp"
#include "engine/world/world.hpp"

namespace wisp {
namespace {

double brightness(Color color) { return std::max({color.r, color.g, color.b}) / 255.0; }

} // namespace

void World::sort_by_age(std::vector<ObjectId>& ids) const {
  std::ranges::sort(ids, {}, [this](ObjectId id) { return details_[id.slot].age; });
}

std::vector<ObjectId> World::living() const { return within({}, std::numeric_limits<double>::infinity()); }

std::vector<ObjectId> World::within(Vec2 center, double radius) const {
  std::vector<ObjectId> found;
  for (std::uint32_t slot = 0; slot < details_.size(); ++slot) {
    const Vec2 gap = objects.position(slot) - center;
    if (dot(gap, gap) <= radius * radius && !details_[slot].destroyed) found.push_back(objects.at(slot));
  }
  sort_by_age(found);
  return found;
}

double World::light_at(Vec2 point, ObjectId at) const {
  double level = brightness(ambient.value_or(white));
  std::vector<Segment> occluders;
  for (const Lamp& lamp : lamps) {
    if (!lamp.on || !is_alive(lamp.owner)) continue;
    const Light light = lamp.placed(objects, objects.position(lamp.owner.slot));
    const double added = light_level(light, point) * brightness(light.color);
    if (added <= 0) continue;
    occluders.clear();
    find_occluders(physics, light, {owner_of(lamp.owner), owner_of(at ? at : lamp.owner)}, occluders);
    if (!in_shadow(light, occluders, point)) level += added;
  }
  return std::min(level, 1.0);
}

std::optional<std::vector<Vec2>> World::path(Vec2 from, Vec2 to, const PathOptions& options) const {
  if (tilemaps_.empty()) fail(Fault::state, "this world has no tilemap to find a path over");
  const auto walled = std::ranges::find_if(tilemaps_, [](const auto& each) { return each->has_solids(); });
  const Tilemap& map = walled == tilemaps_.end() ? *tilemaps_.front() : **walled;
  const Area cells = map.plan().cells;
  if (!cells.contains(map.cell_at(from)) || !cells.contains(map.cell_at(to))) return std::nullopt;

  const auto found = find_tile_path(map.plan().layout, map.obstacles(), {cells.x, cells.y}, map.cell_at(from),
                                    map.cell_at(to), options);
  if (!found) return std::nullopt;
  std::vector<Vec2> points;
  for (const Cell cell : *found) points.push_back(map.center_of(cell));
  return points;
}

Affine World::visual_transform(const DrawEntry& entry, Vec2 position) const {
  const Visual& visual = visuals[entry.visual];
  const Pose& pose = objects.pose(entry.object);
  const Vec2 flip{visual.flip_x ? -1.0 : 1.0, visual.flip_y ? -1.0 : 1.0};
  return Affine::from(position, pose.rotation, pose.scale) *
         Affine::from(visual.offset, visual.rotation, visual.scale * flip);
}

std::vector<ObjectId> World::pick(Vec2 point, const Pictures& pictures) {
  visuals.settle(objects, pictures);
  std::vector<DrawEntry> hits;
  for (const DrawEntry& entry : visuals.order()) {
    if (entry.reach < 0 || details_[entry.object].destroyed || !objects.pose(entry.object).visible) continue;
    const Vec2 position = objects.position(entry.object);
    if (objects.is_plain(entry.object) && distance(position, point) > entry.reach) continue;
    const Vec2 local = visual_transform(entry, position).undo(point);
    const Look& look = visuals[entry.visual].look;
    const auto* animation = std::get_if<Animation>(&look);
    const auto* figure = std::get_if<std::unique_ptr<Figure>>(&look);
    if ((animation != nullptr && Rect::around({}, pictures.region_size(animation->region())).contains(local)) ||
        (figure != nullptr && contains(**figure, local))) {
      hits.push_back(entry);
    }
  }
  if (kind_ == WorldKind::topdown) {
    std::ranges::stable_sort(hits, {}, [this](const DrawEntry& entry) {
      return std::pair{entry.z, objects.position(entry.object).y};
    });
  }
  std::ranges::reverse(hits);
  std::vector<ObjectId> found;
  for (const DrawEntry& hit : hits) {
    if (std::ranges::find(found, objects.at(hit.object)) == found.end()) found.push_back(objects.at(hit.object));
  }
  return found;
}

} // namespace wisp
