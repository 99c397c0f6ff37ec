#include "engine/render/gpu/software.hpp"

#include <glad/gl.h>

#include <algorithm>
#include <cmath>
#include <string_view>

namespace wisp {
namespace {

constexpr double fewest_pixels = 64 * 64;
constexpr double fewest_pixels_alone = 200 * 200;

bool is_plain(std::span<const Vertex> quad, Color color) {
  return std::ranges::all_of(quad, [color](const Vertex& corner) { return corner.color == color; });
}

/// 0 for what is not an upright rectangle.
double rectangle_area(std::span<const Vertex> quad) {
  const bool upright =
      (quad[0].y == quad[1].y && quad[1].x == quad[2].x) || (quad[0].x == quad[1].x && quad[1].y == quad[2].y);
  return upright ? std::abs((quad[2].x - quad[0].x) * (quad[2].y - quad[0].y)) : 0;
}

} // namespace

std::vector<PlainRun> find_plain_runs(std::span<const Vertex> vertices, double density) {
  std::vector<PlainRun> runs;
  const std::size_t count = vertices.size() / 4;
  const auto quad = [&](std::size_t index) { return vertices.subspan(index * 4, 4); };
  for (std::size_t first = 0; first < count;) {
    PlainRun run{first, first, quad(first)[0].color};
    double area = 0;
    for (; run.end < count && is_plain(quad(run.end), run.color); ++run.end) area += rectangle_area(quad(run.end));
    run.stands_alone = area * density >= fewest_pixels_alone;
    if (area * density >= fewest_pixels) runs.push_back(run);
    first = std::max(run.end, first + 1);
  }
  return runs;
}

bool draws_in_software() {
  const auto* name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  return name != nullptr && std::string_view(name).starts_with("llvmpipe");
}

} // namespace wisp
