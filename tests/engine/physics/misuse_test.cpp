#include "engine/core/random.hpp"
#include "tests/engine/physics/scenery.hpp"

using namespace wisp;
using enum BodyType;

namespace {

/// Makes calls at random, with numbers from the ordinary to the absurd.
class Monkey {
public:
  explicit Monkey(std::uint64_t seed) : random_(seed), wildness_(seed % 4) { fill(tiles_, {-8, 4, 16, 2}); }

  void act() {
    try {
      bodies_.size() < 2 || chance(10) ? add() : chance(2) ? change(any_body()) : use(any_body());
    } catch (const Error&) {
      ++refusals;
    }
  }

  bool all_finite() const {
    return std::ranges::all_of(physics_.moved(), [](const BodyMotion& motion) {
      return std::isfinite(length(motion.position) + length(motion.velocity) + motion.rotation);
    });
  }

  int refusals = 0;

private:
  bool chance(std::uint64_t one_in) { return random_.below(one_in) == 0; }
  BodyId any_body() { return bodies_[random_.below(bodies_.size())]; }

  double size() {
    constexpr std::array<double, 14> odd{0, 1e-30, 1e-3, 0.1, 0.5, 1, 16, 30, 1e3, 1e5, 1e6, 1e12, 1e15, NAN};
    return random_.below(8) < wildness_ ? odd[random_.below(odd.size())] : std::round(random_.unit() * 80) / 2;
  }

  double number() { return chance(2) ? size() : -size(); }
  Vec2 point() { return {number(), number()}; }

  std::vector<Vec2> points() {
    std::vector<Vec2> result(random_.below(12));
    double angle = 0;
    for (Vec2& corner : result) corner = chance(8) ? point() : rotated({size(), 0}, angle += 30);
    return result;
  }

  BodyShape shape() {
    if (chance(3)) return BoxShape{{size(), size()}};
    if (chance(3)) return CircleShape{size()};
    if (chance(3)) return ChainShape{points(), chance(2)};
    return PolygonShape{points()};
  }

  void add() {
    const BodyOptions options{.type = chance(2) ? dynamic : static_cast<BodyType>(random_.below(4)),
                              .shape = shape(),
                              .center = chance(4) ? point() : Vec2{},
                              .mass = size(),
                              .bounce = random_.unit(),
                              .rotate = !chance(3),
                              .fast = chance(4),
                              .one_way = chance(6),
                              .listening = chance(2)};
    const Vec2 position = point();
    bodies_.push_back(physics_.add(options, random_.below(20), position, number()));
  }

  void join(BodyId body) {
    const JointOptions options{.type = static_cast<JointType>(random_.below(3)),
                               .anchor = point(),
                               .rope = chance(2),
                               .frequency = chance(2) ? 0 : size(),
                               .min_angle = chance(2) ? std::optional(number()) : std::nullopt,
                               .motor_speed = number(),
                               .motor_torque = size(),
                               .collide = chance(2)};
    physics_.add_joint(body, any_body(), options);
  }

  void change(BodyId body) {
    switch (random_.below(12)) {
      case 0: return physics_.set_position(body, point());
      case 1: return physics_.set_rotation(body, number());
      case 2: return physics_.set_velocity(body, point());
      case 3: return physics_.set_angular_velocity(body, number());
      case 4: return physics_.set_mass(body, size());
      case 5: return physics_.set_friction(body, size());
      case 6: return physics_.set_gravity_scale(body, number());
      case 7: return physics_.set_enabled(body, !chance(4));
      case 8: return physics_.set_listening(body, chance(2));
      case 9: return physics_.set_filter(body, {.hits = random_.below(4)});
      case 10: return join(body);
      default: std::erase(bodies_, body); physics_.remove(body);
    }
  }

  void use(BodyId body) {
    const Vec2 a = point();
    const Vec2 b = point();
    switch (random_.below(16)) {
      case 0: return physics_.apply_impulse(body, a, b);
      case 1: return physics_.apply_force(body, a, b);
      case 2: return physics_.set_gravity(a);
      case 3: return physics_.set_focus(a);
      case 4: return tiles_.set({static_cast<int>(random_.below(8)) - 4, 0}, tiles_.add_shape(points()));
      case 5: physics_.move(body, a); break;
      case 6: physics_.move_point(a, b); break;
      case 7: physics_.raycast(a, b); break;
      case 8: physics_.in_box(Rect::from(a, b)); break;
      case 9: physics_.grounded(body); break;
      default: physics_.step(); physics_.take_touches();
    }
  }

  Random random_;
  std::uint64_t wildness_;
  Physics physics_{side_gravity};
  SolidTiles& tiles_ = physics_.add_tiles({}, tile_size, map);
  std::vector<BodyId> bodies_;
};

} // namespace

TEST_CASE("no run of calls trips an assertion in Box2D or leaves a number that is not finite") {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Monkey monkey(seed);
    for (int i = 0; i < 1000; ++i) {
      monkey.act();
      if (!monkey.all_finite()) FAIL("seed " << seed << ", call " << i);
    }
    REQUIRE(monkey.refusals < 500);
  }
}

TEST_CASE("a bad number is refused and changes nothing") {
  const double bad = GENERATE(as<double>{}, NAN, INFINITY, -INFINITY, 1e300);
  const Vec2 point{0, bad};
  Physics physics;
  const BodyId body = physics.add({}, hero, {1, 2});
  CHECK_THROWS_WITH(physics.add({}, hero, point), mentions("position"));
  CHECK_THROWS_WITH(physics.add({}, hero, {}, bad), mentions("rotation"));
  CHECK_THROWS_WITH(physics.add({.center = point}, hero, {}), mentions("center"));
  CHECK_THROWS_WITH(physics.add(box(fixed, {1, bad}), hero, {}), mentions("height"));
  CHECK_THROWS_WITH(physics.add(ball(fixed, bad), hero, {}), mentions("radius"));
  CHECK_THROWS_WITH(physics.add({.shape = PolygonShape{{{}, {9, 0}, point}}}, hero, {}), mentions("point"));
  CHECK_THROWS_WITH(physics.add_tiles({}, {16, bad}, map), mentions("height"));
  CHECK_THROWS_WITH(physics.set_mass(body, bad), mentions("mass"));
  CHECK_THROWS_WITH(physics.set_damping(body, bad), mentions("damping"));
  CHECK_THROWS_WITH(physics.set_gravity_scale(body, bad), mentions("gravity"));
  CHECK_THROWS_AS(physics.set_gravity(point), Error);
  CHECK_THROWS_AS(physics.set_focus(point), Error);
  CHECK_THROWS_AS(physics.set_position(body, point), Error);
  CHECK_THROWS_AS(physics.set_velocity(body, point), Error);
  CHECK_THROWS_AS(physics.apply_impulse(body, {5, 5}, point), Error);
  CHECK_THROWS_AS(physics.apply_force(body, {5, 5}, point), Error);
  CHECK_THROWS_AS(physics.apply_torque(body, bad), Error);
  CHECK_THROWS_AS(physics.move(body, point), Error);
  CHECK_THROWS_AS(physics.raycast({}, point), Error);
  CHECK_THROWS_AS(physics.in_circle({}, bad), Error);
  physics.step();
  CHECK((physics.body_count() == 1 && physics.options(body).mass == 1 && physics.options(body).gravity == 1));
  CHECK(physics.position(body) == Vec2{1, 2});
}

TEST_CASE("a shape that makes no sense is refused with the reason") {
  Physics physics;
  const auto add = [&](BodyShape shape) { physics.add({.shape = std::move(shape)}, hero, {}); };
  CHECK_THROWS_WITH(add(BoxShape{{0, 5}}), mentions("width must be from 0.1"));
  CHECK_THROWS_WITH(add(CircleShape{-1}), mentions("radius"));
  CHECK_THROWS_WITH(add(PolygonShape{}), mentions("at least 3"));
  CHECK_THROWS_WITH(add(PolygonShape{{{0, 0}, {5, 5}, {5, 5}, {10, 10}}}), mentions("one line"));
  CHECK_THROWS_WITH(add(PolygonShape{{{0, 0}, {9, 9}, {9, 0}, {0, 9}}}), mentions("cross"));
  CHECK_THROWS_WITH(add(PolygonShape{{{0, 0}, {90, 0}, {0, 0.05}}}), mentions("thick"));
  CHECK_THROWS_WITH(add(PolygonShape{std::vector<Vec2>(1000)}), mentions("256 points"));
  CHECK_THROWS_WITH(add(ChainShape{{{1, 1}, {1, 1}}}), mentions("at least 2"));
  CHECK_THROWS_WITH(add(ChainShape{{{0, 0}, {9, 0}}}), mentions("dynamic"));
  CHECK(physics.body_count() == 0);
}

TEST_CASE("a static body cannot be set moving, and tiles check their cells") {
  Physics physics;
  const BodyId body = physics.add(box(fixed), wall, {});
  physics.set_velocity(body, {});
  CHECK_THROWS_WITH(physics.set_velocity(body, {1, 0}), mentions("static"));
  CHECK_THROWS_WITH(physics.apply_impulse(body, {1, 0}), mentions("static"));
  SolidTiles tiles({}, tile_size);
  CHECK_THROWS_WITH(tiles.set({}, 7), mentions("no tile shape 7"));
  CHECK_THROWS_WITH(tiles.set({std::numeric_limits<int>::max(), 0}, full_tile), mentions("cells from"));
  CHECK_THROWS_WITH(physics.remove_tiles(tiles), mentions("not in this world"));
  CHECK_FALSE(tiles.solid_at({NAN, INFINITY}));
}
