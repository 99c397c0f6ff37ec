#include "engine/world/motion.hpp"

#include "engine/core/time.hpp"

namespace wisp {
namespace {

void bounce(double& place, double& speed, double low, double high) {
  if (place < low) {
    place = std::min(2 * low - place, high);
    speed = std::abs(speed);
  } else if (place > high) {
    place = std::max(2 * high - place, low);
    speed = -std::abs(speed);
  }
}

double wrapped(double place, double low, double span) {
  return span > 0 ? place - span * std::floor((place - low) / span) : low;
}

} // namespace

void advance(Pool<Motion>& motions, Objects& objects) {
  for (Motion& motion : motions) {
    Vec2& position = objects.position(motion.slot);
    position += motion.velocity * tick_seconds;
    const Rect& area = motion.area;
    if (motion.edge == Edge::none || area.contains(position)) continue;
    if (motion.edge == Edge::bounce) {
      bounce(position.x, motion.velocity.x, area.x, area.right());
      bounce(position.y, motion.velocity.y, area.y, area.bottom());
    } else {
      position = {wrapped(position.x, area.x, area.width), wrapped(position.y, area.y, area.height)};
      objects.settle(motion.slot);
    }
  }
}

} // namespace wisp
