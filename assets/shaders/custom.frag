// Goes before a game's own shader, which defines `effect`.
uniform float time;      // seconds
uniform vec2 resolution; // the size of the effect's area, in canvas pixels
vec2 world;              // where this pixel is in the world

uniform sampler2D wisp_screen;
uniform mat3x2 wisp_to_screen;
uniform mat3x2 wisp_to_world;
#ifdef WISP_SPRITE
uniform vec4 wisp_tint;
uniform vec4 wisp_flash;
uniform float wisp_covers; // 0 in a sprite that adds
#endif

in vec2 wisp_uv;
out vec4 wisp_pixel;

// What has been drawn at `uv` so far; for a sprite, its own picture.
vec4 screen(vec2 uv) {
#ifdef WISP_SPRITE
  if (uv != clamp(uv, 0.0, 1.0)) return vec4(0.0); // other pictures lie there
#endif
  vec4 drawn = texture(wisp_screen, wisp_to_screen * vec3(uv, 1.0));
  return drawn.a > 0.0 ? vec4(drawn.rgb / drawn.a, drawn.a) : drawn;
}

vec4 effect(vec2 uv);

void main() {
  world = wisp_to_world * vec3(wisp_uv, 1.0);
  vec4 result = clamp(effect(wisp_uv), 0.0, 1.0);
#ifdef WISP_SPRITE
  result *= wisp_tint;
  wisp_pixel = vec4(mix(result.rgb, wisp_flash.rgb, wisp_flash.a), wisp_covers) * result.a;
#else
  wisp_pixel = vec4(result.rgb * result.a, result.a);
#endif
}
