#include "engine/core/error.hpp"

namespace wisp {

void throw_error(Fault fault, fmt::string_view format, fmt::format_args arguments) {
  throw Error(fault, fmt::vformat(format, arguments));
}

} // namespace wisp
