// The inside of `Physics`, shared by the files that implement it.
#pragma once

#include <box2d/b2_joint.h>

#include "engine/physics/physics.hpp"
#include "engine/physics/simulation/contacts.hpp"
#include "engine/physics/simulation/tile_loader.hpp"

namespace wisp {

struct Physics::State {
  struct Joint {
    b2Joint* solver = nullptr;
    bool elastic_rope = false;
    float stiffness = 0;
    float damping = 0;
  };

  /// Each throws if the handle is stale.
  sim::Body& body(BodyId id);
  Joint& joint(JointId id);

  void remove_joint(std::uint32_t slot);
  /// Before each step.
  void tend_joints();
  bool joints_overloaded() const;
  void find_touches();

  sim::Space space;
  sim::TouchBook touches;
  sim::ContactRules contacts{space, touches};
  sim::TileLoader tile_loader{space};
  Slots<BodyTag> body_slots;
  Slots<JointTag> joint_slots;
  std::vector<Joint> joints; ///< by slot
  std::vector<BodyMotion> moved;
  std::vector<sim::Body*> movable; ///< during a step: the enabled bodies that are not static
  std::uint64_t serials = 0;
  std::size_t listeners = 0;
};

} // namespace wisp
