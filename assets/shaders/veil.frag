// Fog of war. The cover has a pixel for each cell.
uniform sampler2D cover;
uniform vec4 color;

in vec2 wisp_uv;
out vec4 pixel;

void main() {
  // Easing between the centres of cells hides the creases that plain blending leaves.
  vec2 size = vec2(textureSize(cover, 0));
  vec2 at = wisp_uv * size - 0.5;
  vec2 eased = floor(at) + smoothstep(0.0, 1.0, fract(at));
  pixel = vec4(color.rgb, 1.0) * (color.a * texture(cover, (eased + 0.5) / size).a);
}
