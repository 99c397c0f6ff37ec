// Lines and polygons.
#pragma once

#include "engine/render/figure.hpp"
#include "engine/render/paint/easel.hpp"

namespace wisp {

/// In pixel-perfect mode a line that is one pixel wide includes the pixels at both its ends.
void paint(const Easel& easel, const LineFigure& figure, const Affine& transform, Ink ink);
void paint(const Easel& easel, const PolylineFigure& figure, const Affine& transform, Ink ink);
void paint(const Easel& easel, const PolygonFigure& figure, const Affine& transform, Ink ink);

} // namespace wisp
