// The third line has a mistake.
vec4 effect(vec2 uv) {
  return vec4(brightness);
}
