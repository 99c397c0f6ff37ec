#include "scripting/bindings/figures.hpp"

namespace wisp::vm {
namespace {

// In the order of their ids.
constexpr std::array<std::string_view, 6> font_names{"sans", "bold", "mono", "pixel", "serif", "serif_bold"};

Paint& paint_of(Figure& figure) {
  if (auto* rect = std::get_if<RectFigure>(&figure)) return rect->paint;
  if (auto* ellipse = std::get_if<EllipseFigure>(&figure)) return ellipse->paint;
  return as<PolygonFigure>(figure).paint;
}

} // namespace

FontId Convert<FontId>::from(const Argument& given) {
  const Name name = read<Name>(given);
  if (mrb_symbol_p(given.value)) return {static_cast<std::uint16_t>(index_of_name("font", name.text, font_names))};
  Host& host = host_of(given.mrb);
  return host.fonts.load(host.files.find(name.text));
}

mrb_value Convert<FontId>::to(mrb_state* mrb, FontId font) {
  return write(mrb, Name{std::string(font.index < font_names.size() ? font_names.at(font.index) : "file")});
}

Words Convert<Words>::from(const Argument& given) {
  return {read<std::string>(given.part(mrb_obj_as_string(given.mrb, given.value)))};
}

TextStyle default_style(const Host& host) {
  constexpr double pixel_size = 8;
  constexpr double smooth_size = 24;
  if (host.stage.pixel_perfect) return {.font = Fonts::builtin(BuiltinFont::pixel), .size = pixel_size};
  return {.size = smooth_size};
}

Color& color_of(Figure& figure) {
  if (auto* text = std::get_if<TextFigure>(&figure)) return text->color;
  if (auto* line = std::get_if<LineFigure>(&figure)) return line->color;
  return paint_of(figure).fill;
}

Color& outline_of(Figure& figure) {
  auto* text = std::get_if<TextFigure>(&figure);
  return text != nullptr ? text->outline : paint_of(figure).outline;
}

double& outline_width_of(Figure& figure) {
  auto* text = std::get_if<TextFigure>(&figure);
  return text != nullptr ? text->outline_width : paint_of(figure).outline_width;
}

} // namespace wisp::vm
