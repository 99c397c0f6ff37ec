#include "engine/world/lamps.hpp"

#include "engine/core/error.hpp"

namespace wisp {

Light Lamp::placed(const Objects& objects, Vec2 position) const {
  const Pose& pose = objects.pose(owner.slot);
  Light result = light;
  result.position = position + rotated(light.position * pose.scale, pose.rotation);
  result.direction += pose.rotation;
  return result;
}

LampId Lamps::add(ObjectId owner) {
  if (slots_.size() >= most) {
    fail(Fault::limit, "a world holds at most {} lights. Is one being added in every frame?", most);
  }
  const LampId id = slots_.take();
  lamps_[id.slot].owner = owner;
  return id;
}

void Lamps::remove(LampId id) {
  lamps_.erase(id.slot);
  slots_.release(id);
}

void Lamps::sweep(const Objects& objects) {
  std::vector<LampId> orphans;
  for (const Lamp& lamp : lamps_) {
    if (!objects.holds(lamp.owner)) orphans.push_back(slots_.at(lamp.slot));
  }
  for (const LampId id : orphans) remove(id);
}

void find_occluders(const Physics& physics, const Light& light, std::initializer_list<BodyOwner> spared,
                    std::vector<Segment>& out) {
  if (!light.shadows) return;
  std::vector<Occluder> found;
  physics.occluders(Rect::from(light.position, {}).grown(light.radius + light.softness + LightScene{}.penetration),
                    found);
  for (const Occluder& occluder : found) {
    if (std::ranges::find(spared, occluder.owner) == spared.end()) out.push_back(occluder.segment);
  }
}

} // namespace wisp
