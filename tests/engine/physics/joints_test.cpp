#include "tests/engine/physics/scenery.hpp"

using namespace wisp;

namespace {

/// A hook, and a weight 50 px to its right.
struct Pendulum {
  Physics physics{side_gravity};
  BodyId hook = physics.add(box(BodyType::fixed), wall, {});
  BodyId weight = physics.add({.damping = 2, .rotate = true}, hero, {50, 0});

  double reach() const { return length(physics.position(weight)); }
};

} // namespace

TEST_CASE_METHOD(Pendulum, "a rod keeps its length") {
  const JointId rod = physics.add_joint(hook, weight, {});
  run(physics, 20);
  CHECK(reach() == about(50, 0.2));
  CHECK(physics.position(weight).y > 20);
  CHECK(physics.anchors(rod).to == physics.position(weight));
}

TEST_CASE_METHOD(Pendulum, "a rope pulls only when it is taut") {
  const double frequency = GENERATE(0.0, 2.0);
  physics.add_joint(hook, weight, {.length = 100, .rope = true, .frequency = frequency});
  run(physics, 15);
  CHECK(physics.position(weight).x == about(50));
  run(physics, 600);
  const double stretch = frequency == 0 ? 0 : 900 / std::pow(2 * std::numbers::pi * frequency, 2);
  CHECK(reach() == about(100 + stretch, 0.3));
}

TEST_CASE_METHOD(Pendulum, "a hinge stops at its limit") {
  physics.add_joint(hook, weight, {.type = JointType::revolute, .max_angle = 30});
  run(physics, 120);
  CHECK(physics.rotation(weight) == about(30, 2.1));
}

TEST_CASE_METHOD(Pendulum, "a motor turns a wheel") {
  const JointId axle = physics.add_joint(
      hook, weight, {.type = JointType::revolute, .anchor = Vec2{50, 0}, .motor_speed = 90, .motor_torque = 1e6});
  run(physics, 60);
  CHECK(physics.rotation(weight) == about(90, 0.1));
  physics.set_motor(axle, -180, 1e6);
  run(physics, 60);
  CHECK(physics.rotation(weight) == about(-90, 0.1));
}

TEST_CASE_METHOD(Pendulum, "a weld holds until one of its bodies goes") {
  const JointId weld = physics.add_joint(hook, weight, {.type = JointType::weld});
  run(physics, 60);
  CHECK(distance(physics.position(weight), {50, 0}) < 0.2);
  CHECK_THROWS_WITH(physics.set_motor(weld, 1, 1), mentions("revolute"));
  physics.remove(hook);
  CHECK_FALSE(physics.contains(weld));
  CHECK_THROWS_WITH(physics.remove(weld), mentions("removed"));
  run(physics, 30);
  CHECK(physics.position(weight).y > 50);
}

TEST_CASE_METHOD(Pendulum, "a joint that makes no sense is refused") {
  CHECK_THROWS_WITH(physics.add_joint(weight, weight, {}), mentions("two different"));
  CHECK_THROWS_WITH(physics.add_joint(hook, physics.add(box(BodyType::kinematic), lift, {}), {}), mentions("dynamic"));
  CHECK_THROWS_WITH(physics.add_joint(weight, physics.add(box(BodyType::sensor), coin, {}), {}), mentions("sensor"));
  CHECK_THROWS_WITH(physics.add_joint(hook, weight, {.length = -1}), mentions("length"));
  CHECK_THROWS_WITH(physics.add_joint(hook, weight, {.anchor = Vec2{NAN, 0}}), mentions("anchor"));
  CHECK_THROWS_WITH(physics.add_joint(hook, weight, {.min_angle = 10, .max_angle = 5}), mentions("max_angle"));
}
