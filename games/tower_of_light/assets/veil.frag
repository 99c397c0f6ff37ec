// What the hero cannot see. The picture has a pixel for each cell: its red is how well the cell was seen a turn ago
// and its green how well now, from 0 for never, through 0.5 for remembered, to 1 for in sight.
uniform vec2 cells;
uniform float turned;              // from a turn ago, 0, to now, 1
uniform vec2 first, second, third; // the beacons, which show all that they reach
uniform float first_reach, second_reach, third_reach;
uniform vec2 source; // the newest of them
uniform float reach; // how far its light has come
uniform float wave;  // how bright the front of that light is

const float tile = 24.0;
const vec3 night = vec3(0.0);
const vec3 memory = vec3(0.05, 0.06, 0.19);
const vec3 gold = vec3(1.0, 0.87, 0.48);

float seen(vec2 cell) {
  vec4 both = screen((cell + 0.5) / cells);
  return mix(both.r, both.g, turned);
}

vec4 effect(vec2 uv) {
  vec2 at = world / tile - 0.5, cell = floor(at), part = smoothstep(0.1, 0.9, fract(at));
  float level = mix(mix(seen(cell), seen(cell + vec2(1, 0)), part.x),
                    mix(seen(cell + vec2(0, 1)), seen(cell + 1.0), part.x), part.y);

  float lit = max(first_reach - distance(world, first), second_reach - distance(world, second));
  lit = max(lit, third_reach - distance(world, third));
  // Once the light has settled, what is out of sight is a little dimmer, since an enemy there is not shown.
  level = max(level, smoothstep(-34.0, 14.0, lit) * mix(0.74, 0.92, wave));
  // The last one also shows the chaos that it is about to sweep away.
  level = max(level, smoothstep(0.0, 220.0, third_reach) * 0.74);

  float dark = level < 0.5 ? mix(1.0, 0.52, level * 2.0) : mix(0.52, 0.0, level * 2.0 - 1.0);
  vec4 shade = vec4(mix(night, memory, min(level * 2.0, 1.0)), dark);
  if (wave <= 0.0) return shade;

  // The front of the light, with rays trailing behind it.
  vec2 away = world - source;
  float behind = reach - length(away);
  float angle = atan(away.y, away.x);
  float rays = 0.6 + 0.25 * sin(angle * 17.0 + time) + 0.15 * sin(angle * 41.0 - time * 2.0);
  float trail = smoothstep(170.0 * rays, 0.0, behind);
  float glow = wave * smoothstep(-8.0, 0.0, behind) * (trail * trail * 0.75 + rays * rays * 0.16);
  float cover = glow + dark * (1.0 - glow);
  vec3 light = mix(gold, vec3(1.0), smoothstep(14.0, 0.0, behind));
  return vec4((light * glow + shade.rgb * dark * (1.0 - glow)) / max(cover, 0.001), cover);
}
