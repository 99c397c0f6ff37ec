// The declarations of the bindings as Ruby data, for the reference and for tests that misuse each one.
#include "scripting/bindings/binding.hpp"

namespace wisp::vm {
namespace {

using Record = Table<Name, mrb_value>;

mrb_value record(mrb_state* mrb, std::initializer_list<std::pair<Name, mrb_value>> fields) {
  return write(mrb, Record{{fields}});
}

mrb_value describe(mrb_state* mrb, const Parameter& parameter) {
  const auto bound = [&](double limit) {
    return std::abs(limit) < largest_number ? write(mrb, limit) : mrb_nil_value();
  };
  return record(mrb, {{{"name"}, mrb_symbol_value(parameter.symbol)},
                      {{"type"}, write(mrb, parameter.type())},
                      {{"keyword"}, write(mrb, parameter.keyword)},
                      {{"optional"}, write(mrb, parameter.optional)},
                      {{"default"}, parameter.fallback_value},
                      {{"least"}, bound(parameter.least)},
                      {{"most"}, bound(parameter.most)}});
}

mrb_value describe(mrb_state* mrb, const Method& method) {
  const mrb_value parameters = mrb_ary_new(mrb);
  for (const Parameter& parameter : method.parameters) mrb_ary_push(mrb, parameters, describe(mrb, parameter));
  return record(mrb, {{{"name"}, write(mrb, Name{method.name})},
                      {{"description"}, to_ruby(mrb, method.description)},
                      {{"on_class"}, write(mrb, method.on_class)},
                      {{"parameters"}, parameters},
                      {{"result"}, method.result != nullptr ? write(mrb, method.result()) : mrb_nil_value()}});
}

} // namespace

void bind_reflection(Interpreter& ruby) {
  native(ruby).function("api", "", {}, [](Call& call) {
    mrb_state* mrb = call.mrb;
    const mrb_value classes = mrb_ary_new(mrb);
    const int arena = mrb_gc_arena_save(mrb);
    for (const ClassInfo& info : call.interpreter().api().classes) {
      const mrb_value methods = mrb_ary_new(mrb);
      for (const Method& method : info.methods) mrb_ary_push(mrb, methods, describe(mrb, method));
      mrb_ary_push(mrb, classes,
                   record(mrb, {{{"owner"}, mrb_obj_value(info.ruby)},
                                {{"description"}, to_ruby(mrb, info.description)},
                                {{"methods"}, methods}}));
      mrb_gc_arena_restore(mrb, arena);
    }
    return classes;
  });
}

} // namespace wisp::vm
