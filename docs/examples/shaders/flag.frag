// Makes a sprite wave, the more the further from its left edge.
uniform float wind;

vec4 effect(vec2 uv) {
  float wave = sin(uv.x * 8.0 - time * 6.0) * uv.x * wind;
  vec4 cloth = screen(uv + vec2(0.0, wave * 0.12));
  return vec4(cloth.rgb * (1.0 + wave * 0.25), cloth.a);
}
