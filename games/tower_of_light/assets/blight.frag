// Chaos on the ground: crawling stains and veins, which each beacon burns away as far as it reaches.
uniform vec2 first, second, third; // the beacons, in the world
uniform float first_reach, second_reach, third_reach;

const vec3 stain = vec3(0.14, 0.06, 0.24);
const vec3 vein = vec3(0.85, 0.30, 0.95);
const vec3 gold = vec3(1.0, 0.85, 0.40);

float hash(vec2 at) {
  at = fract(at * vec2(0.1031, 0.1173)) * 31.7;
  return fract(at.x * at.y * (at.x + at.y + 3.1));
}

float noise(vec2 at) {
  vec2 cell = floor(at), part = smoothstep(0.0, 1.0, fract(at));
  return mix(mix(hash(cell), hash(cell + vec2(1, 0)), part.x),
             mix(hash(cell + vec2(0, 1)), hash(cell + 1.0), part.x), part.y);
}

vec4 effect(vec2 uv) {
  vec2 at = floor(world);
  float growth = noise(at / 46.0 + time * 0.03) * 0.75 + noise(at / 11.0 - time * 0.12) * 0.25;

  // How many pixels beyond the light this is.
  float beyond = min(distance(at, first) - first_reach, distance(at, second) - second_reach);
  beyond = min(beyond, distance(at, third) - third_reach) + (growth - 0.5) * 30.0;
  if (beyond < 0.0) return vec4(gold, 0.04 + 0.5 * floor(smoothstep(-16.0, 0.0, beyond) * 4.0) / 4.0);
  if (beyond < 2.0) return vec4(1.0, 0.97, 0.80, 1.0);

  // Chaos heaps up where it has been pushed back.
  growth += 0.3 * smoothstep(30.0, 0.0, beyond);
  float pulse = 0.5 + 0.5 * sin(time * 2.0 + (at.x + at.y) * 0.03);
  if (abs(growth - 0.62) < 0.007) return vec4(vein, 0.35 + 0.45 * pulse);
  if (growth > 0.62) return vec4(mix(vein * 0.5, stain, step(0.65, growth)), 0.55);
  return vec4(stain, growth > 0.57 ? 0.34 : 0.2);
}
