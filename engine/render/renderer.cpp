#include "engine/render/renderer.hpp"

#include <optional>

#include "engine/core/error.hpp"
#include "engine/render/lighting/lighting.hpp"
#include "engine/render/paint/boxes.hpp"
#include "engine/render/paint/effects.hpp"
#include "engine/render/paint/images.hpp"
#include "engine/render/paint/lettering.hpp"
#include "engine/render/paint/paths.hpp"
#include "engine/render/paint/tiles.hpp"
#include "engine/render/sight_finder.hpp"

namespace wisp {
namespace {

/// Where a frame ends up.
struct Destination {
  Surface whole;
  Surface inside; ///< without the bars

  void clear_bars() const {
    if (inside.viewport != whole.viewport) whole.clear(black);
  }
};

Destination destination_of(const Frame& frame) {
  if (frame.canvas.x < 1 || frame.canvas.y < 1) {
    fail(Fault::argument, "a canvas must be at least 1 pixel wide and high, not {}x{}", frame.canvas.x, frame.canvas.y);
  }
  unsigned framebuffer = 0;
  WindowTarget window;
  if (const auto* const* texture = std::get_if<const RenderTarget*>(&frame.target)) {
    if (*texture == nullptr) fail(Fault::argument, "a frame needs a window or a picture to draw into");
    framebuffer = (*texture)->framebuffer();
    window = {(*texture)->size(), Viewport::fit(frame.canvas, (*texture)->size(), 1, frame.pixel_perfect)};
  } else {
    window = std::get<WindowTarget>(frame.target);
  }
  const Surface whole{framebuffer, {0, 0, std::max(window.drawable_size.x, 1), std::max(window.drawable_size.y, 1)}};
  return {whole, {framebuffer, whole.to_framebuffer(window.viewport.area), frame.canvas, frame.pixel_perfect}};
}

/// A framebuffer's texture has its bottom row first.
Placement placement_of(const RenderTarget& target) {
  return {.texture = target.texture(), .near = {0, texture_span}, .far = {texture_span, 0}};
}

} // namespace

struct Renderer::Parts {
  Parts(Renderer& renderer, Pictures& pictures, Fonts& fonts, const std::filesystem::path& shader_folder)
      : device(shader_folder),
        batch(device, renderer.queue_),
        textures(pictures, fonts, renderer.placements_),
        easel{device, batch, textures, fonts} {}

  void check_in_frame() const {
    if (!in_frame) fail(Fault::state, "drawing is possible only during a frame");
  }

  /// Before whatever draws by itself, or changes where drawing goes.
  void settle() {
    check_in_frame();
    batch.flush();
  }

  void enlarge_canvas() {
    destination.clear_bars();
    device.surface = destination.inside;
    device.surface.bind();
    device.picture_sampling = device.surface.scale().x < 1 ? Sampling::linear : Sampling::nearest;
    batch.add(placement_of(*small_canvas), covering(Rect::from({}, to_vec2(small_canvas->size()))), white);
    batch.flush(mix_replace);
  }

  Device device;
  Batch batch;
  TextureCache textures;
  Easel easel;
  TilePainter tiles{easel};
  EffectPainter effects{device};
  Lighting lighting{device};
  SightFinder sight{device};

  bool in_frame = false;
  Destination destination;
  std::optional<RenderTarget> small_canvas; ///< while a pixel-perfect canvas is drawn at another size than its own
  std::vector<Area> outer_clips;
};

Renderer::Renderer(Pictures& pictures, Fonts& fonts, const std::filesystem::path& shader_folder)
    : parts_(std::make_unique<Parts>(*this, pictures, fonts, shader_folder)) {}

Renderer::~Renderer() = default;

void Renderer::begin_frame(const Frame& frame) {
  Parts& parts = *parts_;
  Device& device = parts.device;
  parts.in_frame = false;
  parts.batch.discard();
  parts.outer_clips.clear();
  parts.destination = destination_of(frame);
  parts.textures.begin_frame();
  snaps_ = frame.pixel_perfect;
  device.draw_calls = 0;
  device.picture_sampling = frame.pixel_perfect || frame.crisp ? Sampling::nearest : Sampling::linear;
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_DITHER);

  if (frame.pixel_perfect && parts.destination.inside.scale() != Vec2{1, 1}) {
    if (!parts.small_canvas || parts.small_canvas->size() != frame.canvas) parts.small_canvas.emplace(frame.canvas);
    device.surface = {parts.small_canvas->framebuffer(), {0, 0, frame.canvas.x, frame.canvas.y}, frame.canvas, true};
  } else {
    parts.small_canvas.reset();
    parts.destination.clear_bars();
    device.surface = parts.destination.inside;
  }
  device.surface.clear(frame.background.premultiplied());
  parts.in_frame = true;
}

void Renderer::end_frame() {
  parts_->settle();
  if (parts_->small_canvas) parts_->enlarge_canvas();
  glDisable(GL_SCISSOR_TEST);
  parts_->in_frame = false;
}

int Renderer::draw_calls() const { return parts_->device.draw_calls; }

std::size_t Renderer::texture_bytes() const { return parts_->textures.atlas().bytes(); }

void Renderer::push_clip(const Rect& rect) {
  parts_->settle();
  Surface& surface = parts_->device.surface;
  parts_->outer_clips.push_back(std::exchange(surface.clip, surface.pixels_within(rect)));
  surface.bind();
}

void Renderer::pop_clip() {
  if (parts_->outer_clips.empty()) fail(Fault::state, "there is no clip to end");
  parts_->settle();
  parts_->device.surface.clip = parts_->outer_clips.back();
  parts_->outer_clips.pop_back();
  parts_->device.surface.bind();
}

void Renderer::sprite(RegionId region, const Affine& transform, const SpriteStyle& style) {
  parts_->check_in_frame();
  const Placement from = parts_->textures.region(region);
  if (from.texture == 0) return;
  const Affine square = transform * covering(Rect::around({}, {from.width, from.height}));
  const Color color = Ink{.adds = style.blend == Blend::add}(style.tint);
  Batch& batch = parts_->batch;
  if (style.flash.a > 0) batch.flush();
  batch.add(from, snaps_ ? on_whole_pixels(square) : square, color);
  if (style.flash.a > 0) batch.flush_flashing(style.flash, style.tint.a / 255.0);
}

void Renderer::sprite(RegionId region, const Affine& transform, const SpriteStyle& style, const Effect& effect,
                      const Affine& camera, double time) {
  parts_->settle();
  const Placement from = parts_->textures.region(region);
  if (from.texture == 0) return;
  const Affine square = transform * covering(Rect::around({}, {from.width, from.height}));
  const ShadedSprite sprite{from, snaps_ ? on_whole_pixels(square) : square, style.tint, style.flash,
                            style.blend == Blend::add};
  parts_->effects.paint(effect, sprite, camera, time);
}

void Renderer::draw(const Figure& figure, const Affine& transform, Color tint, Blend blend) {
  parts_->check_in_frame();
  std::visit([&](const auto& one) { paint(parts_->easel, one, transform, Ink{tint, blend == Blend::add}); }, figure);
}

void Renderer::draw(const Sketch& sketch, const Affine& transform, Color tint) {
  for (const Sketch::Item& item : sketch.items()) draw(item.figure, transform * item.transform, tint);
}

void Renderer::draw(const RenderTarget& picture, const Rect& rect, const Affine& transform, Color tint) {
  parts_->check_in_frame();
  if (picture.framebuffer() == parts_->destination.whole.framebuffer) {
    fail(Fault::argument, "a picture cannot be drawn into itself");
  }
  const Affine square = transform * covering(rect);
  parts_->batch.add(placement_of(picture), snaps_ ? on_whole_pixels(square) : square, tint.premultiplied());
  parts_->batch.flush(); // the picture need not outlive this call
}

void Renderer::tiles(const TileGrid& grid, const Affine& transform, Color tint) {
  parts_->check_in_frame();
  parts_->tiles.paint(grid, transform, tint);
}

void Renderer::light(const LightScene& scene) {
  parts_->settle();
  parts_->lighting.apply(scene);
}

void Renderer::effect(const Effect& effect, const Rect& area, const Affine& camera, double time) {
  parts_->settle();
  parts_->effects.paint(effect, area, camera, time);
}

void Renderer::veil(const Image& cover, const Rect& area, Color color) {
  parts_->settle();
  parts_->effects.veil(cover, area, color);
}

Image Renderer::picture_of(const Sketch& sketch, Cell size, bool pixel_perfect) {
  const RenderTarget target(size);
  begin_frame({.target = &target, .canvas = size, .pixel_perfect = pixel_perfect, .background = transparent});
  draw(sketch);
  end_frame();
  return target.read_pixels();
}

std::vector<Sighting> Renderer::look(const SightMap& map) { return parts_->sight.look(map); }

} // namespace wisp
