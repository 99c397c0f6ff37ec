// Banks of fog with strands along them. A slower sheet of noise bends both, so they curl as they drift.
uniform sampler2D noise;
uniform vec4 color;
uniform float density;

in vec2 swirl_at;
in vec2 body_at;
in vec2 detail_at;
out vec4 pixel;

const vec2 bank_bend = vec2(0.07, 0.13);
const vec2 strand_bend = vec2(0.10, 0.30);
const vec2 bank_edges = vec2(0.28, 0.85);
const float strand_thinness = 2.6;
const float haze = 0.08;      // the thickness between banks
const float bank_body = 0.45; // the thickness of a bank between its strands
const float thickest = 2.4;

void main() {
  vec2 swirl = texture(noise, swirl_at).ba - 0.5;
  float bank = smoothstep(bank_edges.x, bank_edges.y, texture(noise, body_at + swirl * bank_bend).r);
  float ridge = max(1.0 - strand_thinness * abs(texture(noise, detail_at + swirl * strand_bend).g - 0.5), 0.0);
  float depth = density * thickest * (haze + bank * mix(bank_body, 1.0, ridge * ridge));
  pixel = vec4(color.rgb, 1.0) * (color.a * (1.0 - exp2(-depth)));
}
