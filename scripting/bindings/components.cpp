// The components of a scene. scripting/lib/scenes adds their tree, their events and their lambdas.

#include "scripting/bindings/figures.hpp"
#include "scripting/bindings/handles.hpp"
#include "scripting/bindings/pictures.hpp"

namespace wisp::vm {

template <>
struct Receiver<NodeRef, Figure> {
  static Figure& from(Call& call) {
    std::optional<Figure>& figure = Receiver<NodeRef, Node>::from(call).figure;
    if (!figure) fail(Fault::type, "this component has no shape");
    return *figure;
  }
};

template <>
struct Choices<Layout> {
  static constexpr std::string_view what = "layout";
  static constexpr std::array<std::string_view, 4> names{"free", "row", "column", "grid"};
};

enum class Across : std::uint8_t { start, center, end, stretch };

template <>
struct Choices<Across> {
  static constexpr std::string_view what = "alignment";
  static constexpr std::array<std::string_view, 4> names{"start", "center", "end", "stretch"};
};

/// A point of a box, by name or as fractions of its size.
struct Anchor {
  Vec2 fractions;
};

template <>
struct Convert<Anchor> {
  static constexpr std::array<std::string_view, 9> names{
      "top_left", "top", "top_right", "left", "center", "right", "bottom_left", "bottom", "bottom_right"};
  static std::string type() { return "Symbol, Vec2"; }
  static Anchor from(const Argument& given) {
    if (!mrb_symbol_p(given.value)) return {read<Vec2>(given)};
    const auto index = static_cast<int>(index_of_name(given.parameter.name, read<Name>(given).text, names));
    return {to_vec2({index % 3, index / 3}) / 2};
  }
};

namespace {

using Component = Class<NodeRef>;

Vec2 size_of(Node& node, const Host& host) {
  Node* root = &node;
  while (root->parent() != nullptr) root = root->parent();
  if (!node.width || !node.height) lay_out(*root, to_vec2(host.stage.canvas));
  return {node.width.value_or(node.box.width), node.height.value_or(node.box.height)};
}

void set_size(Node& node, Vec2 size) {
  node.width = size.x;
  node.height = size.y;
}

std::optional<Vec2> fractions_of(const std::optional<Anchor>& anchor) {
  return anchor ? std::optional(anchor->fractions) : std::nullopt;
}

void declare_placement(Component& component) {
  component.field<&Node::at>(arg("at"), "Its top left, or a circle's centre. With an anchor, its distance from there.");
  component.property(
      arg("x"), "The first part of `at`.", [](Node& self) { return self.at.x; },
      [](Node& self, double x) { self.at.x = x; });
  component.property(
      arg("y"), "The second.", [](Node& self) { return self.at.y; }, [](Node& self, double y) { self.at.y = y; });
  component.field<&Node::z>(arg("z"), "Among its siblings, a greater z is in front.");
  component.property(
      arg("anchor"), "The point of its parent that it sticks to: :top_left, :top, :center, :bottom_right...",
      [](Node& self) { return self.anchor; },
      [](Node& self, std::optional<Anchor> anchor) { self.anchor = fractions_of(anchor); });
  component.property(
      arg("origin"), "The point of its own that goes there. By default, the same as the anchor.",
      [](Node& self) { return self.origin; },
      [](Node& self, std::optional<Anchor> origin) { self.origin = fractions_of(origin); });
  component.field<&Node::grows>(arg("grow"), "Whether it takes the room that its row or column has left.");
  component.field<&Node::visible>(arg("visible"), "A hidden component takes no room and no input.");
  component.property(
      arg("alpha"), "From 0, unseen, to 1.", [](Node& self) { return self.alpha; },
      [](Node& self, double alpha) { self.alpha = std::clamp(alpha, 0.0, 1.0); });
  component.field<&Node::rotation>(arg("rotation"), "Degrees clockwise, about its centre.");
  component.property(
      arg("scale"), "About its centre.", [](Node& self) { return self.scale; },
      [](Node& self, Pair scale) { self.scale = scale.value; });
  component.method("bounds", "The rectangle that it covers on the canvas.", {}, [](Node& self, Host& host) {
    Node* root = &self;
    while (root->parent() != nullptr) root = root->parent();
    lay_out(*root, to_vec2(host.stage.canvas));
    return Rect::spanning(self.to_canvas()({}), self.to_canvas()(self.box.size()));
  });
}

void declare_size(Component& box) {
  box.property(
      arg("size").range(0), "Its width and height.", [](Node& self, Host& host) { return size_of(self, host); },
      [](Node& self, Pair size) { set_size(self, size.value); });
  box.property(
      arg("width").range(0), "Nil fits what it holds.", [](Node& self, Host& host) { return size_of(self, host).x; },
      [](Node& self, std::optional<double> width) { self.width = width; });
  box.property(
      arg("height").range(0), "Nil fits what it holds.", [](Node& self, Host& host) { return size_of(self, host).y; },
      [](Node& self, std::optional<double> height) { self.height = height; });
}

void declare_layout(Component& box) {
  box.field<&Node::layout>(arg("layout"), "How its children are placed.");
  box.property(
      arg("columns").range(1, Node::most_children), "How many children a :grid has in each row.",
      [](Node& self) { return self.columns; }, [](Node& self, int columns) { self.columns = columns; });
  box.field<&Node::gap>(arg("gap"), "Pixels between the children of a row, column or grid.");
  box.property(
      arg("padding").range(0), "Pixels around its children.", [](Node& self) { return self.padding; },
      [](Node& self, Pair padding) { self.padding = padding.value; });
  box.property(
      arg("align"), "Where children sit across a row or column, or in the cells of a grid.",
      [](Node& self) { return self.stretches ? Across::stretch : static_cast<Across>(self.align * 2); },
      [](Node& self, Across across) {
        self.stretches = across == Across::stretch;
        self.align = self.stretches ? 0 : static_cast<double>(across) / 2;
      });
  box.field<&Node::fills>(arg("fill"), "Whether it covers its parent, as a background does.");
  box.field<&Node::clips>(arg("clip"), "Whether it hides what sticks out of it.");
}

void declare_picture(Component& image) {
  image.command(
      "show", "Changes its picture: a whole file, a frame of a sheet, or an area. A border makes a nine-slice.",
      {arg("picture"), key("frame"), key("index").or_else(0), key("area"), key("border").range(0, Image::longest_side)},
      [](Figure& self, Call& call, Host& host, PictureId picture, std::optional<Pair> frame, int index,
         std::optional<Area> area, std::optional<int> border) {
        ImageFigure& figure = as<ImageFigure>(self);
        Node& node = Receiver<NodeRef, Node>::from(call);
        figure.region = frame ? frame_of(host.pictures, picture, frame_size(*frame), index)
                              : host.pictures.region(picture, area.value_or(host.pictures.image(picture).area()));
        node.least_size = host.pictures.region_size(figure.region);
        const int edge = border.value_or(0);
        figure.border = {edge, edge, edge, edge};
        if (border) node.least_size = Vec2{2, 2} * edge;
      });
  image.property(
      arg("tint"), "Multiplies its colours.", [](Figure& self) { return as<ImageFigure>(self).tint; },
      [](Figure& self, Color tint) { as<ImageFigure>(self).tint = tint; });
  image.property(
      arg("flip_x"), "Mirrors it.", [](Figure& self) { return as<ImageFigure>(self).flip_x; },
      [](Figure& self, bool flip) { as<ImageFigure>(self).flip_x = flip; });
  image.property(
      arg("flip_y"), "Turns it upside down.", [](Figure& self) { return as<ImageFigure>(self).flip_y; },
      [](Figure& self, bool flip) { as<ImageFigure>(self).flip_y = flip; });
}

Figure first_figure(const std::string& kind, const Host& host, Fonts& fonts) {
  if (kind == "circle") return EllipseFigure{};
  if (kind == "line") return LineFigure{};
  if (kind == "polygon") return PolygonFigure{};
  if (kind == "image") return ImageFigure{};
  if (kind == "text") return TextFigure{Text(fonts, "", default_style(host))};
  return RectFigure{.paint = {transparent}};
}

void bind_tree(Module& library) {
  library
      .function("make_node", "", {arg("component"), arg("id"), arg("kind"), arg("parent")},
                [](Call& call, Host& host, mrb_value component, std::int64_t id, const Name& kind,
                   const std::optional<NodeRef>& parent) {
                  const auto node = std::make_shared<Node>(id);
                  if (kind.text != "world") node->figure = first_figure(kind.text, host, host.fonts);
                  fill(call.mrb, component, NodeRef{node});
                  if (parent) parent->node->add(node);
                })
      .changes_game = true;
  library.function("remove", "", {arg("component")}, [](NodeRef& self) { self.node->leave_parent(); }).changes_game =
      true;
  library.function("make_interactive", "", {arg("component")}, [](NodeRef& self) { self.node->interactive = true; });
  library.function("lay_out", "", {arg("root")},
                   [](Host& host, NodeRef& root) { lay_out(*root.node, to_vec2(host.stage.canvas)); });
  library.function("nodes_at", "", {arg("root"), arg("point")}, [](NodeRef& root, Vec2 point) {
    std::vector<std::int64_t> ids;
    for (const Node* node : nodes_at(*root.node, point)) ids.push_back(node->id);
    return ids;
  });
}

} // namespace

void bind_components(Interpreter& ruby) {
  Component component(ruby, "A part of a scene. Each property is also a keyword of the verb that adds it.");
  declare_placement(component);
  Component box(ruby, "Wisp::Box", "A component that has a size and can lay out others.", "Wisp::Component");
  declare_size(box);
  declare_layout(box);

  Component block(ruby, "Wisp::Block", "What `block` and `rect` add. A block has no colour until it is given one.",
                  "Wisp::Box");
  declare_paint(block);
  block.property(
      arg("corner_radius").range(0), "Rounds its corners.",
      [](Figure& self) { return as<RectFigure>(self).corner_radius; },
      [](Figure& self, double radius) { as<RectFigure>(self).corner_radius = radius; });

  Component circle(ruby, "Wisp::Circle", "What `circle` adds.", "Wisp::Component");
  declare_paint(circle);
  circle.property(
      arg("radius").range(0), "In pixels.", [](Node& self) { return self.width.value_or(0) / 2; },
      [](Node& self, double radius) {
        set_size(self, Vec2{radius, radius} * 2);
      });

  Component line(ruby, "Wisp::Line", "What `line` adds.", "Wisp::Component");
  declare_line(line);
  Component polygon(ruby, "Wisp::Polygon", "What `polygon` adds.", "Wisp::Component");
  declare_polygon(polygon);
  Component text(ruby, "Wisp::Text", "What `text` adds.", "Wisp::Component");
  declare_text(text);
  Component image(ruby, "Wisp::Picture", "What `image` adds.", "Wisp::Box");
  declare_picture(image);

  Module library = native(ruby);
  bind_tree(library);
}

} // namespace wisp::vm
