// Lights as plain values, and the same falloff as the picture's for rules to use. Needs no OpenGL.
#pragma once

#include <span>

#include "engine/core/color.hpp"
#include "engine/core/geometry.hpp"

namespace wisp {

/// Ambient and lights add up, to at most this many times a picture's own colour.
inline constexpr double max_brightness = 1.5;

/// In the world's pixels and degrees.
struct Light {
  Vec2 position;
  double radius = 100;
  Color color = white;
  double intensity = 1;
  double cone = 360;    ///< the beam's whole angle
  double direction = 0; ///< of the beam: 0 is to the right, 90 is down
  bool shadows = false;
  double softness = 0; ///< the radius of the flame. 0 gives sharp shadows, and is by far the cheapest
};

/// From 1 at the centre to 0 at a `fraction` 1 of the radius.
double falloff(double fraction);

/// How much of its colour a light adds at `point` when nothing is in the way: intensity, falloff and cone.
double light_level(const Light& light, Vec2 point);

/// Whether an occluder hides `point` from the light's centre. Never for a light without shadows.
bool in_shadow(const Light& light, std::span<const Segment> occluders, Vec2 point);

/// The cosines of the angles from a beam's direction at which it starts to fade, and is gone.
struct BeamEdge {
  double inner = 0;
  double outer = 0;
};
BeamEdge beam_edge(double cone);

struct SceneLight {
  Light light;
  /// The sides within the radius plus the softness; more do no harm. Only those that face the light cast a shadow, so
  /// a light shines out of a solid that holds it. Include the others: they stop light that sinks into a thin wall.
  std::span<const Segment> occluders;
};

struct LightScene {
  Color ambient = black;
  std::span<const SceneLight> lights;
  Affine to_canvas;        ///< from the coordinates of lights and occluders
  Rect area;               ///< the part of the canvas to light
  double penetration = 12; ///< how far light sinks into a wall that it meets, in the world's pixels
};

} // namespace wisp
