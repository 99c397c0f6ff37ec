// Mirrors the picture, and mixes a colour into it.
uniform vec3 color;
uniform float amount;

vec4 effect(vec2 uv) {
  vec4 drawn = screen(vec2(1.0 - uv.x, uv.y));
  return vec4(mix(drawn.rgb, color, amount), drawn.a);
}
