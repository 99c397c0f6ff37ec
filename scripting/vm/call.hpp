// One call of a binding: its receiver and its arguments, matched to the declared parameters.
#pragma once

#include <array>
#include <span>

#include "scripting/vm/api.hpp"

namespace wisp::vm {

/// A value on its way into C++, with what is needed to say what is wrong with it.
struct Argument {
  mrb_state* mrb;
  mrb_value value;
  const Parameter& parameter;
  const Method& method;
  const Argument* whole = nullptr; ///< the array or hash that it is a part of

  Argument part(mrb_value item) const { return {mrb, item, parameter, method, this}; }
  /// "light: radius must be a number, not nil"
  [[noreturn]] void reject(std::string_view expected, Fault fault = Fault::type) const;
};

/// A short `inspect` that runs no script.
std::string show(mrb_state* mrb, mrb_value value);

class Call {
public:
  static constexpr std::size_t most_parameters = 14;

  /// Calls a setter.
  Call(mrb_state* state, mrb_value receiver, const Method& called, mrb_value value);

  mrb_state* const mrb;
  const mrb_value self;
  const Method& method;

  Argument argument(std::size_t index) const { return {mrb, values_[index], method.parameters[index], method}; }
  mrb_value block() const { return block_; }
  Interpreter& interpreter() const { return Interpreter::of(mrb); }

  /// Sets on `object` the keywords that were not the method's own, but properties. Calls `undo` if one is refused.
  void assign_properties(mrb_value object, const std::function<void()>& undo) const;

  /// What mruby calls for every binding.
  static mrb_value dispatch(mrb_state* state, mrb_value receiver);

private:
  /// Reads the arguments of the call that mruby is making.
  Call(mrb_state* state, mrb_value receiver, const Method& called);

  void match_arguments();
  void read_keywords();
  [[noreturn]] void reject_count(std::size_t given) const;
  [[noreturn]] void reject_keyword(mrb_value keyword) const;

  std::array<mrb_value, most_parameters> values_;
  mrb_value keywords_ = mrb_nil_value();
  mrb_value block_ = mrb_nil_value();
};

} // namespace wisp::vm
