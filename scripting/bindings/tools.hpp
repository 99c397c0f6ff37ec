// What Wisp's own tools need of the computer, and no game may have.
#pragma once

#include "scripting/bindings/binding.hpp"

namespace wisp::vm {

/// Throws in a game.
void check_tool(const Host& host);
void bind_tools(Interpreter& ruby);

} // namespace wisp::vm
