// What Ruby holds of a sprite or a shape.
#pragma once

#include "scripting/bindings/handles.hpp"

namespace wisp::vm {

struct VisualRef {
  WorldPointer world;
  VisualId id;
};
WISP_WRAPS(VisualRef, "Wisp::Visual");

} // namespace wisp::vm
