#include "scripting/bindings/handles.hpp"

namespace wisp::vm {

struct BodyRef {
  WorldPointer world;
  BodyId id;
};
WISP_WRAPS(BodyRef, "Wisp::Body");

/// A body that is still in its world.
struct Solid {
  LiveWorld& world;
  Physics& physics;
  BodyId id;

  const BodyOptions& options() const { return physics.options(id); }
};

template <>
struct Receiver<BodyRef, Solid> {
  static Solid from(Call& call) {
    const BodyRef& self = Receiver<BodyRef, BodyRef>::from(call);
    if (!self.world->physics.contains(self.id))
      fail(Fault::state, "this body has been removed, or its object destroyed");
    return {*self.world, self.world->physics, self.id};
  }
};

template <>
struct Choices<BodyType> {
  static constexpr std::string_view what = "type of body";
  static constexpr std::array<std::string_view, 4> names{"static", "dynamic", "kinematic", "sensor"};
};

namespace {

using Body = Class<BodyRef>;
using Points = std::optional<std::vector<Vec2>>;

std::vector<Name> layers_in(const LiveWorld& world, std::uint64_t bits) {
  std::vector<Name> names;
  for (std::size_t index = 0; index < world.layer_names.size(); ++index) {
    if ((bits >> index & 1) != 0) names.push_back({world.layer_names[index]});
  }
  return names;
}

template <class Change>
void change_filter(const Solid& self, Change change) {
  BodyFilter filter = self.options().filter;
  change(filter);
  self.physics.set_filter(self.id, filter);
}

void declare_material(Body& body) {
  body.property(
      arg("mass"), "1 at first.", [](Solid self) { return self.options().mass; },
      [](Solid self, double mass) { self.physics.set_mass(self.id, mass); });
  body.property(
      arg("friction"), "Against what it touches. 0.3 at first.", [](Solid self) { return self.options().friction; },
      [](Solid self, double friction) { self.physics.set_friction(self.id, friction); });
  body.property(
      arg("ground_friction"), "Against the ground that it slides over, seen from above. 0 at first.",
      [](Solid self) { return self.options().ground_friction; },
      [](Solid self, double friction) { self.physics.set_ground_friction(self.id, friction); });
  body.property(
      arg("bounce"), "From 0 to 1.", [](Solid self) { return self.options().bounce; },
      [](Solid self, double bounce) { self.physics.set_bounce(self.id, bounce); });
  body.property(
      arg("damping"), "Slows it in proportion to its speed, like air.",
      [](Solid self) { return self.options().damping; },
      [](Solid self, double damping) { self.physics.set_damping(self.id, damping); });
  body.property(
      arg("gravity"), "Times the world's.", [](Solid self) { return self.options().gravity.value_or(0); },
      [](Solid self, double scale) { self.physics.set_gravity_scale(self.id, scale); });
  body.property(
      arg("shadow"), "Whether it blocks light, and the view through fog of war. At first, only static bodies do.",
      [](Solid self) { return self.options().casts_shadow(); },
      [](Solid self, bool shadow) { self.physics.set_shadow(self.id, shadow); });
  body.property(
      arg("enabled"), "Nothing meets a disabled body.", [](Solid self) { return self.physics.enabled(self.id); },
      [](Solid self, bool enabled) { self.physics.set_enabled(self.id, enabled); });
}

void declare_filter(Body& body) {
  body.property(
      arg("layer"), "The layers that it is on: :default at first. Tiles are on :tiles.",
      [](Solid self) { return layers_in(self.world, self.options().filter.layers); },
      [](Solid self, const Some<Name>& names) {
        change_filter(self, [&](BodyFilter& filter) { filter.layers = self.world.layer_bits(names); });
      });
  body.property(
      arg("hits"), "The only layers that it meets; nil for all.",
      [](Solid self) { return layers_in(self.world, self.options().filter.hits); },
      [](Solid self, const std::optional<Some<Name>>& names) {
        change_filter(self,
                      [&](BodyFilter& filter) { filter.hits = names ? self.world.layer_bits(*names) : all_layers; });
      });
  body.command("ignore", "From now on it passes through these layers and objects.", {arg("these")},
               [](Solid self, const Ignored& ignored) {
                 change_filter(self, [&](BodyFilter& filter) {
                   filter.hits &= ~self.world.layer_bits(ignored.layers);
                   filter.ignore.insert(filter.ignore.end(), ignored.owners.begin(), ignored.owners.end());
                 });
               });
}

void declare_forces(Body& body) {
  body.command("impulse", "A sudden push, in mass × pixels a second. Away from its centre, it also spins.",
               {arg("push"), key("at")},
               [](Solid self, Vec2 push, std::optional<Vec2> at) { self.physics.apply_impulse(self.id, push, at); });
  body.command("force", "A steady push for this frame, in mass × pixels a second squared.", {arg("push"), key("at")},
               [](Solid self, Vec2 push, std::optional<Vec2> at) { self.physics.apply_force(self.id, push, at); });
  body.command("torque", "A steady clockwise twist for this frame.", {arg("twist")},
               [](Solid self, double twist) { self.physics.apply_torque(self.id, twist); });
  body.property(
      arg("spin"), "Degrees a second, clockwise.", [](Solid self) { return self.physics.angular_velocity(self.id); },
      [](Solid self, double spin) { self.physics.set_angular_velocity(self.id, spin); });
  body.method("grounded?", "Whether it stands on something.", {},
              [](Solid self) { return self.physics.grounded(self.id); });
  body.method("asleep?", "Whether it has come to rest, and costs nothing.", {},
              [](Solid self) { return self.physics.asleep(self.id); });
}

BodyShape shape_of(std::optional<Pair> box, std::optional<double> circle, const Points& polygon, const Points& chain,
                   bool loop) {
  if (int{box.has_value()} + int{circle.has_value()} + int{polygon.has_value()} + int{chain.has_value()} != 1) {
    fail(Fault::argument,
         "body needs exactly one shape: box: [width, height], circle: radius, polygon: [points] or chain: [points]");
  }
  if (chain) return ChainShape{*chain, loop};
  if (loop) fail(Fault::argument, "loop: closes a chain, and this body has another shape");
  if (box) return BoxShape{box->value};
  return circle ? BodyShape(CircleShape{*circle}) : PolygonShape{polygon.value_or(std::vector<Vec2>())};
}

} // namespace

void bind_body(Interpreter& ruby) {
  Body body(ruby, "What `body` adds to an object. Each property is also a keyword of `body`.");
  body.method("type", "How it moves.", {}, [](Solid self) { return self.options().type; });
  declare_material(body);
  declare_filter(body);
  declare_forces(body);
  body.command("remove", "Takes it off its object.", {},
               [](Solid self) { self.world.remove_body(World::object_of(self.physics.owner(self.id))); });

  Module library = native(ruby);
  library.function("body_of", "", {arg("object")}, [](Call& call, Present owner) {
    const BodyId id = owner.world.body(owner.id);
    return id ? std::optional(BodyRef{read<EntityRef>(call.argument(0)).world, id}) : std::nullopt;
  });
  Method& add = library.function(
      "body", "",
      {arg("object"), arg("type"), key("box"), key("circle"), key("polygon"), key("chain"), key("loop").or_else(false),
       key("center"), key("rotate").or_else(false), key("sleep").or_else(true), key("fast").or_else(false),
       key("one_way").or_else(false), key("ignore")},
      [](Call& call, Present owner, BodyType type, std::optional<Pair> box, std::optional<double> circle,
         const Points& polygon, const Points& chain, bool loop, std::optional<Vec2> center, bool rotate, bool sleep,
         bool fast, bool one_way, const Ignored& ignored) {
        LiveWorld& world = owner.world;
        world.add_body(owner.id, {.type = type,
                                  .shape = shape_of(box, circle, polygon, chain, loop),
                                  .center = center.value_or(Vec2{}),
                                  .rotate = rotate,
                                  .sleep = sleep,
                                  .fast = fast,
                                  .one_way = one_way,
                                  .filter = {.ignore = ignored.owners}});
        const Solid added{world, world.physics, world.body(owner.id)};
        const mrb_value made = wrap(call.mrb, BodyRef{read<EntityRef>(call.argument(0)).world, added.id});
        call.assign_properties(made, [&] { world.remove_body(owner.id); });
        if (!ignored.layers.empty())
          change_filter(added, [&](BodyFilter& filter) { filter.hits &= ~world.layer_bits(ignored.layers); });
        return made;
      });
  add.changes_game = true;
  takes_properties(add, body.info());
}

} // namespace wisp::vm
