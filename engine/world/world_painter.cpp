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
  paint_fog_glow();
  for (const DrawEntry* entry : unlit_)
    paint_visual(*entry, world.objects.drawn_position(entry->object, options.blend));
  paint_particles(false);
  if (world.fog_of_war) paint_fog_of_war(*world.fog_of_war);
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
    const SpriteStyle style{tint, visual.flash, blend};
    if (const Effect* effect = world_->visuals.effect(entry.visual)) {
      renderer_.sprite(animation->region(), transform, style, *effect, camera_, seconds());
    } else {
      renderer_.sprite(animation->region(), transform, style);
    }
  } else if (const auto* figure = std::get_if<std::unique_ptr<Figure>>(&visual.look)) {
    const bool is_text = std::holds_alternative<TextFigure>(**figure);
    renderer_.draw(**figure, is_text ? transform.moved(-bounds(**figure).size() / 2) : transform, tint, blend);
  } else if (const auto* sketch = std::get_if<std::shared_ptr<const Sketch>>(&visual.look)) {
    renderer_.draw(**sketch, transform, tint);
  }
}

void WorldPainter::paint_particles(bool lit) {
  const double behind = (options_.blend - 1) * tick_seconds;
  for (const Particle& particle : world_->particles.all()) {
    const ParticleStyle& style = *particle.style;
    const Vec2 position = particle.position + particle.velocity * behind;
    const double size = particle.size();
    if (style.lit != lit || !view_.grown(size).contains(position)) continue;
    const Color color = particle.color();
    const Blend blend = style.additive ? Blend::add : Blend::normal;
    const Affine place = camera_ * Affine::from(position, particle.spin * (particle.life - particle.left));
    if (style.region != no_region) {
      const double scale = size / pictures_.region_size(style.region).x;
      renderer_.sprite(style.region, place * Affine::from({}, 0, {scale, scale}), {color, transparent, blend});
    } else if (style.round) {
      renderer_.draw(EllipseFigure{{}, {size / 2, size / 2}, {color}}, place, white, blend);
    } else {
      renderer_.draw(RectFigure{Rect::around({}, {size, size}), 0, {color}}, place, white, blend);
    }
  }
}

void WorldPainter::paint_fog_of_war(const FogOfWar& fog) {
  const FogOfWar::Cover cover = fog.cover(view_);
  renderer_.veil(cover.cells, Rect::spanning(camera_(cover.area.corner()), camera_(cover.area.far_corner())),
                 fog.color);
}

void WorldPainter::paint_effects(bool lit) {
  for (const auto& effect : world_->effects) {
    if (effect->is_lit() == lit) renderer_.effect(*effect, area_, camera_, seconds());
  }
}

/// Lighting multiplies fog by the dark, so a part of it is drawn again on top.
void WorldPainter::paint_fog_glow() {
  if (!world_->ambient) return;
  const Color ambient = *world_->ambient;
  const double darkness = 1 - std::max({ambient.r, ambient.g, ambient.b}) / 255.0;
  for (const auto& effect : world_->effects) {
    if (effect->kind() != EffectKind::fog) continue;
    const Color color = std::get<Color>(effect->get("color")).faded(std::get<double>(effect->get("glow")) * darkness);
    if (color.a == 0) continue;
    Effect glow = *effect;
    glow.set("color", color);
    renderer_.effect(glow, area_, camera_, seconds());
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
    find_occluders(world_->physics, light, {World::owner_of(lamp.owner)}, occluders_);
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
  paint_light_radii();
}

void WorldPainter::paint_light_radii() {
  constexpr Color reach{255, 150, 60};
  for (const Lamp& lamp : world_->lamps) {
    const Light light = lamp.placed(world_->objects, world_->objects.drawn_position(lamp.owner.slot, options_.blend));
    if (!lamp.on || !view_.grown(light.radius).contains(light.position)) continue;
    const Vec2 center = camera_(light.position);
    const double radius = light.radius * camera_.x_axis.x;
    renderer_.draw(EllipseFigure{center, {radius, radius}, {transparent, reach}});
    if (light.cone >= 360) continue;
    for (const double side : {-light.cone / 2, light.cone / 2}) {
      renderer_.draw(LineFigure{center, center + rotated({radius, 0}, light.direction + side), reach});
    }
  }
}

} // namespace wisp
