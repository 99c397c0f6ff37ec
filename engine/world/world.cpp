#include "engine/world/world.hpp"

#include "engine/core/error.hpp"

namespace wisp {

ObjectId World::spawn(Vec2 position) {
  const ObjectId id = objects.add(position);
  details_.resize(objects.extent());
  details_[id.slot] = {.age = ++spawned_, .destroyed = false};
  born_.push_back(id);
  return id;
}

void World::destroy(ObjectId id) {
  if (!is_alive(id)) return;
  remove_body(id);
  details_[id.slot].destroyed = true;
  destroyed_.push_back(id);
}

void World::follow_teleport(ObjectId id) {
  const Details& details = details_[id.slot];
  if (details.body) physics.set_position(details.body, objects.position(id.slot));
  if (!details.attached) return;
  Attachment& attachment = attachments_.at(details.age);
  if (!objects.holds(attachment.parent)) return;
  const Vec2 offset = objects.transform(attachment.parent.slot).undo(objects.position(id.slot));
  if (std::isfinite(offset.x) && std::isfinite(offset.y)) attachment.offset = offset;
}

void World::move(ObjectId id, Vec2 delta) {
  if (delta == Vec2{}) return;
  const BodyId own = body(id);
  if (own && !details_[id.slot].attached) {
    objects.place(id.slot, physics.move(own, delta));
  } else {
    set_position(id, own ? physics.move(own, delta) : physics.move_point(objects.position(id.slot), delta));
  }
}

void World::set_pose(ObjectId id, const Pose& pose) {
  const Pose& before = objects.pose(id.slot);
  if (body(id) && pose.rotation != before.rotation) physics.set_rotation(body(id), pose.rotation);
  if (pose.z != before.z) visuals.owner_changed_z(id);
  objects.set_pose(id.slot, pose);
}

Vec2 World::velocity(ObjectId id) const {
  if (body(id)) return physics.velocity(body(id));
  const Motion* motion = motions_.find(id.slot);
  return motion != nullptr ? motion->velocity : Vec2{};
}

void World::set_velocity(ObjectId id, Vec2 velocity) {
  if (body(id)) {
    physics.set_velocity(body(id), velocity);
  } else if (velocity != Vec2{} || motions_.find(id.slot) != nullptr) {
    motions_[id.slot].velocity = velocity;
  }
}

void World::keep_within(ObjectId id, Edge edge, Rect area) {
  if (body(id)) fail(Fault::state, "an object with a body cannot be kept within an area: put static bodies around it");
  motions_[id.slot].edge = edge;
  motions_[id.slot].area = area;
}

void World::attach(ObjectId child, ObjectId parent) {
  details_[child.slot].attached = true;
  attachments_[details_[child.slot].age] = {child, parent, {}, objects.pose(parent.slot).rotation};
  follow_teleport(child);
}

void World::add_body(ObjectId id, BodyOptions options) {
  if (!is_alive(id)) fail(Fault::state, "this object is destroyed, so it cannot get a body");
  const Motion* motion = motions_.find(id.slot);
  if (motion != nullptr && motion->edge != Edge::none) {
    fail(Fault::state, "an object that is kept within an area cannot have a body: put static bodies around it");
  }
  const Vec2 had = velocity(id);
  options.listening = details_[id.slot].listening;
  const BodyId added = physics.add(options, owner_of(id), objects.position(id.slot), objects.pose(id.slot).rotation);
  remove_body(id);
  motions_.erase(id.slot);
  details_[id.slot].body = added;
  if (had != Vec2{} && options.type != BodyType::fixed) physics.set_velocity(added, had);
}

void World::remove_body(ObjectId id) {
  if (!body(id)) return;
  const Vec2 had = velocity(id);
  physics.remove(std::exchange(details_[id.slot].body, {}));
  set_velocity(id, had);
}

void World::set_listening(ObjectId id, bool listening) {
  details_[id.slot].listening = listening;
  if (body(id)) physics.set_listening(body(id), listening);
}

std::size_t World::add_tilemap(TilemapPlan plan, Vec2 origin, const BodyOptions& surface) {
  if (tilemaps_.size() >= most_tilemaps) fail(Fault::limit, "a world holds at most {} tilemaps", most_tilemaps);
  const TileSolids::Home home{physics, tilemaps_.size(), surface};
  tilemaps_.push_back(std::make_unique<Tilemap>(std::move(plan), origin, home));
  return tilemaps_.size() - 1;
}

void World::begin_tick() {
  objects.begin_tick();
  camera.begin_tick();
}

void World::step() {
  ++ticks_;
  stepped_ = true;
  advance(motions_, objects);
  physics.set_focus(camera.position());
  physics.step();
  for (const BodyMotion& motion : physics.moved()) {
    const ObjectId id = object_of(motion.owner);
    if (!objects.holds(id)) continue;
    objects.position(id.slot) = motion.position;
    Pose pose = objects.pose(id.slot);
    if (std::exchange(pose.rotation, motion.rotation) != motion.rotation) objects.set_pose(id.slot, pose);
  }
  visuals.advance();
  particles.advance(objects);
}

void World::carry_children() {
  for (auto& [age, attachment] : attachments_) {
    if (!objects.holds(attachment.parent)) continue;
    const std::uint32_t slot = attachment.child.slot;
    objects.place(slot, objects.transform(attachment.parent.slot)(attachment.offset));
    if (body(attachment.child)) physics.set_position(body(attachment.child), objects.position(slot));
    const double rotation = objects.pose(attachment.parent.slot).rotation;
    Pose pose = objects.pose(slot);
    pose.rotation += rotation - std::exchange(attachment.parent_rotation, rotation);
    set_pose(attachment.child, pose);
  }
}

std::vector<ObjectId> World::end_tick(const Pictures& pictures) {
  for (const ObjectId id : destroyed_) {
    visuals.remove_all(id);
    motions_.erase(id.slot);
    attachments_.erase(details_[id.slot].age);
    objects.remove(id);
  }
  if (!destroyed_.empty()) lamps.sweep(objects);
  carry_children();
  for (const ObjectId id : born_) objects.settle(id.slot);
  born_.clear();
  if (std::exchange(stepped_, false)) camera.advance(objects);
  if (fog_of_war) fog_of_war->look(objects, physics);
  visuals.settle(objects, pictures);
  return std::exchange(destroyed_, {});
}

} // namespace wisp
