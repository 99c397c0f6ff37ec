#pragma once

#include "engine/render/figure.hpp"
#include "engine/render/paint/easel.hpp"

namespace wisp {

/// `square` maps the unit square to the canvas. Moves it onto whole pixels without changing its size.
Affine on_whole_pixels(const Affine& square);

void paint(const Easel& easel, const ImageFigure& figure, const Affine& transform, Ink ink);

} // namespace wisp
