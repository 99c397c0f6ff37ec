// Where there is no graphics card, Mesa's llvmpipe draws. It fills upright rectangles two to three times as fast as
// other pairs of triangles, with the same pixels, but only if the drawing keeps to these limits.
#pragma once

#include <span>
#include <vector>

#include "engine/render/quads.hpp"

namespace wisp {

/// Whether the current context is llvmpipe's.
bool draws_in_software();

/// A longer draw is cut into pieces, with no regard for which two triangles make a quad.
inline constexpr int most_software_quads = 170;

/// A quad that crosses the viewport's edge is cut into triangles. So the viewport is made far wider than the picture,
/// and the scissor does the cutting. A power of two keeps whole pixels exact.
inline constexpr int software_viewport_side = 8192;

/// Quads from `first` up to `end` that all have one colour. The fastest way cannot take a colour from the vertices.
struct PlainRun {
  std::size_t first = 0;
  std::size_t end = 0;
  Color color;
  /// One triangle slows all that shares its part of the screen until the next flush, so a large run is flushed apart.
  bool stands_alone = false;
};

/// Those that cover enough to repay a change of shader. `density` is the device pixels in a square canvas pixel.
std::vector<PlainRun> find_plain_runs(std::span<const Vertex> vertices, double density);

} // namespace wisp
