#include "engine/world/camera.hpp"

#include "engine/core/random.hpp"
#include "engine/core/time.hpp"

namespace wisp {
namespace {

double confined_on_axis(double center, double view, double low, double span) {
  return view >= span ? low + span / 2 : std::clamp(center, low + view / 2, low + span - view / 2);
}

/// Holds the drawn place still when rounding alone would move it against the camera's own direction.
double steadied(double wanted, double last, double travel) {
  return std::abs(wanted - last) <= 1 && (wanted - last) * travel <= 0 ? last : wanted;
}

} // namespace

Vec2 Camera::confined(Vec2 position) const {
  if (!bounds_) return position;
  const Vec2 view = view_size_ / zoom_;
  return {confined_on_axis(position.x, view.x, bounds_->x, bounds_->width),
          confined_on_axis(position.y, view.y, bounds_->y, bounds_->height)};
}

void Camera::set_position(Vec2 position) {
  moved_ = true;
  position_ = confined(position);
  if (distance(previous_, position_) * zoom_ > Objects::longest_slide) previous_ = position_;
}

void Camera::set_zoom(double zoom) {
  zoom_ = zoom;
  set_position(position_);
}

void Camera::set_bounds(std::optional<Rect> bounds) {
  bounds_ = bounds;
  set_position(position_);
}

void Camera::set_view_size(Vec2 size) {
  if (size == view_size_) return;
  view_size_ = size;
  position_ = confined(moved_ ? position_ : size / 2);
  previous_ = position_;
}

void Camera::follow(const Objects& objects, ObjectId target, double lag, Vec2 offset) {
  target_ = target;
  lag_ = lag;
  offset_ = offset;
  set_position(objects.position(target.slot) + offset);
  previous_ = position_;
}

void Camera::shake(double pixels, double seconds) {
  if (pixels < shake_strength()) return;
  shake_pixels_ = pixels;
  shake_seconds_ = seconds;
  shake_left_ = seconds;
}

void Camera::advance(const Objects& objects) {
  if (objects.holds(target_)) {
    const double closing = lag_ > 0 ? 1 - std::exp(-tick_seconds / lag_) : 1;
    set_position(lerp(position_, objects.position(target_.slot) + offset_, closing));
  }
  Random jolt(static_cast<std::uint64_t>(++ticks_));
  shake_offset_ = rotated({shake_strength(), 0}, jolt.unit() * 360);
  shake_left_ = std::max(0.0, shake_left_ - tick_seconds);
}

// Rounding the camera and its target apart makes the target shiver on screen, so their difference is rounded instead.
Vec2 Camera::snapped(const Objects& objects, Vec2 corner, double blend) const {
  Vec2 wanted = rounded(corner);
  if (objects.holds(target_)) {
    const Vec2 target = objects.drawn_position(target_.slot, blend) * zoom_;
    const Vec2 relative = rounded(target) - rounded(target - corner);
    const Vec2 travel = corner - last_corner_;
    wanted = {steadied(relative.x, last_snapped_.x, travel.x), steadied(relative.y, last_snapped_.y, travel.y)};
    if (bounds_) {
      const Vec2 middle = view_size_ / 2;
      wanted = rounded(confined((wanted + middle) / zoom_) * zoom_ - middle);
    }
  }
  last_corner_ = corner;
  last_snapped_ = wanted;
  return wanted;
}

Affine Camera::drawn_transform(const Objects& objects, double blend, bool snaps) const {
  const Vec2 corner = lerp(previous_, position_, blend) * zoom_ - view_size_ / 2;
  const Vec2 origin = snaps ? rounded(shake_offset_) - snapped(objects, corner, blend) : shake_offset_ - corner;
  return {{zoom_, 0}, {0, zoom_}, origin};
}

} // namespace wisp
