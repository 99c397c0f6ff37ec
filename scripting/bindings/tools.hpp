// What Wisp's own tools need of the computer, and no game may have.
#pragma once

#include "scripting/bindings/binding.hpp"

namespace wisp::vm {

void bind_tools(Interpreter& ruby);

} // namespace wisp::vm
