#pragma once

#include "engine/render/figure.hpp"
#include "engine/render/paint/easel.hpp"

namespace wisp {

void paint(const Easel& easel, const TextFigure& figure, const Affine& transform, Ink ink);

} // namespace wisp
