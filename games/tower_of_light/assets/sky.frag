// The sky behind the tower: a storm that circles the light, in the colours of the game's palette.
uniform vec2 lamp;  // the top of the tower, on the canvas
uniform float dawn; // 0 in chaos, 1 once the tower is won

const vec3 ramp[9] = vec3[](vec3(11, 8, 20), vec3(26, 14, 44), vec3(45, 22, 74), vec3(78, 35, 110), vec3(134, 56, 128),
                            vec3(204, 98, 104), vec3(240, 160, 80), vec3(255, 217, 102), vec3(255, 246, 200));

float hash(vec2 at) {
  at = fract(at * vec2(0.1371, 0.1093)) * 27.3;
  return fract(at.x * at.y * (at.x + at.y + 1.7));
}

float billow(vec2 at) {
  vec2 low = floor(at), part = smoothstep(0.0, 1.0, fract(at));
  vec2 sides = mix(vec2(hash(low), hash(low + vec2(0, 1))), vec2(hash(low + vec2(1, 0)), hash(low + 1.0)), part.x);
  return mix(sides.x, sides.y, part.y);
}

vec4 effect(vec2 uv) {
  vec2 at = floor(world), away = at - lamp;
  float far = length(away * vec2(1.0, 1.5));
  float turn = far * 0.004 - time * 0.025;
  vec2 spun = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * (away * vec2(1.0, 2.4));
  float cloud = billow(spun / 80.0) * 0.6 + billow(spun / 31.0) * 0.28 + billow(spun / 11.0) * 0.12;

  float angle = atan(away.y, away.x);
  float rays = smoothstep(0.2, 0.9, sin(angle * 7.0 + time * 0.15) * sin(angle * 3.0 - time * 0.1 + 1.0));
  float light = exp(-far / (135.0 + dawn * 260.0));
  float level = 0.9 + light * (7.4 + rays * 1.8) + (cloud - 0.5) * 4.2 * (1.0 - light * light) + uv.y * uv.y * 1.6;
  level += (mod(at.x + at.y, 2.0) - 0.5) * 0.22;
  return vec4(ramp[int(clamp(level, 0.0, 8.0))] / 255.0, 1.0);
}
