#include "engine/world/world_painter.hpp"

#include "engine/core/time.hpp"

namespace wisp {

void WorldPainter::paint(World& world, const Rect& area, const PaintOptions& options) {
  world.visuals.settle(world.objects, pictures_);
  world_ = &world;
  options_ = options;
  area_ = area;
  camera_ = world.camera.drawn_transform(world.objects, options.blend, options.snaps);
  camera_.origin += area.corner();
  view_ = Rect::spanning(camera_.undo(area.corner()), camera_.undo(area.far_corner()));
  unlit_.clear();

  renderer_.push_clip(area);
  paint_objects_and_tiles();
  paint_particles(true);
  paint_effects(true);
  paint_lights();
  for (const DrawEntry* entry : unlit_)
    paint_visual(*entry, world.objects.drawn_position(entry->object, options.blend));
  paint_particles(false);
  paint_effects(false);
  if (options.debug) paint_outlines();
  renderer_.pop_clip();
}

double WorldPainter::seconds() const {
  return std::max(0.0, static_cast<double>(world_->ticks()) - 1 + options_.blend) * tick_seconds;
}

void WorldPainter::paint_objects_and_tiles() {
  std::vector<Layer> layers;
  for (const auto& map : world_->tilemaps()) {
    if (map->plan().background.a > 0) renderer_.draw(RectFigure{area_, 0, {map->plan().background}});
    for (const TileLayer& layer : map->plan().layers) {
      if (layer.visible) layers.push_back({map.get(), &layer});
    }
  }
  std::ranges::stable_sort(layers, {}, [](const Layer& each) { return each.layer->z; });

  // Tiles go under the objects of their own z.
  auto layer = layers.begin();
  std::span<const DrawEntry> left = world_->visuals.order();
  while (!left.empty()) {
    for (; layer != layers.end() && layer->layer->z <= left.front().z; ++layer) paint_layer(*layer->map, *layer->layer);
    left = left.subspan(paint_run(left));
  }
  for (; layer != layers.end(); ++layer) paint_layer(*layer->map, *layer->layer);
}

inline bool WorldPainter::is_seen(const DrawEntry& entry, Vec2 position) const {
  double reach = entry.reach;
  if (reach < 0) return false;
  if (!world_->objects.is_plain(entry.object)) {
    const Pose& pose = world_->objects.pose(entry.object);
    if (!pose.visible) return false;
    reach *= std::max(std::abs(pose.scale.x), std::abs(pose.scale.y));
  }
  return position.x + reach >= view_.x && position.x - reach <= view_.right() && position.y + reach >= view_.y &&
         position.y - reach <= view_.bottom();
}

inline void WorldPainter::paint_entry(const DrawEntry& entry, Vec2 position) {
  if (entry.region != no_region && world_->objects.is_plain(entry.object)) {
    const double zoom = camera_.x_axis.x;
    renderer_.sprite(entry.region, {{zoom, 0}, {0, zoom}, position * zoom + camera_.origin}, entry.tint);
  } else if (world_->visuals[entry.visual].lit) {
    paint_visual(entry, position);
  } else {
    unlit_.push_back(&entry);
  }
}

/// Paints the first entries, which share a z, and returns how many they were.
std::size_t WorldPainter::paint_run(std::span<const DrawEntry> entries) {
  const Objects& objects = world_->objects;
  const bool sorts = world_->kind() == WorldKind::topdown;
  const float z = entries.front().z;
  std::size_t count = 0;
  seen_.clear();
  for (const DrawEntry& entry : entries) {
    if (entry.z != z) break;
    ++count;
    const Vec2 position = objects.drawn_position(entry.object, options_.blend);
    if (!is_seen(entry, position)) continue;
    if (sorts) {
      seen_.push_back({position.y, &entry});
    } else {
      paint_entry(entry, position);
    }
  }
  std::ranges::stable_sort(seen_, {}, &Seen::y);
  for (const Seen& each : seen_) paint_entry(*each.entry, objects.drawn_position(each.entry->object, options_.blend));
  return count;
}

void WorldPainter::paint_visual(const DrawEntry& entry, Vec2 position) {
  const Visual& visual = world_->visuals[entry.visual];
  const Affine transform = camera_ * world_->visual_transform(entry, position);
  const Color tint = entry.tint.faded(world_->objects.pose(entry.object).alpha);
  const Blend blend = visual.additive ? Blend::add : Blend::normal;
  if (const auto* animation = std::get_if<Animation>(&visual.look)) {
    renderer_.sprite(animation->region(), transform, SpriteStyle{tint, visual.flash, blend});
  } else if (const auto* figure = std::get_if<std::unique_ptr<Figure>>(&visual.look)) {
    const bool is_text = std::holds_alternative<TextFigure>(**figure);
    renderer_.draw(**figure, is_text ? transform.moved(-bounds(**figure).size() / 2) : transform, tint, blend);
  } else if (const auto* sketch = std::get_if<std::shared_ptr<const Sketch>>(&visual.look)) {
    renderer_.draw(**sketch, transform, tint);
  }
}

void WorldPainter::paint_particles(bool lit) {
  /// A particle fades over this last part of its life.
  constexpr double fading = 0.5;
  const double behind = (options_.blend - 1) * tick_seconds;
  for (const Particle& particle : world_->particles.all()) {
    const Vec2 position = particle.position + particle.velocity * behind;
    if (particle.lit != lit || !view_.grown(particle.size).contains(position)) continue;
    const Color color = particle.color.faded(std::min(1.0, particle.left / particle.life / fading));
    if (particle.region == no_region) {
      renderer_.draw(RectFigure{Rect::around({}, {particle.size, particle.size}), 0, {color}}, camera_.moved(position));
    } else {
      const double scale = particle.size / pictures_.region_size(particle.region).x;
      renderer_.sprite(particle.region, camera_ * Affine::from(position, 0, {scale, scale}), color);
    }
  }
}

void WorldPainter::paint_effects(bool lit) {
  for (const auto& effect : world_->effects) {
    if (effect->is_lit() == lit) renderer_.effect(*effect, area_, camera_, seconds());
  }
}

void WorldPainter::paint_lights() {
  std::vector<SceneLight> lights;
  std::vector<std::size_t> ends;
  occluders_.clear();
  for (const Lamp& lamp : world_->lamps) {
    if (!lamp.on || !world_->objects.pose(lamp.owner.slot).visible) continue;
    Light light = lamp.placed(world_->objects, world_->objects.drawn_position(lamp.owner.slot, options_.blend));
    if (light.radius <= 0 || !view_.grown(light.radius).contains(light.position)) continue;
    // Two waves that never line up read as a flame.
    const double phase = seconds() + lamp.slot;
    const double dip = lamp.flicker * (2 + std::sin(phase * 11) + std::sin(phase * 17.3)) / 4;
    light.intensity *= 1 - dip;
    light.radius *= 1 - dip / 4;
    find_occluders(world_->physics, light, World::owner_of(lamp.owner), occluders_);
    lights.push_back({light, {}});
    ends.push_back(occluders_.size());
  }
  if (lights.empty() && !world_->ambient) return;

  std::size_t start = 0;
  for (std::size_t index = 0; index < lights.size(); ++index) {
    lights[index].occluders = std::span(occluders_).subspan(start, ends[index] - start);
    start = ends[index];
  }
  renderer_.light({.ambient = world_->ambient.value_or(white), .lights = lights, .to_canvas = camera_, .area = area_});
}

void WorldPainter::paint_outlines() {
  constexpr Color solid{80, 220, 255};
  constexpr Color moving{120, 255, 120};
  constexpr Color sensing{255, 220, 60};
  const auto paint_sides = [this](const std::vector<Segment>& sides, Color color) {
    for (const Segment& side : sides) renderer_.draw(LineFigure{camera_(side.from), camera_(side.to), color});
  };
  occluders_.clear();
  world_->physics.tile_outlines(view_, occluders_);
  paint_sides(occluders_, solid);
  for (const BodyOwner owner : world_->physics.in_box(view_)) {
    if (World::is_tilemap(owner)) continue;
    const BodyId body = world_->body(World::object_of(owner));
    const BodyType type = world_->physics.options(body).type;
    const Color awake = type == BodyType::sensor ? sensing : moving;
    paint_sides(world_->physics.outline(body), type == BodyType::fixed ? solid : awake);
  }
}

} // namespace wisp
