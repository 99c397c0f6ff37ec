// Bursts of particles, and the emitters that objects carry.
#include "scripting/bindings/handles.hpp"
#include "scripting/bindings/host.hpp"
#include "scripting/bindings/pictures.hpp"

namespace wisp::vm {

/// A burst has one too, for a moment, which has no owner.
struct EmitterRef {
  WorldPointer world;
  std::shared_ptr<Emitter> emitter = std::make_shared<Emitter>();
  bool sized = false; ///< until then, a picture keeps its own size

  bool is_alive() const { return !emitter->removed && (!emitter->owner || world->objects.holds(emitter->owner)); }
};
WISP_WRAPS(EmitterRef, "Wisp::Particles");

template <>
struct Receiver<EmitterRef, Emitter> {
  static Emitter& from(Call& call) {
    const EmitterRef& self = Receiver<EmitterRef, EmitterRef>::from(call);
    if (!self.is_alive()) fail(Fault::state, "this emitter has been removed, or its object destroyed");
    return *self.emitter;
  }
};

template <>
struct Receiver<EmitterRef, ParticleStyle> {
  static ParticleStyle& from(Call& call) { return Receiver<EmitterRef, Emitter>::from(call).style; }
};

template <>
struct Convert<Spread> {
  static std::string type() { return "Numeric, Range"; }
  static Spread from(const Argument& given) {
    if (!mrb_range_p(given.value)) return {read<double>(given), read<double>(given)};
    const RRange* range = mrb_range_ptr(given.mrb, given.value);
    return {read<double>(given.part(RANGE_BEG(range))), read<double>(given.part(RANGE_END(range)))};
  }
  static mrb_value to(mrb_state* mrb, Spread spread) {
    if (spread.least == spread.most) return write(mrb, spread.least);
    return mrb_range_new(mrb, write(mrb, spread.least), write(mrb, spread.most), false);
  }
};

enum class ParticleShape : std::uint8_t { square, circle };
enum class ParticleBlend : std::uint8_t { normal, add };

template <>
struct Choices<ParticleShape> {
  static constexpr std::string_view what = "shape";
  static constexpr std::array<std::string_view, 2> names{"square", "circle"};
};

template <>
struct Choices<ParticleBlend> {
  static constexpr std::string_view what = "blend";
  static constexpr std::array<std::string_view, 2> names{"normal", "add"};
};

namespace {

using Style = Class<EmitterRef>;

constexpr double greatest_size = 10'000;

Parameter count() { return key("count").or_else(12).range(0, Particles::most); }

void declare_motion(Style& style) {
  style.field<&ParticleStyle::speed>(arg("speed"), "Pixels a second. 20..60 at first.");
  style.field<&ParticleStyle::angle>(arg("angle"), "Where they fly: 0 is right and -90 is up. 0..360 at first.");
  style.field<&ParticleStyle::life>(arg("life").range(0), "Seconds. 0.3..0.6 at first.");
  style.field<&ParticleStyle::spin>(arg("spin"), "Degrees a second.");
  style.field<&ParticleStyle::gravity>(arg("gravity"), "Pixels a second squared.");
  style.field<&ParticleStyle::drag>(arg("drag").range(0), "Slows them in proportion to their speed.");
  style.property(
      arg("area").range(0), "The width and height of the box that they start in.",
      [](ParticleStyle& self) { return self.area; }, [](ParticleStyle& self, Pair area) { self.area = area.value; });
}

void declare_looks(Style& style) {
  style.property(
      arg("size").range(0, greatest_size), "Their width at birth: 2 at first, or their picture's.",
      [](ParticleStyle& self) { return self.size; },
      [](EmitterRef& self, Spread size) {
        self.emitter->style.size = size;
        self.sized = true;
      });
  style.field<&ParticleStyle::end_size>(arg("end_size").range(0, greatest_size), "What they grow or shrink to.");
  style.property(
      arg("color"), "One colour, which fades out.", [](ParticleStyle& self) { return self.colors.front(); },
      [](ParticleStyle& self, std::optional<Color> color) { self.colors = {color.value_or(white)}; });
  style.property(
      arg("colors"), "The colours that they pass through, from birth to death.",
      [](ParticleStyle& self) { return self.colors; },
      [](ParticleStyle& self, const std::vector<Color>& colors) {
        if (colors.empty() || colors.size() > ParticleStyle::most_colors) {
          fail(Fault::argument, "colors must be from 1 to {} colours, not {}", ParticleStyle::most_colors,
               colors.size());
        }
        self.colors = colors;
      });
  style.property(
      arg("image"), "A picture in place of the shape. Read, it says whether there is one.",
      [](ParticleStyle& self) { return self.region != no_region; },
      [](EmitterRef& self, Host& host, std::optional<PictureId> image) {
        ParticleStyle& changed = self.emitter->style;
        changed.region = image ? host.pictures.whole(*image) : no_region;
        if (image && !self.sized) changed.size.least = changed.size.most = host.pictures.size(*image).x;
      });
  style.property(
      arg("shape"), "Of each particle.",
      [](ParticleStyle& self) { return self.round ? ParticleShape::circle : ParticleShape::square; },
      [](ParticleStyle& self, ParticleShape shape) { self.round = shape == ParticleShape::circle; });
  style.property(
      arg("blend"), "With :add they only brighten.",
      [](ParticleStyle& self) { return self.additive ? ParticleBlend::add : ParticleBlend::normal; },
      [](ParticleStyle& self, ParticleBlend blend) { self.additive = blend == ParticleBlend::add; });
  style.field<&ParticleStyle::lit>(arg("lit"), "If false, they glow: they are drawn over the darkness.");
}

void declare_emitter(Style& emitter) {
  emitter.field<&Emitter::rate>(arg("rate").range(0, Particles::most), "Particles a second. 20 at first.");
  emitter.field<&Emitter::offset>(arg("offset"), "From its object's centre.");
  emitter.field<&Emitter::on>(arg("on"), "Whether it gives off particles.");
  emitter.command("burst", "Gives off so many at once, even while it is off.", {count()},
                  [](Emitter& self, Call& call, Host& host, int many) {
                    LiveWorld& world = *Receiver<EmitterRef, EmitterRef>::from(call).world;
                    if (!host.muted) world.particles.burst(self, world.objects, static_cast<std::size_t>(many));
                  });
  emitter.method("alive?", "False once it is removed.", {}, [](EmitterRef& self) { return self.is_alive(); });
  emitter.command("remove", "Takes it off its object. Its particles live on.", {},
                  [](EmitterRef& self) { self.emitter->removed = true; });
}

} // namespace

void bind_particles(Interpreter& ruby) {
  Style style(ruby,
              "How particles move and look: the keywords of `burst` and `emitter`. A range gives each its own value.");
  declare_motion(style);
  declare_looks(style);
  Style emitter(ruby, "Wisp::Emitter", "What `emitter` adds to an object. It turns with the object.",
                "Wisp::Particles");
  declare_emitter(emitter);

  Module library = native(ruby);
  Method& burst = library.function(
      "burst", "", {arg("world"), arg("at"), count()}, [](Call& call, Host& host, NodeRef& self, Spot at, int many) {
        const EmitterRef made{self.world()};
        call.assign_properties(wrap(call.mrb, made), [] {});
        if (!host.muted) made.world->particles.burst(made.emitter->style, at.point, static_cast<std::size_t>(many));
      });
  burst.changes_game = true;
  takes_properties(burst, style.info());
  library
      .function("emitter", "", {arg("object")},
                [](Call& call, Present owner) {
                  const EmitterRef made{read<EntityRef>(call.argument(0)).world};
                  made.emitter->owner = owner.id;
                  owner.world.particles.add(made.emitter);
                  return wrap(call.mrb, made, call.interpreter().api().named("Wisp::Emitter").ruby);
                })
      .changes_game = true;
  library.function("particle_count", "", {arg("world")},
                   [](NodeRef& self) { return self.world()->particles.all().size(); });
}

} // namespace wisp::vm
