// Draws frames with OpenGL, in the order of the calls:
//
//   renderer.begin_frame({.target = WindowTarget{window.drawable_size(), viewport}, .canvas = {320, 180}});
//   renderer.sprite(hero, Affine::from({160, 90}));
//   renderer.end_frame();
//
// Every Affine maps to canvas pixels.
#pragma once

#include <filesystem>
#include <memory>
#include <variant>

#include "engine/input/viewport.hpp"
#include "engine/physics/sight_map.hpp"
#include "engine/render/effect.hpp"
#include "engine/render/light.hpp"
#include "engine/render/quads.hpp"
#include "engine/render/render_target.hpp"
#include "engine/render/sketch.hpp"
#include "engine/render/tile_grid.hpp"

namespace wisp {

struct WindowTarget {
  Cell drawable_size;
  Viewport viewport;
};

struct Frame {
  /// The canvas is fitted into a `RenderTarget` as it would be into a window.
  std::variant<WindowTarget, const RenderTarget*> target;
  Cell canvas{1280, 720};
  bool pixel_perfect = false;
  Color background = black;
  bool crisp = false; ///< in smooth mode, enlarges pictures as squares instead of blurring them
};

enum class Blend : std::uint8_t { normal, add };

struct SpriteStyle {
  Color tint = white;
  Color flash = transparent; ///< covers the sprite's shape, as strongly as its alpha says
  Blend blend = Blend::normal;
};

/// Its OpenGL context must be current for every call, and when it is destroyed. Several renderers may share a
/// context, one frame at a time. Shaders and textures are made when they are first needed.
class Renderer {
public:
  Renderer(Pictures& pictures, Fonts& fonts, const std::filesystem::path& shader_folder);
  ~Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;

  /// Also abandons a frame that an error left unfinished. All drawing goes between these two.
  void begin_frame(const Frame& frame);
  void end_frame();

  /// Since `begin_frame`.
  int draw_calls() const;
  /// The memory that pictures and glyphs take on the graphics card.
  std::size_t texture_bytes() const;

  /// Limits drawing to a rectangle of the canvas, within the limit before it.
  void push_clip(const Rect& rect);
  void pop_clip();

  /// Centred on the origin; a negative scale flips it.
  void sprite(RegionId region, const Affine& transform, const SpriteStyle& style);
  inline void sprite(RegionId region, const Affine& transform, Color tint = white);
  /// Through a game's own shader, whose `screen` is then the sprite's pixels. `camera` and `time` are as for `effect`.
  void sprite(RegionId region, const Affine& transform, const SpriteStyle& style, const Effect& effect,
              const Affine& camera, double time);

  void draw(const Figure& figure, const Affine& transform = {}, Color tint = white, Blend blend = Blend::normal);
  void draw(const Sketch& sketch, const Affine& transform = {}, Color tint = white);
  /// Stretches what another frame of the same context drew over `rect`.
  void draw(const RenderTarget& picture, const Rect& rect, const Affine& transform = {}, Color tint = white);

  void tiles(const TileGrid& grid, const Affine& transform, Color tint = white);

  /// Multiplies what has been drawn in the scene's area by its light.
  void light(const LightScene& scene);

  /// `camera` maps the world to the canvas, whole, so that fog stays in place as it moves. `time` is in seconds.
  /// Throws if a game's shader does not compile, with its file and line.
  void effect(const Effect& effect, const Rect& area, const Affine& camera, double time);

  /// Covers `area` with a colour, as thickly as the alpha of `cover` says, and blends between its pixels.
  void veil(const Image& cover, const Rect& area, Color color);

  // These two go between frames.

  /// The sketch on a transparent picture.
  Image picture_of(const Sketch& sketch, Cell size, bool pixel_perfect);
  /// For each viewer in turn, a verdict on each target.
  std::vector<Sighting> look(const SightMap& map);

private:
  struct Parts;

  QuadQueue queue_;
  std::vector<Placement> placements_; ///< by region
  bool snaps_ = false;
  std::unique_ptr<Parts> parts_;
};

void Renderer::sprite(RegionId region, const Affine& transform, Color tint) {
  const bool upright = transform.x_axis.y == 0 && transform.y_axis.x == 0;
  if (!upright || snaps_ || region >= placements_.size() || queue_.next == queue_.end ||
      placements_[region].texture != queue_.texture) [[unlikely]] {
    sprite(region, transform, SpriteStyle{.tint = tint});
    return;
  }
  const Placement& from = placements_[region];
  const auto x = static_cast<float>(transform.origin.x);
  const auto y = static_cast<float>(transform.origin.y);
  const float reach_x = from.width * static_cast<float>(transform.x_axis.x) * 0.5F;
  const float reach_y = from.height * static_cast<float>(transform.y_axis.y) * 0.5F;
  Vertex* const corners = queue_.next;
  queue_.next += 4;
  write_quad(corners, x - reach_x, y - reach_y, x + reach_x, y + reach_y, from,
             tint.a == 255 ? tint : tint.premultiplied());
}

} // namespace wisp
