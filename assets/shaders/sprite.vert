// Sprites, text and shapes.
uniform mat3x2 to_clip_space;

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texture_point;
layout(location = 2) in vec4 vertex_color;

out vec2 uv;
out vec4 tint;

const float texture_span = 32768.0; // as in engine/render/quads.hpp

void main() {
  uv = texture_point / texture_span;
  tint = vertex_color;
  gl_Position = vec4(to_clip_space * vec3(position, 1.0), 0.0, 1.0);
}
