// Rectangles and ellipses. An ellipse is a box whose corners are as round as they can be.
#pragma once

#include "engine/render/figure.hpp"
#include "engine/render/paint/easel.hpp"

namespace wisp {

/// An upright one has its edges on the device's pixels, so that it is sharp and meets its neighbours without a seam.
void paint(const Easel& easel, const RectFigure& figure, const Affine& transform, Ink ink);

void paint(const Easel& easel, const EllipseFigure& figure, const Affine& transform, Ink ink);

} // namespace wisp
