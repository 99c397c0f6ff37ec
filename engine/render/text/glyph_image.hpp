#pragma once

#include "engine/render/text/face.hpp"
#include "engine/render/text/fonts.hpp"

namespace wisp {

/// `Fonts::rasterize`, once its numbers are checked.
GlyphImage draw_glyph(const Face& face, std::uint32_t glyph, double pixel_size, double outline, bool smooth);

} // namespace wisp
