// A game that runs inside one of Wisp's tools, in a Runtime of its own. The editor's view is one.
#pragma once

namespace wisp::vm {

class Interpreter;

void bind_guests(Interpreter& ruby);

} // namespace wisp::vm
