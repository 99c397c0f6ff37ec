#pragma once

#include <limits>
#include <vector>

#include "engine/render/gpu/device.hpp"
#include "engine/render/gpu/software.hpp"
#include "engine/render/quads.hpp"

namespace wisp {

/// Collects quads for as long as they share a texture.
class Batch {
public:
  /// In a queue that no picture may join. It differs from 0, which pictures have until they are placed.
  static constexpr unsigned no_texture = std::numeric_limits<unsigned>::max();

  Batch(Device& device, QuadQueue& queue);

  /// Room for one quad's four vertices.
  Vertex* add(unsigned texture) {
    if (texture != queue_.texture || queue_.next == queue_.end) {
      flush();
      queue_.texture = texture;
    }
    return std::exchange(queue_.next, queue_.next + 4);
  }

  /// Maps the unit square by `to_canvas`.
  void add(const Placement& from, const Affine& to_canvas, Color color);

  unsigned texture() const { return queue_.texture; }

  void flush(Mixing mixing = mix_over);
  /// Draws what is queued, covered with a colour.
  void flush_flashing(Color flash, double opacity);
  void discard();

private:
  std::size_t quads() const { return static_cast<std::size_t>(queue_.next - vertices_.data()) / 4; }
  /// Counts as one draw call, though software takes it in pieces.
  void send();
  void draw(Program& program, std::size_t first, std::size_t end) const;
  void draw_plain(const PlainRun& run, Mixing mixing);
  void make_buffers();

  Device& device_;
  QuadQueue& queue_;
  std::vector<Vertex> vertices_;
  GlObject layout_{GlKind::vertex_array};
  GlObject vertex_buffer_{GlKind::buffer};
  GlObject index_buffer_{GlKind::buffer};
};

inline Vertex vertex_at(Vec2 point, TexturePoint at, Color color) {
  return {static_cast<float>(point.x), static_cast<float>(point.y), at, color};
}

} // namespace wisp
