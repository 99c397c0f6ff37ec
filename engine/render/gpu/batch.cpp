#include "engine/render/gpu/batch.hpp"

#include <algorithm>
#include <cstddef>

#include "engine/render/gpu/software.hpp"

namespace wisp {
namespace {

constexpr int most_vertices = 1 << 15; // 16-bit indices reach them all
constexpr std::array<int, 6> corners_of_two_triangles{0, 1, 2, 0, 2, 3};

constexpr Shader sprite_shader{"sprite.vert", "sprite.frag"};
constexpr Shader untinted_shader{"sprite.vert", "sprite.frag", "UNTINTED"};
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
  if (queue_.next == vertices_.data()) {
    discard();
    return;
  }
  const auto is_white = [](const Vertex& vertex) { return vertex.color == white; };
  const bool untinted = draws_in_software() && std::all_of(vertices_.data(), queue_.next, is_white);
  draw(device_.use(untinted ? untinted_shader : sprite_shader, mixing));
  discard();
}

void Batch::flush_flashing(Color flash, double opacity) {
  Program& program = device_.use(flash_shader);
  program.set("flash", flash);
  program.set("opacity", opacity);
  draw(program);
  discard();
}

void Batch::discard() { queue_ = {vertices_.data(), vertices_.data() + vertices_.size(), no_texture}; }

void Batch::draw(Program& program) {
  if (!layout_.exists()) make_buffers();
  program.set("to_clip_space", device_.surface.to_clip_space());
  device_.bind_texture(queue_.texture, device_.picture_sampling);
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer_.name());
  const std::size_t count = queue_.next - vertices_.data();
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(count * sizeof(Vertex)), vertices_.data(), GL_STREAM_DRAW);
  const std::size_t quads = count / 4;
  const std::size_t at_once = draws_in_software() ? most_software_quads : quads;
  for (std::size_t first = 0; first < quads; first += at_once) draw_quads(first, std::min(at_once, quads - first));
  ++device_.draw_calls;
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
