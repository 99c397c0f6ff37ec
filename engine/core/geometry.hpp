// Points and rectangles. Units are pixels and degrees, and y points down.
#pragma once

#include <algorithm>
#include <cmath>
#include <compare>
#include <numbers>

namespace wisp {

constexpr double to_radians(double degrees) { return degrees * (std::numbers::pi / 180); }
constexpr double to_degrees(double radians) { return radians * (180 / std::numbers::pi); }

struct Vec2 {
  double x = 0;
  double y = 0;

  friend constexpr bool operator==(Vec2, Vec2) = default;
  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator*(Vec2 a, Vec2 b) { return {a.x * b.x, a.y * b.y}; }
  friend constexpr Vec2 operator/(Vec2 a, Vec2 b) { return {a.x / b.x, a.y / b.y}; }
  friend constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
  friend constexpr Vec2 operator/(Vec2 a, double divisor) { return {a.x / divisor, a.y / divisor}; }
  constexpr Vec2 operator-() const { return {-x, -y}; }
  constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
  constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
constexpr Vec2 lerp(Vec2 from, Vec2 to, double fraction) { return from + (to - from) * fraction; }
inline double length(Vec2 v) { return std::sqrt(dot(v, v)); }
inline double distance(Vec2 a, Vec2 b) { return length(b - a); }

/// Halves round up, not away from zero, so that a picture does not shift as it crosses the origin.
inline Vec2 rounded(Vec2 v) { return {std::floor(v.x + 0.5), std::floor(v.y + 0.5)}; }

/// The zero vector stays zero.
inline Vec2 normalized(Vec2 v) {
  const double size = length(v);
  return size > 0 ? v / size : v;
}

/// Clockwise on screen.
inline Vec2 rotated(Vec2 v, double degrees) {
  if (degrees == 0) return v;
  const double cosine = std::cos(to_radians(degrees));
  const double sine = std::sin(to_radians(degrees));
  return {v.x * cosine - v.y * sine, v.x * sine + v.y * cosine};
}

struct Rect {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  static constexpr Rect from(Vec2 corner, Vec2 size) { return {corner.x, corner.y, size.x, size.y}; }
  static constexpr Rect around(Vec2 center, Vec2 size) { return from(center - size / 2, size); }
  static constexpr Rect spanning(Vec2 a, Vec2 b) {
    const Vec2 low{std::min(a.x, b.x), std::min(a.y, b.y)};
    return from(low, Vec2{std::max(a.x, b.x), std::max(a.y, b.y)} - low);
  }

  constexpr double right() const { return x + width; }
  constexpr double bottom() const { return y + height; }
  constexpr Vec2 corner() const { return {x, y}; }
  constexpr Vec2 far_corner() const { return {right(), bottom()}; }
  constexpr Vec2 size() const { return {width, height}; }
  constexpr Vec2 center() const { return corner() + size() / 2; }
  constexpr Rect moved(Vec2 by) const { return from(corner() + by, size()); }
  constexpr Rect grown(double by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
  constexpr bool contains(Vec2 p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
  constexpr bool touches(const Rect& other) const {
    return x <= other.right() && other.x <= right() && y <= other.bottom() && other.y <= bottom();
  }
  constexpr Rect joined(const Rect& other) const {
    return spanning({std::min(x, other.x), std::min(y, other.y)},
                    {std::max(right(), other.right()), std::max(bottom(), other.bottom())});
  }
  friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

/// A column and a row of a grid, or a pixel of an image.
struct Cell {
  int x = 0;
  int y = 0;

  friend constexpr auto operator<=>(Cell, Cell) = default;
  friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
};

constexpr Vec2 to_vec2(Cell cell) { return {static_cast<double>(cell.x), static_cast<double>(cell.y)}; }

/// A rectangle of whole cells or pixels.
struct Area {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  constexpr Vec2 size() const { return to_vec2({width, height}); }
  constexpr bool contains(Cell c) const { return c.x >= x && c.x < x + width && c.y >= y && c.y < y + height; }
  friend constexpr auto operator<=>(const Area&, const Area&) = default;
};

/// One side of a solid. Seen on screen, an outline runs clockwise, so the solid is on the right of from → to.
struct Segment {
  Vec2 from;
  Vec2 to;

  constexpr Vec2 outward() const { return {to.y - from.y, from.x - to.x}; }
};

/// Scale, rotation and translation in one.
struct Affine {
  Vec2 x_axis{1, 0};
  Vec2 y_axis{0, 1};
  Vec2 origin;

  static Affine from(Vec2 position, double degrees = 0, Vec2 scale = {1, 1}) {
    const Vec2 right = rotated({1, 0}, degrees);
    return {right * scale.x, Vec2{-right.y, right.x} * scale.y, position};
  }

  constexpr Vec2 turn(Vec2 v) const { return x_axis * v.x + y_axis * v.y; }
  constexpr Vec2 operator()(Vec2 point) const { return origin + turn(point); }
  /// `inner` applies first.
  constexpr Affine operator*(const Affine& inner) const {
    return {turn(inner.x_axis), turn(inner.y_axis), (*this)(inner.origin)};
  }
  constexpr Affine moved(Vec2 by) const { return {x_axis, y_axis, (*this)(by)}; }
  /// The point that maps to `point`; not finite if the transform flattens the plane.
  constexpr Vec2 undo(Vec2 point) const {
    return Vec2{cross(point - origin, y_axis), cross(x_axis, point - origin)} / cross(x_axis, y_axis);
  }
};

/// Division that rounds down, so that cell -1 is in chunk -1.
constexpr int floor_divide(int value, int divisor) { return value / divisor - (value % divisor < 0 ? 1 : 0); }

} // namespace wisp
