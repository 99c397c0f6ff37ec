// Clouds, or their shadows: wherever the noise rises above a level that falls as the cover grows.
uniform sampler2D noise;
uniform vec4 color;
uniform float cover;

in vec2 swirl_at;
in vec2 body_at;
in vec2 detail_at;
out vec4 pixel;

const float bend = 0.04;
const float raggedness = 0.25;
const float edge = 0.07;
const float bunching = 0.75;

void main() {
  vec2 swirl = texture(noise, swirl_at).ba - 0.5;
  float height = mix(texture(noise, body_at + swirl * bend).r, texture(noise, detail_at).g, raggedness);
  // Most heights are near the middle, so the level moves slowly there and quickly at the ends.
  float clearness = 1.0 - 2.0 * cover;
  float level = 0.5 + (0.5 + edge) * mix(clearness, clearness * clearness * clearness, bunching);
  pixel = vec4(color.rgb, 1.0) * (color.a * smoothstep(level - edge, level + edge, height));
}
