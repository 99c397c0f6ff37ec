// An object's sprites, and the shapes that `render` gives it.
#include "scripting/bindings/visuals.hpp"
#include "scripting/bindings/clips.hpp"
#include "scripting/bindings/figures.hpp"

namespace wisp::vm {

template <>
struct Receiver<VisualRef, Visual> {
  static Visual& from(Call& call) {
    const VisualRef& self = Receiver<VisualRef, VisualRef>::from(call);
    if (!self.world->visuals.holds(self.id))
      fail(Fault::state, "this sprite or shape has been removed, or its object destroyed");
    return self.world->visuals.edit(self.id);
  }
};

template <>
struct Receiver<VisualRef, Animation> {
  static Animation& from(Call& call) {
    auto* animation = std::get_if<Animation>(&Receiver<VisualRef, Visual>::from(call).look);
    if (animation == nullptr) fail(Fault::type, "this is not a sprite");
    return *animation;
  }
};

template <>
struct Receiver<VisualRef, Figure> {
  static Figure& from(Call& call) {
    auto* figure = std::get_if<std::unique_ptr<Figure>>(&Receiver<VisualRef, Visual>::from(call).look);
    if (figure == nullptr) fail(Fault::type, "this is not a shape");
    return **figure;
  }
};

enum class ShapeKind : std::uint8_t { rect, circle, line, polygon, text };

template <>
struct Choices<ShapeKind> {
  static constexpr std::string_view what = "shape";
  static constexpr std::array<std::string_view, 5> names{"rect", "circle", "line", "polygon", "text"};
};

template <>
struct Choices<Blend> {
  static constexpr std::string_view what = "blend";
  static constexpr std::array<std::string_view, 2> names{"normal", "add"};
};

namespace {

using Part = Class<VisualRef>;

void declare_visual(Part& visual) {
  visual.property(
      arg("name"), "For `object[name]`.",
      [](Visual& self) { return self.name == 0 ? mrb_nil_value() : mrb_symbol_value(self.name); },
      [](Visual& self, Call& call, const Name& name) { self.name = mrb_symbol(write(call.mrb, name)); });
  visual.field<&Visual::offset>(arg("offset"), "Of its centre from its object's.");
  visual.field<&Visual::z>(arg("z"), "Added to its object's.");
  visual.field<&Visual::rotation>(arg("rotation"), "Added to its object's.");
  visual.property(
      arg("scale"), "Times its object's.", [](Visual& self) { return self.scale; },
      [](Visual& self, Pair scale) { self.scale = scale.value; });
  visual.property(
      arg("alpha"), "From 0, unseen, to 1.", [](Visual& self) { return self.alpha; },
      [](Visual& self, double alpha) { self.alpha = std::clamp(alpha, 0.0, 1.0); });
  visual.field<&Visual::visible>(arg("visible"), "Whether it is drawn.");
  visual.field<&Visual::lit>(arg("lit"), "If false, it glows: it is drawn over the darkness.");
  visual.property(
      arg("blend"), "With :add it only brightens.",
      [](Visual& self) { return self.additive ? Blend::add : Blend::normal; },
      [](Visual& self, Blend blend) { self.additive = blend == Blend::add; });
  visual.method("alive?", "False once it is removed.", {},
                [](VisualRef& self) { return self.world->visuals.holds(self.id); });
  visual.method("==", "Whether it is the same one.", {arg("other")}, [](VisualRef& self, mrb_value other) {
    const auto* same = unwrap<VisualRef>(other);
    return same != nullptr && same->world == self.world && same->id == self.id;
  });
  visual.command("remove", "Takes it off its object.", {}, [](VisualRef& self) {
    if (self.world->visuals.holds(self.id)) self.world->visuals.remove(self.id);
  });
}

void declare_sprite(Part& sprite) {
  constexpr double greatest_speed = 1000;
  sprite.property(
      arg("state"), "What it plays. Setting the same state again does not restart it.",
      [](Animation& self) { return Name{self.clip().name}; },
      [](Animation& self, const Name& state) {
        if (state.text != self.clip().name) self.play(state.text);
      });
  sprite.command(
      "play", "Starts a state from its first frame.", {arg("state")},
      [](Animation& self, const std::optional<Name>& state) { self.play(state ? state->text : self.clip().name); });
  sprite.property(
      arg("index").range(0), "Which frame of its state it shows.", [](Animation& self) { return self.frame(); },
      [](Animation& self, int index) { self.set_frame(static_cast<std::size_t>(index)); });
  sprite.property(
      arg("progress").range(0), "Frames since its state began, with the fraction.",
      [](Animation& self) { return self.progress(); },
      [](Animation& self, double frames) { self.set_progress(frames); });
  sprite.method("finished?", "Whether a state that does not loop has played to its end.", {},
                [](Animation& self) { return self.finished(); });
  sprite.method("size", "Of the frame that it shows.", {},
                [](Animation& self, Host& host) { return host.pictures.region_size(self.region()); });
  sprite.field<&Visual::speed>(arg("speed").range(0, greatest_speed), "Times its state's fps; 0 pauses it.");
  sprite.field<&Visual::flip_x>(arg("flip_x"), "Mirrors it.");
  sprite.field<&Visual::flip_y>(arg("flip_y"), "Turns it upside down.");
  sprite.field<&Visual::tint>(arg("tint"), "Multiplies its colours.");
  sprite.property(
      arg("flash"), "A colour that covers its shape, as for a hit; nil for none.",
      [](Visual& self) { return self.flash; },
      [](Visual& self, std::optional<Color> color) { self.flash = color.value_or(transparent); });
}

void declare_shapes(Interpreter& ruby) {
  Part rect(ruby, "Wisp::RectShape", "What `render :rect` adds.", "Wisp::Visual");
  declare_paint(rect);
  rect.property(
      arg("size").range(0), "Its width and height.", [](Figure& self) { return as<RectFigure>(self).rect.size(); },
      [](Figure& self, Pair size) { as<RectFigure>(self).rect = Rect::around({}, size.value); });
  rect.property(
      arg("corner_radius").range(0), "Rounds its corners.",
      [](Figure& self) { return as<RectFigure>(self).corner_radius; },
      [](Figure& self, double radius) { as<RectFigure>(self).corner_radius = radius; });
  Part circle(ruby, "Wisp::CircleShape", "What `render :circle` adds.", "Wisp::Visual");
  declare_paint(circle);
  circle.property(
      arg("radius").range(0), "In pixels.", [](Figure& self) { return as<EllipseFigure>(self).radii.x; },
      [](Figure& self, double radius) {
        as<EllipseFigure>(self).radii = {radius, radius};
      });
  Part line(ruby, "Wisp::LineShape", "What `render :line` adds.", "Wisp::Visual");
  declare_line(line);
  Part polygon(ruby, "Wisp::PolygonShape", "What `render :polygon` adds.", "Wisp::Visual");
  declare_polygon(polygon);
  Part text(ruby, "Wisp::TextShape", "What `render :text` adds.", "Wisp::Visual");
  declare_text(text);
}

Figure first_figure(ShapeKind kind, Host& host) {
  constexpr Vec2 usual_size{16, 16};
  switch (kind) {
    case ShapeKind::rect: return RectFigure{Rect::around({}, usual_size)};
    case ShapeKind::circle: return EllipseFigure{{}, usual_size / 2};
    case ShapeKind::line: return LineFigure{};
    case ShapeKind::polygon: return PolygonFigure{};
    case ShapeKind::text: break;
  }
  return TextFigure{Text(host.fonts, "", default_style(host))};
}

/// Nil for what a draw handler recorded.
mrb_value peer_of(const Call& call, const WorldPointer& world, VisualId id) {
  constexpr std::array by_figure{"Wisp::RectShape",    "Wisp::CircleShape", "Wisp::LineShape", "",
                                 "Wisp::PolygonShape", "Wisp::TextShape"};
  const Look& look = world->visuals[id.slot].look;
  const auto* figure = std::get_if<std::unique_ptr<Figure>>(&look);
  if (figure == nullptr && !std::holds_alternative<Animation>(look)) return mrb_nil_value();
  const char* name = figure != nullptr ? by_figure.at((*figure)->index()) : "Wisp::Sprite";
  return wrap(call.mrb, VisualRef{world, id}, call.interpreter().api().named(name).ruby);
}

void bind_verbs(Module& library, const Part& sprite) {
  Method& add = library.function(
      "sprite", "",
      {arg("object"), arg("picture"), key("frame"), key("frames"), key("files"), key("areas"), key("fps"), key("loop"),
       key("states")},
      [](Call& call, Host& host, Present owner, const std::optional<SpriteSource>& source, std::optional<Pair> frame,
         const std::optional<Some<int>>& frames, const std::optional<std::vector<PictureId>>& files,
         const std::optional<std::vector<Area>>& areas, std::optional<double> fps, std::optional<bool> loop,
         const States& states) {
        const auto [picture, sheet] = source.value_or(SpriteSource{});
        const ClipSource keywords{picture, frame, frames, files, areas, fps, loop};
        const Clips clips =
            sheet.empty() ? make_clips(host, keywords, states) : make_aseprite_clips(host, sheet, keywords, states);
        const VisualId id = owner.world.visuals.add(owner.id, Animation(clips));
        const mrb_value made = peer_of(call, read<EntityRef>(call.argument(0)).world, id);
        call.assign_properties(made, [&] { owner.world.visuals.remove(id); });
        return made;
      });
  add.changes_game = true;
  takes_properties(add, sprite.info());

  library
      .function("render", "", {arg("object"), arg("shape")},
                [](Call& call, Host& host, Present owner, ShapeKind kind) {
                  const VisualId id =
                      owner.world.visuals.add(owner.id, std::make_unique<Figure>(first_figure(kind, host)));
                  return peer_of(call, read<EntityRef>(call.argument(0)).world, id);
                })
      .changes_game = true;
  library.function("visuals", "", {arg("object")}, [](Call& call, Present owner) {
    const mrb_value peers = mrb_ary_new(call.mrb);
    for (const VisualId id : owner.world.visuals.of(owner.id)) {
      const mrb_value peer = peer_of(call, read<EntityRef>(call.argument(0)).world, id);
      if (!mrb_nil_p(peer)) mrb_ary_push(call.mrb, peers, peer);
    }
    return peers;
  });
  library.function("first_sprite", "", {arg("object")}, [](Call& call, Present owner) {
    for (const VisualId id : owner.world.visuals.of(owner.id)) {
      const bool is_sprite = std::holds_alternative<Animation>(owner.world.visuals[id.slot].look);
      if (is_sprite) return peer_of(call, read<EntityRef>(call.argument(0)).world, id);
    }
    return mrb_nil_value();
  });
}

} // namespace

void bind_visuals(Interpreter& ruby) {
  Part visual(ruby, "A sprite or a shape of an object. Each property is also a keyword of `sprite` or `render`.");
  declare_visual(visual);
  Part sprite(ruby, "Wisp::Sprite", "What `sprite` adds.", "Wisp::Visual");
  declare_sprite(sprite);
  declare_shapes(ruby);
  Module library = native(ruby);
  bind_verbs(library, sprite);
}

} // namespace wisp::vm
