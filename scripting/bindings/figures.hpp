// The properties of shapes and text, which a scene's components and an object's `render` share.
#pragma once

#include "scripting/bindings/binding.hpp"
#include "scripting/bindings/host.hpp"

namespace wisp::vm {

template <>
struct Choices<Align> {
  static constexpr std::string_view what = "alignment";
  static constexpr std::array<std::string_view, 3> names{"left", "center", "right"};
};

/// A built-in font by its symbol, or a file.
template <>
struct Convert<FontId> {
  static std::string type() { return ":sans, :bold, :mono, :pixel, :serif, :serif_bold, String"; }
  static FontId from(const Argument& given);
  static mrb_value to(mrb_state* mrb, FontId font);
};

/// Any value, by its `to_s`.
struct Words {
  std::string text;
};

template <>
struct Convert<Words> {
  static std::string type() { return "#to_s"; }
  static Words from(const Argument& given);
};

inline constexpr double widest_line = 10'000;

/// The pixel font on a pixel-perfect canvas, and the sans elsewhere.
TextStyle default_style(const Host& host);

Color& color_of(Figure& figure);
Color& outline_of(Figure& figure);
double& outline_width_of(Figure& figure);

/// Throws if it is another kind of figure.
template <class Kind>
Kind& as(Figure& figure) {
  if (!std::holds_alternative<Kind>(figure)) fail(Fault::type, "this kind of shape has no such property");
  return std::get<Kind>(figure);
}

template <class Change>
void restyle(Figure& figure, Host& host, Change change) {
  Text& text = as<TextFigure>(figure).text;
  TextStyle style = text.style();
  change(style);
  text.set(host.fonts, std::string(text.string()), style);
}

template <class Self>
void declare_color(Class<Self>& shape) {
  shape.property(
      arg("color"), "Its colour; nil for none.", [](Figure& self) { return color_of(self); },
      [](Figure& self, std::optional<Color> color) { color_of(self) = color.value_or(transparent); });
}

template <class Self>
void declare_paint(Class<Self>& shape) {
  constexpr double widest_outline = 100;
  declare_color(shape);
  shape.property(
      arg("outline"), "The colour of its edge; nil for none.", [](Figure& self) { return outline_of(self); },
      [](Figure& self, std::optional<Color> color) { outline_of(self) = color.value_or(transparent); });
  shape.property(
      arg("outline_width").range(0, widest_outline), "In pixels.", [](Figure& self) { return outline_width_of(self); },
      [](Figure& self, double width) { outline_width_of(self) = width; });
}

template <class Self>
void declare_line(Class<Self>& line) {
  declare_color(line);
  line.property(
      arg("from"), "Where it starts.", [](Figure& self) { return as<LineFigure>(self).from; },
      [](Figure& self, Vec2 point) { as<LineFigure>(self).from = point; });
  line.property(
      arg("to"), "Where it ends.", [](Figure& self) { return as<LineFigure>(self).to; },
      [](Figure& self, Vec2 point) { as<LineFigure>(self).to = point; });
  line.property(
      arg("width").range(0, widest_line), "How thick it is.", [](Figure& self) { return as<LineFigure>(self).width; },
      [](Figure& self, double width) { as<LineFigure>(self).width = width; });
}

template <class Self>
void declare_polygon(Class<Self>& polygon) {
  declare_paint(polygon);
  polygon.property(
      arg("points"), "Its corners.", [](Figure& self) { return as<PolygonFigure>(self).points; },
      [](Figure& self, const std::vector<Vec2>& points) {
        check(PolygonFigure{points});
        as<PolygonFigure>(self).points = points;
      });
}

template <class Self>
void declare_text(Class<Self>& text) {
  declare_paint(text);
  text.property(
      arg("text"), "What it says.", [](Figure& self) { return std::string(as<TextFigure>(self).text.string()); },
      [](Figure& self, Host& host, const Words& words) {
        Text& own = as<TextFigure>(self).text;
        own.set(host.fonts, words.text, own.style());
      });
  text.property(
      arg("size").range(min_text_size, max_text_size), "The height of its font. The pixel font has multiples of 8.",
      [](Figure& self) { return as<TextFigure>(self).text.style().size; },
      [](Figure& self, Host& host, double size) { restyle(self, host, [&](TextStyle& style) { style.size = size; }); });
  text.property(
      arg("font"), "A built-in font, or a TTF, OTF or BDF file.",
      [](Figure& self) { return as<TextFigure>(self).text.style().font; },
      [](Figure& self, Host& host, FontId font) { restyle(self, host, [&](TextStyle& style) { style.font = font; }); });
  text.property(
      arg("wrap").range(0), "The widest that a line may be; 0 for no limit.",
      [](Figure& self) { return as<TextFigure>(self).text.style().wrap; },
      [](Figure& self, Host& host, double wrap) { restyle(self, host, [&](TextStyle& style) { style.wrap = wrap; }); });
  text.property(
      arg("align"), "How its lines line up.", [](Figure& self) { return as<TextFigure>(self).text.style().align; },
      [](Figure& self, Host& host, Align align) {
        restyle(self, host, [&](TextStyle& style) { style.align = align; });
      });
  text.property(
      arg("line_spacing").range(0, max_line_spacing), "Times the font's own.",
      [](Figure& self) { return as<TextFigure>(self).text.style().line_spacing; },
      [](Figure& self, Host& host, double lines) {
        restyle(self, host, [&](TextStyle& style) { style.line_spacing = lines; });
      });
  text.property(
      arg("markup"), "Whether `[color=gold]...[/color]` colours a span.",
      [](Figure& self) { return as<TextFigure>(self).text.style().markup; },
      [](Figure& self, Host& host, bool on) { restyle(self, host, [&](TextStyle& style) { style.markup = on; }); });
  text.property(
      arg("shadow"), "The colour of its shadow; nil for none.",
      [](Figure& self) { return as<TextFigure>(self).shadow; },
      [](Figure& self, std::optional<Color> color) { as<TextFigure>(self).shadow = color.value_or(transparent); });
}

} // namespace wisp::vm
