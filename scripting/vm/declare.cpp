#include "scripting/vm/declare.hpp"

#include "scripting/vm/watchdog.hpp"

namespace wisp::vm {
namespace {

mrb_value value_of(mrb_state* mrb, const Parameter::Default& fallback) {
  if (const auto* flag = std::get_if<bool>(&fallback)) return write(mrb, *flag);
  if (const auto* whole = std::get_if<int>(&fallback)) return write(mrb, *whole);
  if (const auto* number = std::get_if<double>(&fallback)) return write(mrb, *number);
  if (const auto* name = std::get_if<const char*>(&fallback)) return write(mrb, Name{*name});
  return mrb_nil_value();
}

RClass* open_class(mrb_state* mrb, std::string_view path, bool holds_data, const ClassInfo* parent) {
  RClass* outer = mrb->object_class;
  if (path.starts_with("Wisp::")) {
    outer = Interpreter::of(mrb).wisp_module();
    path.remove_prefix(path.rfind(':') + 1);
  }
  const mrb_sym name = mrb_intern(mrb, path.data(), path.size());
  if (!holds_data) {
    const bool exists = mrb_const_defined_at(mrb, mrb_obj_value(outer), name);
    return exists ? mrb_class_ptr(mrb_const_get(mrb, mrb_obj_value(outer), name))
                  : mrb_define_module_under_id(mrb, outer, name);
  }
  RClass* made = mrb_define_class_under_id(mrb, outer, name, parent != nullptr ? parent->ruby : mrb->object_class);
  MRB_SET_INSTANCE_TT(made, MRB_TT_CDATA);
  return made;
}

ClassInfo& entry_for(Api& api, std::string_view name) {
  if (!api.by_name.contains(name)) {
    ClassInfo& added = api.classes.emplace_back();
    added.name = name;
    api.by_name.emplace(added.name, &added);
  }
  return *api.by_name.at(name);
}

} // namespace

Definition::Definition(Interpreter& interpreter, std::string_view name, const char* description, const void* type,
                       const ClassInfo* parent)
    : mrb_(interpreter.state()), info_(entry_for(interpreter.api(), name)) {
  // Several files add to Kernel and to Wisp::Native.
  if (info_.ruby != nullptr) return;
  info_.description = description;
  info_.parent = parent;
  info_.ruby = open_class(mrb_, name, type != nullptr, parent);
  mrb_gc_register(mrb_, mrb_obj_value(info_.ruby));
  if (type != nullptr) interpreter.api().by_type.emplace(type, &info_);
}

Method& Definition::define(Kind kind, const char* name, const char* description, std::span<const Parameter> parameters,
                           std::span<const detail::TypeInfo> types, std::string (*result)(),
                           mrb_value (*invoke)(Call&)) {
  Method& method = info_.methods.emplace_back(Method{.name = kind == Kind::setter ? std::string(name) + "=" : name,
                                                     .description = description,
                                                     .owner = &info_,
                                                     .result = result,
                                                     .invoke = invoke,
                                                     .on_class = kind == Kind::function,
                                                     .changes_game = kind == Kind::command || kind == Kind::setter});
  const auto is_same = [&](const Method& other) {
    return other.on_class == method.on_class && other.name == method.name;
  };
  if (std::ranges::count_if(info_.methods, is_same) > 1)
    fail(Fault::state, "{} {} is declared twice", info_.name, name);
  const auto is_read = [](const detail::TypeInfo& type) { return type.type != nullptr; };
  if (std::ranges::count_if(types, is_read) != std::ssize(parameters) || parameters.size() > Call::most_parameters) {
    fail(Fault::state, "the parameters declared for {} {} do not match its C++", info_.name, name);
  }
  for (const detail::TypeInfo& type : types) {
    method.takes_block = method.takes_block || type.block;
    if (!is_read(type)) continue;
    Parameter& parameter = method.parameters.emplace_back(parameters[method.parameters.size()]);
    parameter.type = type.type;
    parameter.optional = (type.optional && kind != Kind::setter) || parameter.fallback.index() != 0;
    parameter.symbol = mrb_intern_cstr(mrb_, parameter.name);
    parameter.fallback_value = value_of(mrb_, parameter.fallback);
    method.has_keywords = parameter.keyword;
    if (!parameter.keyword) method.positional = method.parameters.size();
    if (!parameter.keyword && !parameter.optional) method.required = method.positional;
  }
  if (kind == Kind::setter) info_.setters.emplace_back(mrb_intern_cstr(mrb_, name), &method);

  const int arena = mrb_gc_arena_save(mrb_);
  const mrb_value declaration = mrb_cptr_value(mrb_, &method);
  mrb_method_t entry = {};
  MRB_METHOD_FROM_PROC(entry, mrb_proc_new_cfunc_with_env(mrb_, &Call::dispatch, 1, &declaration));
  RClass* holder = method.on_class ? mrb_singleton_class_ptr(mrb_, mrb_obj_value(info_.ruby)) : info_.ruby;
  mrb_define_method_raw(mrb_, holder, mrb_intern_cstr(mrb_, method.name.c_str()), entry);
  mrb_gc_arena_restore(mrb_, arena);
  return method;
}

void takes_properties(Method& method, const ClassInfo& of) {
  method.properties_of = &of;
  method.has_keywords = true;
}

void count_bytes(mrb_state* mrb, std::size_t added, std::size_t removed) {
  Watchdog& watchdog = Interpreter::of(mrb).watchdog();
  watchdog.remove_bytes(removed);
  if (added > 0) watchdog.add_bytes(added);
}

const ClassInfo& class_info(mrb_state* mrb, const void* type) { return *Interpreter::of(mrb).api().by_type.at(type); }

void check_blank(mrb_value object) {
  if (!mrb_data_p(object) || DATA_TYPE(object) != nullptr)
    fail(Fault::state, "this object cannot be made a second time");
}

void reject_wrapped(const Argument& given, const char* name) {
  given.reject(fmt::format("{} {}", std::string_view(name).find_first_of("AEIOU") == 0 ? "an" : "a", name));
}

void reject_blank(const char* name) {
  fail(Fault::state, "this {} is empty: only the engine can make one, and it cannot be copied", name);
}

} // namespace wisp::vm
