#include "scripting/runtime/standard_library.hpp"

#include <fmt/printf.h>

#include "scripting/bindings/regexp.hpp"

/// The bytecode of a file of scripting/lib/standard/on_demand, or null. The build writes this function.
extern "C" const std::uint8_t* wisp_find_part(const char* name);

namespace wisp::vm {

void bind_standard_library(Interpreter& ruby) {
  bind_regexp(ruby);
  native(ruby).function("run_part", "", {arg("name")}, [](Call& call, const std::string& name) {
    const std::uint8_t* bytecode = wisp_find_part(name.c_str());
    if (bytecode != nullptr) call.interpreter().run_bytecode(bytecode);
    return bytecode != nullptr;
  });
  native(ruby).function("format_float", "", {arg("directive"), arg("number")},
                        [](const std::string& directive, mrb_value number) -> std::optional<std::string> {
                          if (!mrb_float_p(number) || !std::isfinite(mrb_float(number))) return std::nullopt;
                          return fmt::sprintf(directive, mrb_float(number));
                        });
}

} // namespace wisp::vm
