// Where the objects of a world are. What every frame reads is in arrays of its own, indexed by slot.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/geometry.hpp"
#include "engine/core/handle.hpp"

namespace wisp {

using ObjectId = Handle<struct ObjectTag>;

struct Pose {
  double rotation = 0;
  Vec2 scale{1, 1};
  double z = 0;
  double alpha = 1;
  bool visible = true;
};

class Objects {
public:
  static constexpr std::size_t most = 1'000'000;
  /// A longer move in one tick is a jump, and is not drawn as a slide.
  static constexpr double longest_slide = 64;

  ObjectId add(Vec2 position);
  void remove(ObjectId id) { slots_.release(id); }
  bool holds(ObjectId id) const { return slots_.holds(id); }
  ObjectId at(std::uint32_t slot) const { return slots_.at(slot); }
  std::size_t size() const { return slots_.size(); }
  std::size_t extent() const { return slots_.extent(); }

  Vec2 position(std::uint32_t slot) const { return positions_[slot]; }
  /// Unchecked, for the engine's own motion.
  Vec2& position(std::uint32_t slot) { return positions_[slot]; }
  void place(std::uint32_t slot, Vec2 position) {
    const Vec2 moved = position - previous_[slot];
    if (dot(moved, moved) > longest_slide * longest_slide) previous_[slot] = position;
    positions_[slot] = position;
  }
  /// Draws the object where it is now, without a slide from where it was.
  void settle(std::uint32_t slot) { previous_[slot] = positions_[slot]; }

  const Pose& pose(std::uint32_t slot) const { return poses_[slot]; }
  void set_pose(std::uint32_t slot, const Pose& pose);
  /// Upright, unscaled, opaque and visible: drawing need not read the pose.
  bool is_plain(std::uint32_t slot) const { return plain_[slot] != 0; }

  /// From the object's own coordinates to the world's.
  Affine transform(std::uint32_t slot) const {
    return Affine::from(positions_[slot], poses_[slot].rotation, poses_[slot].scale);
  }

  /// `blend` runs from 0, the tick before, to 1, now.
  Vec2 drawn_position(std::uint32_t slot, double blend) const {
    return blend == 1 ? positions_[slot] : lerp(previous_[slot], positions_[slot], blend);
  }

  void begin_tick() { previous_ = positions_; }

private:
  Slots<ObjectTag> slots_;
  std::vector<Vec2> positions_;
  std::vector<Vec2> previous_;
  std::vector<std::uint8_t> plain_;
  std::vector<Pose> poses_;
};

} // namespace wisp
