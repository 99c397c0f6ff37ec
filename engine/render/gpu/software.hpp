// Where there is no graphics card, Mesa's llvmpipe draws. It fills upright rectangles two to three times as fast as
// other pairs of triangles, with the same pixels, but only if the drawing keeps to these limits.
#pragma once

namespace wisp {

/// Whether the current context is llvmpipe's.
bool draws_in_software();

/// A longer draw is cut into pieces, with no regard for which two triangles make a quad.
inline constexpr int most_software_quads = 170;

/// A quad that crosses the viewport's edge is cut into triangles. So the viewport is made far wider than the picture,
/// and the scissor does the cutting. A power of two keeps whole pixels exact.
inline constexpr int software_viewport_side = 8192;

} // namespace wisp
