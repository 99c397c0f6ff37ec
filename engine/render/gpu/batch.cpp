#include "engine/render/gpu/batch.hpp"

#include <algorithm>
#include <cstddef>

namespace wisp {
namespace {

constexpr int most_vertices = 1 << 15; // 16-bit indices reach them all
constexpr std::array<int, 6> corners_of_two_triangles{0, 1, 2, 0, 2, 3};

constexpr Shader sprite_shader{"sprite.vert", "sprite.frag"};
constexpr Shader untinted_shader{"sprite.vert", "sprite.frag", "UNTINTED"};
constexpr Shader one_tint_shader{"sprite.vert", "sprite.frag", "ONE_TINT"};
constexpr Shader flash_shader{"sprite.vert", "sprite.frag", "FLASH"};

void draw_quads(std::size_t first, std::size_t count) {
  const std::size_t offset = first * corners_of_two_triangles.size() * sizeof(std::uint16_t);
  glDrawRangeElements(GL_TRIANGLES, first * 4, (first + count) * 4 - 1,
                      static_cast<GLsizei>(count * corners_of_two_triangles.size()), GL_UNSIGNED_SHORT,
                      reinterpret_cast<const void*>(offset));
}

} // namespace

Batch::Batch(Device& device, QuadQueue& queue) : device_(device), queue_(queue), vertices_(most_vertices) { discard(); }

void Batch::add(const Placement& from, const Affine& to_canvas, Color color) {
  Vertex* const corners = add(from.texture);
  const Vec2 top_right = to_canvas.origin + to_canvas.x_axis;
  corners[0] = vertex_at(to_canvas.origin, from.near, color);
  corners[1] = vertex_at(top_right, {from.far.u, from.near.v}, color);
  corners[2] = vertex_at(top_right + to_canvas.y_axis, from.far, color);
  corners[3] = vertex_at(to_canvas.origin + to_canvas.y_axis, {from.near.u, from.far.v}, color);
}

void Batch::flush(Mixing mixing) {
  if (queue_.next == vertices_.data()) return discard();
  send();
  std::size_t drawn = 0;
  if (draws_in_software()) {
    const Vec2 scale = device_.surface.scale();
    for (const PlainRun& run : find_plain_runs({vertices_.data(), queue_.next}, scale.x * scale.y)) {
      if (drawn < run.first) draw(device_.use(sprite_shader, mixing), drawn, run.first);
      draw_plain(run, mixing);
      drawn = run.end;
    }
  }
  if (drawn < quads()) draw(device_.use(sprite_shader, mixing), drawn, quads());
  discard();
}

void Batch::draw_plain(const PlainRun& run, Mixing mixing) {
  Program& program = device_.use(run.color == white ? untinted_shader : one_tint_shader, mixing);
  program.set("one_tint", run.color);
  if (run.stands_alone) glFlush();
  draw(program, run.first, run.end);
  if (run.stands_alone) glFlush();
}

void Batch::flush_flashing(Color flash, double opacity) {
  Program& program = device_.use(flash_shader);
  program.set("flash", flash);
  program.set("opacity", opacity);
  send();
  draw(program, 0, quads());
  discard();
}

void Batch::discard() { queue_ = {vertices_.data(), vertices_.data() + vertices_.size(), no_texture}; }

void Batch::send() {
  if (!layout_.exists()) make_buffers();
  device_.bind_texture(queue_.texture, device_.picture_sampling);
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer_.name());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(quads() * 4 * sizeof(Vertex)), vertices_.data(),
               GL_STREAM_DRAW);
  ++device_.draw_calls;
}

void Batch::draw(Program& program, std::size_t first, std::size_t end) const {
  program.set("to_clip_space", device_.surface.to_clip_space());
  const std::size_t at_once = draws_in_software() ? most_software_quads : end - first;
  for (; first < end; first += at_once) draw_quads(first, std::min(at_once, end - first));
}

void Batch::make_buffers() {
  std::vector<std::uint16_t> indices;
  indices.reserve(most_vertices / 4 * corners_of_two_triangles.size());
  for (int first = 0; first < most_vertices; first += 4) {
    for (const int corner : corners_of_two_triangles) indices.push_back(static_cast<std::uint16_t>(first + corner));
  }
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, index_buffer_.name());
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size() * sizeof(std::uint16_t)), indices.data(),
               GL_STATIC_DRAW);
  glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer_.name());
  describe_attribute(0, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, x));
  describe_attribute(1, 2, GL_UNSIGNED_SHORT, sizeof(Vertex), offsetof(Vertex, at));
  describe_attribute(2, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, color));
}

} // namespace wisp
