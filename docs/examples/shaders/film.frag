// Turns the whole scene into an old photograph.
uniform float amount;

vec4 effect(vec2 uv) {
  vec3 color = screen(uv).rgb;
  float brightness = dot(color, vec3(0.3, 0.6, 0.1));
  return vec4(mix(color, brightness * vec3(1.3, 1.05, 0.7), amount), 1.0);
}
