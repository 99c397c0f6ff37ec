// The words of debug mode, drawn small and sharp whatever the game's canvas is.
#pragma once

#include "scripting/runtime/tools/sheet.hpp"

namespace wisp {

/// `report` is what Wisp::DebugOverlay.hand_over gives.
void draw_readout(Sheet& sheet, std::string_view report, const Affine& canvas_to_sheet);

} // namespace wisp
