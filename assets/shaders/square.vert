// The unit square, as a strip of four vertices that needs no buffer. The prefix keeps clear of a game's own names.
uniform mat3x2 wisp_place;

out vec2 wisp_uv;

void main() {
  wisp_uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  gl_Position = vec4(wisp_place * vec3(wisp_uv, 1.0), 0.0, 1.0);
}
