// Moonlit mist that drifts over the dark, and thins where there is firelight. The built-in :fog is the part that the
// torch lights up; this is the part that is seen without it.
uniform vec4 color;
uniform float thickness;
uniform vec2 view; // its top left. Far out in the endless maze, `world` has too few digits.

const vec2 bank_size = vec2(150.0, 64.0); // in pixels
const vec2 wind = vec2(0.045, 0.012);     // banks a second
const float shades = 7.0;                 // so few that it looks drawn

float grain(vec2 corner) {
  vec3 mixed = fract(corner.xyx * 0.1031);
  mixed += dot(mixed, mixed.yzx + 33.33);
  return fract((mixed.x + mixed.y) * mixed.z);
}

float billow(vec2 at) {
  vec2 corner = floor(at);
  vec2 way = smoothstep(0.0, 1.0, fract(at));
  return mix(mix(grain(corner), grain(corner + vec2(1.0, 0.0)), way.x),
             mix(grain(corner + vec2(0.0, 1.0)), grain(corner + vec2(1.0, 1.0)), way.x), way.y);
}

vec4 effect(vec2 uv) {
  vec2 pixel = floor(view + uv * resolution);
  vec2 at = pixel / bank_size + wind * time;
  at.y += billow(at * 1.7 - wind * time * 3.0) * 0.8;
  float cloud = billow(at) * 0.58 + billow(at * 2.3 + wind * time) * 0.28 + billow(at * 5.1) * 0.14;

  vec3 behind = screen(uv).rgb;
  float cover = smoothstep(0.4, 0.85, cloud) * thickness * (1.0 - smoothstep(0.08, 0.5, behind.r));
  float dither = mod(pixel.x + pixel.y, 2.0) * 0.5;
  cover = floor(cover / thickness * shades + dither) / shades * thickness;
  return vec4(1.0 - (1.0 - behind) * (1.0 - color.rgb * cover), 1.0);
}
