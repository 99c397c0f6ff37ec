// What Ruby's common library, in scripting/lib/standard, needs from C++.
#pragma once

namespace wisp::vm {

class Interpreter;

void bind_standard_library(Interpreter& ruby);

} // namespace wisp::vm
