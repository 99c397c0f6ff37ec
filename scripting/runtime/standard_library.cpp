#include "scripting/runtime/standard_library.hpp"

#include <fmt/printf.h>

#include "scripting/bindings/regexp.hpp"

/// The bytecode of a file of scripting/lib/standard/on_demand, or null. The build writes this function.
extern "C" const std::uint8_t* wisp_find_part(const char* name);

namespace wisp::vm {
namespace {

void check_nesting(mrb_state* mrb, mrb_value array, int depth) {
  constexpr int deepest = 1000;
  if (depth > deepest) raise(mrb, Fault::argument, fmt::format("recursive array join, or over {} deep", deepest));
  for (mrb_int index = 0; index < RARRAY_LEN(array); ++index) {
    if (mrb_array_p(RARRAY_PTR(array)[index])) check_nesting(mrb, RARRAY_PTR(array)[index], depth + 1);
  }
}

/// mruby's own goes as deep as the array does, until the stack ends.
mrb_value join(mrb_state* mrb, mrb_value array) {
  mrb_value separator = mrb_nil_value();
  mrb_get_args(mrb, "|S!", &separator);
  check_nesting(mrb, array, 1);
  return mrb_ary_join(mrb, array, separator);
}

/// `array * ", "` joins too. The rest is left to mruby's own.
mrb_value times(mrb_state* mrb, mrb_value array) {
  const mrb_value other = mrb_get_arg1(mrb);
  return mrb_string_p(other) ? join(mrb, array) : mrb_funcall(mrb, array, "wisp_times", 1, other);
}

} // namespace

void bind_standard_library(Interpreter& ruby) {
  mrb_state* const mrb = ruby.state();
  mrb_define_method(mrb, mrb->array_class, "join", join, MRB_ARGS_OPT(1));
  mrb_define_alias(mrb, mrb->array_class, "wisp_times", "*");
  mrb_define_method(mrb, mrb->array_class, "*", times, MRB_ARGS_REQ(1));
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
