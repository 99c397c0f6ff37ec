uniform float speed;

vec4 effect(vec2 uv) { return vec4(0.0, 0.0, speed / 2.0, 1.0); }
