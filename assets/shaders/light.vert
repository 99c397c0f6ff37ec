// Triangles that cover what lights shine on.
uniform mat3x2 to_clip_space;

layout(location = 0) in vec3 position; // canvas pixels, and the layer
layout(location = 1) in vec2 vertex_offset;
layout(location = 2) in vec3 vertex_color;
layout(location = 3) in vec2 vertex_beam;

out vec2 offset; // from the light, in radii, with x along its beam
flat out vec3 color;
flat out vec2 beam; // the cosines at which the beam is gone, and at full strength

void main() {
  offset = vertex_offset;
  color = vertex_color;
  beam = vertex_beam;
  gl_Position = vec4(to_clip_space * vec3(position.xy, 1.0), position.z, 1.0);
}
