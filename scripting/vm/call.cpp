#include "scripting/vm/call.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/finally.hpp"
#include "engine/core/names.hpp"
#include "engine/core/utf8.hpp"

namespace wisp::vm {
namespace {

/// mruby's mark for arguments that it has packed into one array.
constexpr unsigned packed = 15;

std::string show_nested(mrb_state* mrb, mrb_value value, int depth) {
  constexpr mrb_int most_items = 5;
  constexpr mrb_int most_characters = 40;
  switch (mrb_type(value)) {
    case MRB_TT_FALSE: return mrb_nil_p(value) ? "nil" : "false";
    case MRB_TT_TRUE: return "true";
    case MRB_TT_INTEGER: return std::to_string(mrb_integer(value));
    case MRB_TT_FLOAT: return std::isnan(mrb_float(value)) ? "NaN" : fmt::format("{:#}", mrb_float(value));
    case MRB_TT_SYMBOL: return fmt::format(":{}", mrb_sym_name(mrb, mrb_symbol(value)));
    case MRB_TT_STRING: {
      const mrb_value start = mrb_str_substr(mrb, value, 0, most_characters);
      return fmt::format("\"{}\"", std::string_view(RSTRING_PTR(start), static_cast<std::size_t>(RSTRING_LEN(start))));
    }
    case MRB_TT_ARRAY: {
      std::string items;
      for (mrb_int index = 0; index < RARRAY_LEN(value); ++index) {
        if (index > 0) items += ", ";
        if (index == most_items || depth > 1) return "[" + items + "...]";
        items += show_nested(mrb, RARRAY_PTR(value)[index], depth + 1);
      }
      return "[" + items + "]";
    }
    default: {
      const std::string_view name = mrb_obj_classname(mrb, value);
      if (name.starts_with('#')) return "an object";
      return fmt::format("{} {}", name.find_first_of("AEIOU") == 0 ? "an" : "a", name);
    }
  }
}

std::string title_of(const Method& method) {
  return method.name == "initialize" ? method.owner->name + ".new" : method.name;
}

[[noreturn, gnu::noinline]] void reject_while_drawing(mrb_state* mrb, const Method& method) {
  raise(mrb, Fault::state, method.name + " changes the game, and drawing must not. Move it to an :update handler");
}

} // namespace

/// A message may quote damaged text, or cut a letter in half, and a game must still be able to search and show it.
mrb_value ruby_error_for(mrb_state* mrb, const std::exception& problem) {
  const auto* own = dynamic_cast<const Error*>(&problem);
  const bool no_memory = dynamic_cast<const std::bad_alloc*>(&problem) != nullptr;
  const Fault other = no_memory ? Fault::limit : Fault::state;
  return mrb_exc_new_str(mrb, Interpreter::of(mrb).error_class(own != nullptr ? own->fault() : other),
                         to_ruby(mrb, no_memory ? "there is not enough memory for that" : scrubbed(problem.what())));
}

std::string show(mrb_state* mrb, mrb_value value) { return scrubbed(show_nested(mrb, value, 0)); }

void raise(mrb_state* mrb, mrb_value exception) {
  mrb_exc_raise(mrb, exception);
  std::terminate(); // mruby does not declare that it never returns
}

void raise(mrb_state* mrb, Fault fault, const std::string& message) {
  raise(mrb, mrb_exc_new_str(mrb, Interpreter::of(mrb).error_class(fault), to_ruby(mrb, scrubbed(message))));
}

const Method* ClassInfo::setter(mrb_sym property) const {
  for (const auto& [symbol, method] : setters) {
    if (symbol == property) return method;
  }
  return parent != nullptr ? parent->setter(property) : nullptr;
}

void Argument::reject(std::string_view expected, Fault fault) const {
  const bool is_setter = method.name == std::string(parameter.name) + "=";
  const std::string subject = is_setter ? parameter.name : fmt::format("{}: {}", title_of(method), parameter.name);
  if (whole == nullptr) fail(fault, "{} must be {}, not {}", subject, expected, show(mrb, value));
  fail(fault, "{} has {} where it needs {}", subject, show(mrb, value), expected);
}

// NOLINTNEXTLINE(*-member-init): only the values in use are set, as this runs for every call
inline Call::Call(mrb_state* state, mrb_value receiver, const Method& called)
    : mrb(state), self(receiver), method(called) {
  const mrb_callinfo& frame = *mrb->c->ci;
  const bool is_plain = frame.n == method.positional && frame.nk == 0 && !method.has_keywords;
  if (!is_plain || !mrb_nil_p(frame.stack[frame.n + 1])) {
    match_arguments();
    return;
  }
  // Field by field: the interpreter has just written them so, and one wide read of that would stall.
  for (std::size_t index = 0; index < frame.n; ++index) {
    values_[index].value = frame.stack[index + 1].value;
    values_[index].tt = frame.stack[index + 1].tt;
  }
}

void Call::match_arguments() {
  const mrb_callinfo& frame = *mrb->c->ci;
  const mrb_value* given = frame.stack + 1;
  std::size_t count = frame.n;
  const mrb_value* after = given + (frame.n == packed ? 1 : count);
  if (frame.n == packed) [[unlikely]] {
    count = static_cast<std::size_t>(RARRAY_LEN(given[0]));
    given = RARRAY_PTR(given[0]);
  }
  if (frame.nk != 0) keywords_ = *after++;
  block_ = *after;
  if (!mrb_nil_p(block_) && !method.takes_block) fail(Fault::argument, "{} takes no block", title_of(method));

  // A method without keywords takes them as a last hash, as in CRuby.
  const bool ends_with_hash = frame.nk != 0 && !method.has_keywords && !mrb_hash_empty_p(mrb, keywords_);
  const std::size_t total = count + (ends_with_hash ? 1 : 0);
  if (total < method.required || total > method.positional) reject_count(total);
  for (std::size_t index = 0; index < method.parameters.size(); ++index) {
    values_[index] = index < count ? given[index] : method.parameters[index].fallback_value;
  }
  if (ends_with_hash) values_[count] = keywords_;
  if (method.has_keywords) read_keywords();
}

// NOLINTNEXTLINE(*-member-init)
Call::Call(mrb_state* state, mrb_value receiver, const Method& called, mrb_value value)
    : mrb(state), self(receiver), method(called) {
  values_[0] = value;
}

void Call::read_keywords() {
  const std::span declared = std::span(method.parameters).subspan(method.positional);
  mrb_int matched = 0;
  for (std::size_t index = 0; index < declared.size(); ++index) {
    const mrb_value name = mrb_symbol_value(declared[index].symbol);
    const mrb_value value =
        mrb_nil_p(keywords_) ? mrb_undef_value() : mrb_hash_fetch(mrb, keywords_, name, mrb_undef_value());
    if (mrb_undef_p(value)) continue;
    values_[method.positional + index] = value;
    ++matched;
  }
  if (!mrb_nil_p(keywords_) && matched < mrb_hash_size(mrb, keywords_)) {
    const mrb_value names = mrb_hash_keys(mrb, keywords_);
    for (const mrb_value name : std::span(RARRAY_PTR(names), static_cast<std::size_t>(RARRAY_LEN(names)))) {
      if (!mrb_symbol_p(name)) reject_keyword(name);
      const bool is_own = std::ranges::find(declared, mrb_symbol(name), &Parameter::symbol) != declared.end();
      const ClassInfo* other = method.properties_of;
      if (!is_own && (other == nullptr || other->setter(mrb_symbol(name)) == nullptr)) reject_keyword(name);
    }
  }
  for (std::size_t index = 0; index < declared.size(); ++index) {
    if (declared[index].optional || !mrb_nil_p(values_[method.positional + index])) continue;
    fail(Fault::argument, "{} needs the keyword {}:", title_of(method), declared[index].name);
  }
}

void Call::assign_properties(mrb_value object, const std::function<void()>& undo) const {
  if (mrb_nil_p(keywords_)) return;
  bool done = false;
  const Finally guard([&] {
    if (!done) undo();
  });
  const mrb_value names = mrb_hash_keys(mrb, keywords_);
  for (mrb_int index = 0; index < RARRAY_LEN(names); ++index) {
    const mrb_value name = RARRAY_PTR(names)[index];
    const auto own = std::ranges::find(method.parameters, mrb_symbol(name), &Parameter::symbol);
    if (own != method.parameters.end() && own->keyword) continue;
    Call setting(mrb, object, *method.properties_of->setter(mrb_symbol(name)), mrb_hash_get(mrb, keywords_, name));
    setting.method.invoke(setting);
  }
  done = true;
}

void Call::reject_count(std::size_t given) const {
  std::string wanted;
  for (const Parameter& parameter : method.parameters) {
    wanted += fmt::format("{}{}{}", wanted.empty() ? "" : ", ", parameter.name, parameter.keyword ? ":" : "");
  }
  fail(Fault::argument, "{} was given {} argument{}, but takes {}", title_of(method), given, given == 1 ? "" : "s",
       wanted.empty() ? "none" : "(" + wanted + ")");
}

void Call::reject_keyword(mrb_value keyword) const {
  std::vector<std::string> names;
  for (const Parameter& parameter : method.parameters) {
    if (parameter.keyword) names.emplace_back(parameter.name);
  }
  for (const ClassInfo* info = method.properties_of; info != nullptr; info = info->parent) {
    for (const auto& setter : info->setters) names.emplace_back(mrb_sym_name(mrb, setter.first));
  }
  const std::string given = mrb_symbol_p(keyword) ? mrb_sym_name(mrb, mrb_symbol(keyword)) : show(mrb, keyword);
  fail(Fault::argument, "{}: {}", title_of(method), unknown_name("keyword", given, names));
}

mrb_value Call::dispatch(mrb_state* state, mrb_value receiver) {
  const auto& called = *static_cast<const Method*>(mrb_cptr(MRB_PROC_ENV(state->c->ci->proc)->stack[0]));
  if (called.changes_game && Interpreter::of(state).drawing) reject_while_drawing(state, called);
  return translating_errors(state, [&] {
    Call call(state, receiver, called);
    return called.invoke(call);
  });
}

} // namespace wisp::vm
