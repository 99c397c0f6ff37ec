// assets/shaders/light.frag computes the same falloff and beam.
#include "engine/render/light.hpp"

namespace wisp {
namespace {

/// Higher gives a smaller bright core and a longer dim tail.
constexpr double core_tightness = 2;

/// The part of a beam's angle that is at full strength.
constexpr double beam_core = 0.6;

double beam_level(const Light& light, Vec2 offset) {
  if (light.cone >= 360) return 1;
  if (light.cone <= 0) return 0;
  if (offset == Vec2{}) return 1;
  const BeamEdge edge = beam_edge(light.cone);
  const double cosine = dot(normalized(offset), rotated({1, 0}, light.direction));
  const double inside = std::clamp((cosine - edge.outer) / (edge.inner - edge.outer), 0.0, 1.0);
  return inside * inside * (3 - 2 * inside);
}

} // namespace

double falloff(double fraction) {
  const double squared = fraction * fraction;
  if (!(squared < 1)) return 0;
  return (1 - squared) * (1 - squared) / (1 + core_tightness * squared);
}

BeamEdge beam_edge(double cone) {
  constexpr double narrowest_fade = 1e-5;
  const double half = to_radians(cone) / 2;
  const double inner = std::cos(half * beam_core);
  return {inner, std::min(std::cos(half), inner - narrowest_fade)};
}

double light_level(const Light& light, Vec2 point) {
  if (!(light.radius > 0) || !(light.intensity > 0)) return 0;
  const Vec2 offset = point - light.position;
  const double level = falloff(length(offset) / light.radius);
  return level > 0 ? level * beam_level(light, offset) * light.intensity * light.color.a / 255 : 0;
}

bool in_shadow(const Light& light, std::span<const Segment> occluders, Vec2 point) {
  if (!light.shadows) return false;
  const Vec2 ray = point - light.position;
  return std::ranges::any_of(occluders, [&](const Segment& side) {
    const bool separates =
        dot(side.outward(), light.position - side.from) > 0 && dot(side.outward(), point - side.from) < 0;
    return separates && cross(ray, side.from - light.position) * cross(ray, side.to - light.position) <= 0;
  });
}

} // namespace wisp
