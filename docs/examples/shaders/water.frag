// Below the shore, shows the picture above it, upside down and rippling.
uniform float shore; // from 0, the top, to 1
uniform vec3 tint;

vec4 effect(vec2 uv) {
  float depth = uv.y - shore;
  if (depth < 0.0) return screen(uv);
  float ripple = sin(depth * 150.0 - time * 3.0) * depth * 0.03;
  return vec4(mix(screen(vec2(uv.x + ripple, shore - depth * 1.6)).rgb, tint, 0.25 + depth), 1.0);
}
