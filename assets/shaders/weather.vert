// Like square.vert, with a place on each of three sheets of noise that slide over the world.
uniform mat3x2 wisp_place;
uniform mat3x2 to_swirl;
uniform mat3x2 to_body;
uniform mat3x2 to_detail;

out vec2 swirl_at;
out vec2 body_at;
out vec2 detail_at;

void main() {
  vec3 corner = vec3(gl_VertexID & 1, gl_VertexID >> 1, 1.0);
  swirl_at = to_swirl * corner;
  body_at = to_body * corner;
  detail_at = to_detail * corner;
  gl_Position = vec4(wisp_place * corner, 0.0, 1.0);
}
