// Which part of a world is seen.
#pragma once

#include <optional>

#include "engine/world/objects.hpp"

namespace wisp {

class Camera {
public:
  /// Until it is moved, the world's (0, 0) is at its top left.
  explicit Camera(Vec2 view_size) : view_size_(view_size), position_(view_size / 2), previous_(position_) {}

  /// Of the centre.
  Vec2 position() const { return position_; }
  void set_position(Vec2 position);
  double zoom() const { return zoom_; }
  void set_zoom(double zoom);
  /// The view stays inside them; if they are the smaller, they are centred.
  const std::optional<Rect>& bounds() const { return bounds_; }
  void set_bounds(std::optional<Rect> bounds);
  /// In canvas pixels.
  Vec2 view_size() const { return view_size_; }
  void set_view_size(Vec2 size);

  /// Jumps to the target. After that, `lag` is the seconds that it takes to close most (63%) of a gap.
  void follow(const Objects& objects, ObjectId target, double lag = 0, Vec2 offset = {});
  void stop_following() { target_ = {}; }
  ObjectId target() const { return target_; }
  double lag() const { return lag_; }
  Vec2 offset() const { return offset_; }

  /// Only the picture shakes. A weaker shake does not cut a stronger one short.
  void shake(double pixels, double seconds);

  /// The part of the world in view.
  Rect view() const { return Rect::around(position_, view_size_ / zoom_); }
  /// The screen's (0, 0) is the top left of the view.
  Vec2 to_screen(Vec2 point) const { return (point - position_) * zoom_ + view_size_ / 2; }
  Vec2 to_world(Vec2 point) const { return (point - view_size_ / 2) / zoom_ + position_; }

  void begin_tick() { previous_ = position_; }
  void advance(const Objects& objects);

  /// From the world to the screen, for a frame between two ticks. With `snaps`, by whole pixels.
  Affine drawn_transform(const Objects& objects, double blend, bool snaps) const;

private:
  Vec2 confined(Vec2 position) const;
  Vec2 snapped(const Objects& objects, Vec2 corner, double blend) const;
  double shake_strength() const { return shake_left_ > 0 ? shake_pixels_ * shake_left_ / shake_seconds_ : 0; }

  Vec2 view_size_;
  Vec2 position_;
  Vec2 previous_;
  double zoom_ = 1;
  std::optional<Rect> bounds_;
  bool moved_ = false;

  ObjectId target_;
  double lag_ = 0;
  Vec2 offset_;

  double shake_pixels_ = 0;
  double shake_seconds_ = 0;
  double shake_left_ = 0;
  Vec2 shake_offset_;
  std::int64_t ticks_ = 0;

  /// The last frame's top left, as it was and as it was drawn. Only drawing reads them.
  mutable Vec2 last_corner_;
  mutable Vec2 last_snapped_;
};

} // namespace wisp
