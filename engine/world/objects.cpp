#include "engine/world/objects.hpp"

#include "engine/core/error.hpp"

namespace wisp {

ObjectId Objects::add(Vec2 position) {
  if (size() >= most) fail(Fault::limit, "a world holds at most {} objects. Destroy those that are done with", most);
  const ObjectId id = slots_.take();
  positions_.resize(extent());
  previous_.resize(extent());
  plain_.resize(extent());
  poses_.resize(extent());
  positions_[id.slot] = position;
  previous_[id.slot] = position;
  set_pose(id.slot, {});
  return id;
}

void Objects::set_pose(std::uint32_t slot, const Pose& pose) {
  poses_[slot] = pose;
  plain_[slot] = pose.rotation == 0 && pose.scale == Vec2{1, 1} && pose.alpha == 1 && pose.visible ? 1 : 0;
}

} // namespace wisp
