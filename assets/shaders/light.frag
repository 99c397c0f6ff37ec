// engine/render/light.cpp computes the same falloff and beam.
in vec2 offset;
flat in vec3 color;
flat in vec2 beam;
out vec4 pixel;

const float core_tightness = 2.0;

void main() {
  float squared = dot(offset, offset);
  float left = max(1.0 - squared, 0.0);
  float level = left * left / (1.0 + core_tightness * squared);
#ifdef BEAM
  level *= squared > 0.0 ? smoothstep(beam.x, beam.y, offset.x * inversesqrt(squared)) : 1.0;
#endif
  pixel = vec4(color * level, 0.0);
}
