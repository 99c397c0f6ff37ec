// Rods, springs, ropes, hinges and welds.
#include <box2d/b2_distance_joint.h>
#include <box2d/b2_revolute_joint.h>
#include <box2d/b2_weld_joint.h>

#include "engine/core/error.hpp"
#include "engine/core/time.hpp"
#include "engine/physics/limits.hpp"
#include "engine/physics/shapes/units.hpp"
#include "engine/physics/state.hpp"

namespace wisp {

using namespace physics_limits;
using sim::Body;

namespace {

constexpr double max_frequency = ticks_per_second / 2.0;
constexpr double max_limit = 1e6; ///< degrees

float solver_torque(double torque) { return static_cast<float>(torque / (sim::pixels_a_metre * sim::pixels_a_metre)); }

void check_motor(double speed, double torque) {
  check_number("a motor's speed", speed, max_speed);
  check_range("a motor's torque", torque, 0, max_force);
}

void check_joint(const Body& first, const Body& second, const JointOptions& options) {
  if (&first == &second) fail(Fault::argument, "a joint needs two different bodies");
  if (first.is(BodyType::sensor) || second.is(BodyType::sensor)) fail(Fault::argument, "a sensor cannot have a joint");
  if (!first.is(BodyType::dynamic) && !second.is(BodyType::dynamic)) {
    fail(Fault::argument, "at least one of a joint's bodies must be dynamic");
  }
  check_range("a joint's frequency", options.frequency, 0, max_frequency);
  check_range("a joint's damping", options.damping, 0, max_factor);
  check_number("a joint's angle", options.turned, max_angle);
  check_number("min_angle", options.min_angle.value_or(0), max_limit);
  check_range("max_angle", options.max_angle.value_or(max_limit), options.min_angle.value_or(-max_limit), max_limit);
  check_motor(options.motor_speed, options.motor_torque);
}

b2Vec2 local_anchor(const Body& body, Vec2 anchor) {
  const Vec2 arm = anchor - body.world_pivot();
  check_point("an anchor", anchor);
  check_vector("the way from a body to its anchor", arm, max_size);
  return sim::to_metres(rotated(arm, -body.rotation));
}

template <class Definition>
Definition between(const Body& first, const Body& second, Segment anchors, const JointOptions& options) {
  Definition joint;
  joint.bodyA = first.solver;
  joint.bodyB = second.solver;
  joint.localAnchorA = local_anchor(first, anchors.from);
  joint.localAnchorB = local_anchor(second, anchors.to);
  joint.collideConnected = options.collide;
  return joint;
}

b2DistanceJointDef distance_joint(const Body& first, const Body& second, const JointOptions& options) {
  const Segment anchors{options.anchor.value_or(first.position), options.other_anchor.value_or(second.position)};
  auto joint = between<b2DistanceJointDef>(first, second, anchors, options);
  const double length = options.length.value_or(distance(anchors.from, anchors.to));
  check_range("a joint's length", length, 0, max_size);
  joint.length = sim::to_metres(length);
  if (options.frequency > 0) {
    b2LinearStiffness(joint.stiffness, joint.damping, static_cast<float>(options.frequency),
                      static_cast<float>(options.damping), joint.bodyA, joint.bodyB);
  } else {
    joint.minLength = options.rope ? 0 : joint.length;
    joint.maxLength = joint.length;
  }
  return joint;
}

template <class Definition>
Definition pinned(const Body& first, const Body& second, const JointOptions& options) {
  const Vec2 anchor = options.anchor.value_or(first.position);
  auto joint = between<Definition>(first, second, {anchor, options.other_anchor.value_or(anchor)}, options);
  joint.referenceAngle = second.solver->GetAngle() - first.solver->GetAngle() - sim::to_angle(options.turned);
  return joint;
}

b2RevoluteJointDef revolute_joint(const Body& first, const Body& second, const JointOptions& options) {
  auto joint = pinned<b2RevoluteJointDef>(first, second, options);
  joint.enableLimit = options.min_angle || options.max_angle;
  joint.lowerAngle = sim::to_angle(options.min_angle.value_or(-max_limit));
  joint.upperAngle = sim::to_angle(options.max_angle.value_or(max_limit));
  joint.enableMotor = options.motor_torque > 0;
  joint.motorSpeed = sim::to_angle(options.motor_speed);
  joint.maxMotorTorque = solver_torque(options.motor_torque);
  return joint;
}

b2WeldJointDef weld_joint(const Body& first, const Body& second, const JointOptions& options) {
  auto joint = pinned<b2WeldJointDef>(first, second, options);
  b2AngularStiffness(joint.stiffness, joint.damping, static_cast<float>(options.frequency),
                     static_cast<float>(options.damping), joint.bodyA, joint.bodyB);
  return joint;
}

void brace(Body& body, b2Vec2 anchor) {
  body.longest_arm = std::max(body.longest_arm, length(sim::to_pixels(anchor - body.solver->GetPosition())));
  sim::apply_options(body);
}

} // namespace

Physics::State::Joint& Physics::State::joint(JointId id) {
  if (!joint_slots.holds(id)) fail(Fault::state, "this joint has been removed");
  return joints[id.slot];
}

void Physics::State::remove_joint(std::uint32_t slot) {
  b2Joint* solver = std::exchange(joints[slot], {}).solver;
  b2Body* first = solver->GetBodyA();
  space.world.DestroyJoint(solver);
  joint_slots.release(joint_slots.at(slot));
  // Box2D would not notice that two bodies which already overlap may now collide.
  for (b2Fixture* fixture = first->GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext()) {
    fixture->Refilter();
  }
}

void Physics::State::tend_joints() {
  // With no stiffness at all, Box2D would go on applying the spring's last pull.
  constexpr float slack_stiffness = 1e-6F;
  for (const Joint& joint : joints) {
    if (!joint.elastic_rope) continue;
    auto& rope = *static_cast<b2DistanceJoint*>(joint.solver);
    const bool slack = rope.GetCurrentLength() < rope.GetLength();
    rope.SetStiffness(slack ? joint.stiffness * slack_stiffness : joint.stiffness);
    rope.SetDamping(slack ? 0 : joint.damping);
  }
}

bool Physics::State::joints_overloaded() const {
  constexpr float overload = 1e12F; // a thousand times what stops the heaviest body at full speed
  return std::ranges::any_of(joints, [](const Joint& joint) {
    return joint.solver != nullptr &&
           !(joint.solver->GetReactionForce(1).Length() + std::abs(joint.solver->GetReactionTorque(1)) < overload);
  });
}

JointId Physics::add_joint(BodyId first, BodyId second, const JointOptions& options) {
  Body& a = state_->body(first);
  Body& b = state_->body(second);
  check_joint(a, b, options);
  if (state_->joint_slots.size() >= max_joints) fail(Fault::limit, "a world can have {} joints", max_joints);

  const auto create = [&](const b2JointDef& definition) { return state_->space.world.CreateJoint(&definition); };
  State::Joint joint;
  if (options.type == JointType::distance) {
    const b2DistanceJointDef definition = distance_joint(a, b, options);
    joint = {create(definition), options.rope && options.frequency > 0, definition.stiffness, definition.damping};
  } else if (options.type == JointType::revolute) {
    joint = {create(revolute_joint(a, b, options))};
  } else {
    joint = {create(weld_joint(a, b, options))};
  }
  brace(a, joint.solver->GetAnchorA());
  brace(b, joint.solver->GetAnchorB());
  const JointId id = state_->joint_slots.take();
  joint.solver->GetUserData().pointer = id.slot;
  state_->joints.resize(state_->joint_slots.extent());
  state_->joints[id.slot] = joint;
  return id;
}

void Physics::remove(JointId id) {
  state_->joint(id);
  state_->remove_joint(id.slot);
}

bool Physics::contains(JointId id) const { return state_->joint_slots.holds(id); }

void Physics::set_motor(JointId id, double degrees_a_second, double torque) {
  check_motor(degrees_a_second, torque);
  b2Joint* solver = state_->joint(id).solver;
  if (solver->GetType() != e_revoluteJoint) fail(Fault::argument, "only a revolute joint has a motor");
  auto& hinge = *static_cast<b2RevoluteJoint*>(solver);
  hinge.EnableMotor(torque > 0);
  hinge.SetMotorSpeed(sim::to_angle(degrees_a_second));
  hinge.SetMaxMotorTorque(solver_torque(torque));
}

Segment Physics::anchors(JointId id) const {
  const b2Joint& joint = *state_->joint(id).solver;
  return {state_->space.to_world(joint.GetAnchorA()), state_->space.to_world(joint.GetAnchorB())};
}

} // namespace wisp
