#include "engine/render/paint/lettering.hpp"

namespace wisp {
namespace {

/// In device pixels. Larger glyphs, and wider outlines, are stretched from these.
constexpr double largest_drawn_size = 500;
constexpr double widest_drawn_outline = 32;

/// No glyph's ink is further from its pen than this many times its size.
constexpr double ink_reach = 3;

/// Text that grows smoothly would otherwise need new glyphs in every frame.
double quantised(double pixels) {
  constexpr double fine_steps = 4;
  constexpr double finely_below = 32;
  return pixels < finely_below ? std::round(pixels * fine_steps) / fine_steps : std::round(pixels);
}

/// One pass over a text: its shadow, its outline or its letters.
struct Coat {
  Color color;
  double outline = 0;
  Vec2 shift;
  bool colors_spans = false;
};

class Letterer {
public:
  Letterer(const Easel& easel, const Affine& transform, Ink ink)
      : easel_(easel), surface_(easel.device.surface), ink_(ink), to_device_(surface_.to_device() * transform) {
    constexpr double most_squeeze = 0.01;
    zoom_ = std::max(length(to_device_.x_axis), length(to_device_.y_axis));
    aligned_ =
        is_upright(to_device_) && std::min(to_device_.x_axis.x, to_device_.y_axis.y) > zoom_ * (1 - most_squeeze);
    if (aligned_ || surface_.pixel_perfect) to_device_.origin = snapped(to_device_.origin);
  }

  void paint(const TextLayout& layout, const Coat& coat) {
    if (coat.color.a == 0 || !std::isfinite(zoom_) || zoom_ == 0) return;
    const Rect visible = surface_.visible();
    const Vec2 origin = to_device_.origin + turned(coat.shift);
    for (const PlacedGlyph& glyph : layout.glyphs) {
      const Vec2 pen = origin + turned(glyph.position);
      if (!visible.grown((glyph.size * ink_reach + coat.outline) * zoom_).contains(pen)) continue;
      const bool in_span = coat.colors_spans && glyph.color;
      paint_glyph(glyph, pen, coat.outline, ink_(in_span ? glyph.color->faded(coat.color.a / 255.0) : coat.color));
    }
  }

private:
  Vec2 turned(Vec2 offset) const { return aligned_ ? snapped(to_device_.turn(offset)) : to_device_.turn(offset); }

  void paint_glyph(const PlacedGlyph& glyph, Vec2 pen, double outline, Color color) {
    double detail = std::min(zoom_, largest_drawn_size / glyph.size);
    if (outline > 0) detail = std::min(detail, widest_drawn_outline / outline);
    const bool bitmap = easel_.fonts.is_bitmap(glyph.face);
    const double wanted = std::max(glyph.size * detail, min_text_size);
    const double size = bitmap ? easel_.fonts.drawn_size(glyph.face, wanted) : quantised(wanted);
    const double drawn_outline = std::min(quantised(outline * size / glyph.size), widest_drawn_outline);

    if (easel_.textures.overflows()) {
      easel_.batch.flush();
      easel_.textures.clear();
    }
    const CachedGlyph cached = easel_.textures.glyph(
        {glyph.face, glyph.id, static_cast<float>(size), static_cast<float>(drawn_outline), !surface_.pixel_perfect});
    if (cached.place.texture == 0) return;

    Affine from_texels{.origin = pen};
    if (!aligned_ || bitmap || wanted != glyph.size * zoom_) {
      from_texels = {to_device_.x_axis * (glyph.size / size), to_device_.y_axis * (glyph.size / size), pen};
    }
    const Rect texels = Rect::from(to_vec2(cached.offset), {cached.place.width, cached.place.height});
    easel_.batch.add(cached.place, to_canvas_ * from_texels * covering(texels), color);
  }

  const Easel& easel_;
  const Surface& surface_;
  Ink ink_;
  Affine to_device_;
  Affine to_canvas_ = covering(surface_.to_canvas({0, 0, 1, 1}));
  double zoom_ = 1;
  bool aligned_ = false; ///< whether a glyph's pixels can be the device's
};

} // namespace

void paint(const Easel& easel, const TextFigure& figure, const Affine& transform, Ink ink) {
  const TextLayout* const layout = figure.text.layout();
  if (layout == nullptr) return;
  Letterer letterer(easel, transform, ink);
  const double outline = figure.outline.a > 0 ? figure.outline_width : 0;
  letterer.paint(*layout, {.color = figure.shadow, .outline = outline, .shift = figure.shadow_offset});
  if (outline > 0) letterer.paint(*layout, {.color = figure.outline, .outline = outline});
  letterer.paint(*layout, {.color = figure.color, .colors_spans = true});
}

} // namespace wisp
