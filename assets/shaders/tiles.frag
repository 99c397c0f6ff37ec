// A whole grid of tiles. Each cell holds the centre and the size of its tile in the atlas. A negative size is a flip,
// and a negative centre x swaps the axes.
uniform sampler2D atlas;
uniform sampler2D cells;
uniform vec2 size; // in cells
uniform vec4 tint;

in vec2 wisp_uv;
out vec4 pixel;

const float just_inside = 0.9999999;

void main() {
  vec2 at = clamp(wisp_uv, 0.0, just_inside) * size;
  ivec2 cell = ivec2(at);
  vec4 tile = texelFetch(cells, cell, 0);
  vec2 within = at - vec2(cell) - 0.5;
#ifdef DIAGONALS
  within = tile.x < 0.0 ? within.yx : within;
  tile.x = abs(tile.x);
#endif
  pixel = texture(atlas, tile.xy + within * tile.zw) * tint;
}
