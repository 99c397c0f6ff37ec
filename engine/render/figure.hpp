// Things to draw, as plain values in their own coordinates. Needs no OpenGL.
#pragma once

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "engine/core/color.hpp"
#include "engine/core/geometry.hpp"
#include "engine/render/pictures.hpp"
#include "engine/render/text/fonts.hpp"

namespace wisp {

inline constexpr std::size_t most_polygon_points = 2000;
inline constexpr std::size_t most_polyline_points = 100'000;

/// A transparent fill or outline is not drawn.
struct Paint {
  Color fill = white;
  Color outline = transparent;
  double outline_width = 1;
};

/// The outline lies inside the rectangle.
struct RectFigure {
  Rect rect;
  double corner_radius = 0;
  Paint paint;
};

/// The outline lies inside the ellipse. A circle has two equal radii.
struct EllipseFigure {
  Vec2 center;
  Vec2 radii;
  Paint paint;
};

struct LineFigure {
  Vec2 from;
  Vec2 to;
  Color color = white;
  double width = 1;
};

struct PolylineFigure {
  std::vector<Vec2> points;
  Color color = white;
  double width = 1;
};

/// Convex or concave, in either direction; one that crosses itself is filled only roughly. The outline is centred on
/// the edge.
struct PolygonFigure {
  std::vector<Vec2> points;
  Paint paint;
};

/// A string with its layout. Copies share the layout.
class Text {
public:
  Text() = default;
  Text(Fonts& fonts, std::string_view string, const TextStyle& style) { set(fonts, string, style); }

  /// Lays out again only if something differs. If it throws, the text is as it was.
  void set(Fonts& fonts, std::string_view string, const TextStyle& style);

  std::string_view string() const { return shared_ ? std::string_view(shared_->string) : std::string_view(); }
  TextStyle style() const { return shared_ ? shared_->style : TextStyle{}; }
  Vec2 size() const { return shared_ ? shared_->layout.size : Vec2{}; }
  /// Null until the text is set.
  const TextLayout* layout() const { return shared_ ? &shared_->layout : nullptr; }

private:
  struct Shared {
    std::string string;
    TextStyle style;
    TextLayout layout;
  };
  std::shared_ptr<const Shared> shared_;
};

/// Its top left is at the origin.
struct TextFigure {
  Text text;
  Color color = white;
  Color outline = transparent;
  double outline_width = 1;
  Color shadow = transparent;
  Vec2 shadow_offset{1, 1};
};

/// In the picture's pixels.
struct Border {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  friend constexpr bool operator==(Border, Border) = default;
};

/// Stretches a region over `rect`. With a border it is a nine-slice, whose corners keep their size.
struct ImageFigure {
  RegionId region = no_region;
  Rect rect;
  Color tint = white;
  bool flip_x = false;
  bool flip_y = false;
  Border border;
  double border_scale = 1; ///< canvas pixels to a pixel of the border
};

using Figure =
    std::variant<RectFigure, EllipseFigure, LineFigure, PolylineFigure, PolygonFigure, TextFigure, ImageFigure>;

/// Includes the width of lines and of a polygon's outline, but not a text's outline or shadow.
Rect bounds(const Figure& figure);

/// A closed shape contains its inside even where it has no fill.
bool contains(const Figure& figure, Vec2 point);

/// Throws if a number is not finite, a size is negative or there are too many points.
void check(const Figure& figure);

} // namespace wisp
