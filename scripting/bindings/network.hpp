#pragma once

#include "scripting/bindings/binding.hpp"

namespace wisp::vm {

void bind_network(Interpreter& ruby);

} // namespace wisp::vm
