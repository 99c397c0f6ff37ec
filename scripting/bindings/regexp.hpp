#pragma once

#include "scripting/bindings/binding.hpp"

namespace wisp::vm {

void bind_regexp(Interpreter& ruby);

} // namespace wisp::vm
