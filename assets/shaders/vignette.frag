// Darkens towards the corners.
uniform vec4 color;
uniform float strength;
uniform float radius;

in vec2 wisp_uv;
out vec4 pixel;

const float center_to_corner = sqrt(0.5);
const float narrowest_fade = 0.001;

void main() {
  float away = length(wisp_uv - 0.5) / center_to_corner;
  pixel = vec4(color.rgb, 1.0) * (color.a * strength * smoothstep(radius, 1.0 + narrowest_fade, away));
}
