// What is known of each binding. The checks of arguments, the reference and the misuse tests all read this.
#pragma once

#include "scripting/vm/mruby.hpp"

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <variant>
#include <vector>

#include "scripting/vm/interpreter.hpp"

namespace wisp::vm {

/// Far beyond any world, and still exact to a thousandth of a pixel.
inline constexpr double largest_number = 1e12;

struct Parameter {
  /// A `const char*` is the name of a symbol.
  using Default = std::variant<std::monostate, bool, int, double, const char*>;

  const char* name = "";
  bool keyword = false;
  Default fallback;
  double least = -largest_number;
  double most = largest_number;

  // Filled in from the binding's C++ types.
  std::string (*type)() = nullptr;
  bool optional = false;
  mrb_sym symbol = 0;
  mrb_value fallback_value = mrb_nil_value();

  Parameter or_else(Default value) && {
    fallback = value;
    return *this;
  }
  Parameter range(double low, double high = largest_number) && {
    least = low;
    most = high;
    return *this;
  }
};

inline Parameter arg(const char* name) { return {.name = name}; }
inline Parameter key(const char* name) { return {.name = name, .keyword = true}; }

struct ClassInfo;
class Call;

struct Method {
  std::string name;
  const char* description = "";
  const ClassInfo* owner = nullptr;
  std::vector<Parameter> parameters; ///< the positional ones first
  std::string (*result)() = nullptr;
  mrb_value (*invoke)(Call&) = nullptr;
  const ClassInfo* properties_of = nullptr; ///< whose writable properties it also takes as keywords
  bool on_class = false;
  bool changes_game = false; ///< and so may not run while drawing
  bool takes_block = false;
  bool has_keywords = false;
  std::size_t positional = 0;
  std::size_t required = 0;
};

struct ClassInfo {
  std::string name;
  const char* description = "";
  RClass* ruby = nullptr;
  const ClassInfo* parent = nullptr;
  std::deque<Method> methods;
  std::vector<std::pair<mrb_sym, const Method*>> setters; ///< by the property's name

  /// Null if neither it nor its parents have a writable property of that name.
  const Method* setter(mrb_sym property) const;
};

struct Api {
  std::deque<ClassInfo> classes;
  std::unordered_map<const void*, ClassInfo*> by_type;
  std::unordered_map<std::string_view, ClassInfo*> by_name;
  RClass* vec2 = nullptr;

  const ClassInfo& named(std::string_view name) const { return *by_name.at(name); }
};

inline mrb_value to_ruby(mrb_state* mrb, std::string_view text) {
  return mrb_str_new(mrb, text.data(), static_cast<mrb_int>(text.size()));
}

[[noreturn]] void raise(mrb_state* mrb, mrb_value exception);
[[noreturn]] void raise(mrb_state* mrb, Fault fault, const std::string& message);
mrb_value ruby_error_for(mrb_state* mrb, const std::exception& problem);

/// A C++ exception that passes through mruby corrupts its stack, so `body`'s become Ruby's, once the catch has ended.
/// Ruby's own are not std::exceptions, and pass untouched.
template <class Body>
[[gnu::always_inline]] inline mrb_value translating_errors(mrb_state* mrb, const Body& body) {
  mrb_value error = mrb_nil_value();
  try {
    return body();
  } catch (const std::exception& problem) {
    error = ruby_error_for(mrb, problem);
  }
  raise(mrb, error);
}

} // namespace wisp::vm
