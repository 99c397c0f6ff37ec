#include "scripting/bindings/figures.hpp"
#include "scripting/bindings/handles.hpp"
#include "scripting/bindings/pictures.hpp"

namespace wisp::vm {

struct CanvasRef {
  std::shared_ptr<Sketch> sketch = std::make_shared<Sketch>();
};
WISP_WRAPS(CanvasRef, "Canvas");

struct Drawing {
  Sketch sketch;
};
WISP_WRAPS(Drawing, "Drawing");

template <>
std::size_t bytes_held(const Drawing& drawing) {
  return drawing.sketch.bytes();
}

template <>
struct Receiver<CanvasRef, Sketch> {
  static Sketch& from(Call& call) {
    if (!call.interpreter().drawing)
      fail(Fault::state, "a canvas can be drawn on only during on(:draw) or draw(canvas)");
    return *Receiver<CanvasRef, CanvasRef>::from(call).sketch;
  }
};

namespace {

using Tint = std::optional<Color>;

/// A shape with only an outline is hollow.
Paint paint(Tint color, Tint outline, double width) {
  return {color.value_or(outline ? transparent : white), outline.value_or(transparent), width};
}

Parameter outline_width() { return key("outline_width").or_else(1).range(0, widest_line); }

void declare_shapes(Class<CanvasRef>& canvas) {
  canvas.method("line", "Between two points.",
                {arg("from"), arg("to"), key("color"), key("width").or_else(1).range(0, widest_line)},
                [](Sketch& self, Vec2 from, Vec2 to, Tint color, double width) {
                  self.add(LineFigure{from, to, color.value_or(white), width});
                });
  canvas.method("lines", "Through many points.",
                {arg("points"), key("color"), key("width").or_else(1).range(0, widest_line)},
                [](Sketch& self, const std::vector<Vec2>& points, Tint color, double width) {
                  self.add(PolylineFigure{points, color.value_or(white), width});
                });
  canvas.method("rect", "From its top left. With an outline and no colour, a shape is hollow.",
                {arg("at"), arg("size").range(0), key("color"), key("outline"), outline_width(),
                 key("corner_radius").or_else(0).range(0)},
                [](Sketch& self, Vec2 at, Pair size, Tint color, Tint outline, double width, double radius) {
                  self.add(RectFigure{Rect::from(at, size.value), radius, paint(color, outline, width)});
                });
  canvas.method("circle", "Around its centre. Two radii make an ellipse.",
                {arg("at"), arg("radius").range(0), key("color"), key("outline"), outline_width()},
                [](Sketch& self, Vec2 at, Pair radius, Tint color, Tint outline, double width) {
                  self.add(EllipseFigure{at, radius.value, paint(color, outline, width)});
                });
  canvas.method("polygon", "Through its corners.", {arg("points"), key("color"), key("outline"), outline_width()},
                [](Sketch& self, const std::vector<Vec2>& points, Tint color, Tint outline, double width) {
                  self.add(PolygonFigure{points, paint(color, outline, width)});
                });
}

} // namespace

void bind_canvas(Interpreter& ruby) {
  Class<CanvasRef> canvas(ruby,
                          "What a draw handler is given. Its (0, 0) is an object's centre, or a component's top left.");
  declare_shapes(canvas);
  canvas.method("text", "From its top left; `align` puts its middle or its right end at the point instead.",
                {arg("text"), key("at"), key("size").range(min_text_size, max_text_size), key("color"), key("font"),
                 key("align").or_else("left"), key("outline")},
                [](Sketch& self, Host& host, const Words& words, std::optional<Vec2> at, std::optional<double> size,
                   Tint color, std::optional<FontId> font, Align align, Tint outline) {
                  const TextStyle usual = default_style(host);
                  const Text text(
                      host.fonts, words.text,
                      {.font = font.value_or(usual.font), .size = size.value_or(usual.size), .align = align});
                  const Vec2 shift{text.size().x * static_cast<double>(align) / 2, 0};
                  self.add(TextFigure{text, color.value_or(white), outline.value_or(transparent)},
                           Affine::from(at.value_or(Vec2{}) - shift));
                });
  canvas.method("image", "From its top left: a whole picture, or a frame of a sheet.",
                {arg("picture"), key("at"), key("size").range(0), key("frame"), key("index").or_else(0), key("tint")},
                [](Sketch& self, Host& host, PictureId picture, std::optional<Vec2> at, std::optional<Pair> size,
                   std::optional<Pair> frame, int index, Tint tint) {
                  const RegionId region = frame ? frame_of(host.pictures, picture, frame_size(*frame), index)
                                                : host.pictures.whole(picture);
                  const Vec2 extent = size ? size->value : host.pictures.region_size(region);
                  self.add(ImageFigure{region, Rect::from(at.value_or(Vec2{}), extent), tint.value_or(white)});
                });
  const Class<Drawing> drawing(ruby, "Shapes, text and pictures that are recorded once, and drawn with one call.");
  canvas.method(
      "drawing", "What `Drawing.record` recorded, with its (0, 0) at a point.", {arg("drawing"), key("at")},
      [](Sketch& self, Drawing& recorded, std::optional<Vec2> at) { self.add(recorded.sketch, at.value_or(Vec2{})); });

  Module library = native(ruby);
  library.function("canvas_for", "", {arg("owner")}, [](Call& call, mrb_value owner) {
    CanvasRef made;
    if (const auto* component = unwrap<NodeRef>(owner)) {
      component->node->sketch = made.sketch;
    } else {
      const Present entity = present(call.mrb, owner);
      entity.world.visuals.add(entity.id, made.sketch);
    }
    return made;
  });
  library.function("new_canvas", "", {}, [] { return CanvasRef{}; });
  library.function(
      "picture_of", "", {arg("canvas"), arg("size")}, [](Call& call, Host& host, CanvasRef& self, Cell size) {
        return wrap_image(call.mrb, host.renderer().picture_of(*self.sketch, size, host.stage.pixel_perfect));
      });
  library.function("drawing_of", "", {arg("canvas")},
                   [](CanvasRef& self) { return Drawing{std::exchange(*self.sketch, {})}; });
  library.function("clear_canvas", "", {arg("canvas")}, [](CanvasRef& self) { self.sketch->clear(); });
}

} // namespace wisp::vm
