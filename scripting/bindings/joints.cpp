// The engine's side of a joint. scripting/lib/effects/joint.rb is what a game sees.
#include "scripting/bindings/handles.hpp"

namespace wisp::vm {

struct JointRef {
  WorldPointer world;
  JointId id;
};
WISP_WRAPS(JointRef, "Wisp::JointSolver");

template <>
struct Choices<JointType> {
  static constexpr std::string_view what = "type of joint";
  static constexpr std::array<std::string_view, 3> names{"distance", "revolute", "weld"};
};

namespace {

using Number = std::optional<double>;

BodyId body_of(const Present& object) {
  const BodyId body = object.world.body(object.id);
  if (!body) fail(Fault::state, "both objects of a joint need a body first");
  return body;
}

} // namespace

void bind_joints(Interpreter& ruby) {
  Class<JointRef> joint(ruby, "");
  joint.method("alive?", "", {}, [](JointRef& self) { return self.world->physics.contains(self.id); });
  joint.method("anchors", "", {}, [](JointRef& self) {
    const Segment anchors = self.world->physics.anchors(self.id);
    return std::vector{anchors.from, anchors.to};
  });
  joint.command("motor", "", {arg("speed"), arg("torque")}, [](JointRef& self, double speed, double torque) {
    self.world->physics.set_motor(self.id, speed, torque);
  });
  joint.command("remove", "", {}, [](JointRef& self) {
    if (self.world->physics.contains(self.id)) self.world->physics.remove(self.id);
  });

  native(ruby)
      .function(
          "joint", "",
          {arg("first"), arg("second"), arg("anchor"), arg("other_anchor"), key("type"), key("length"),
           key("rope").or_else(false), key("frequency").or_else(0), key("damping").or_else(JointOptions{}.damping),
           key("min_angle"), key("max_angle"), key("turned").or_else(0), key("collide").or_else(false)},
          [](Call& call, Present first, Present second, Vec2 anchor, Vec2 other_anchor, JointType type, Number length,
             bool rope, double frequency, double damping, Number min_angle, Number max_angle, double turned,
             bool collide) {
            if (&first.world != &second.world) fail(Fault::argument, "a joint's objects must be in one world");
            const JointOptions options{.type = type,
                                       .anchor = anchor,
                                       .other_anchor = other_anchor,
                                       .length = length,
                                       .rope = rope,
                                       .frequency = frequency,
                                       .damping = damping,
                                       .min_angle = min_angle,
                                       .max_angle = max_angle,
                                       .turned = turned,
                                       .collide = collide};
            return JointRef{read<EntityRef>(call.argument(0)).world,
                            first.world.physics.add_joint(body_of(first), body_of(second), options)};
          })
      .changes_game = true;
}

} // namespace wisp::vm
