// Declares a binding once: its Ruby name, its parameters, its description and what it does.
//
//   Class<Grid> grid(interpreter, "A rectangle of whole numbers.");
//   grid.method("[]", "The value in a cell.", {arg("x"), arg("y")}, [](Grid& self, int x, int y) { ... });
//
// The lambda's parameters are read from Ruby in the order of the list, except for those that are handed in: the
// receiver (if it is the first), `Call&`, `Block`, and whatever else `Handed` is specialised for.
#pragma once

#include <initializer_list>
#include <utility>

#include "scripting/vm/wrap.hpp"

namespace wisp::vm {

template <class T>
struct Handed;

template <>
struct Handed<Call> {
  static Call& from(Call& call) { return call; }
};

/// The block of a call, or nil.
struct Block {
  mrb_value value;
};

template <>
struct Handed<Block> {
  static Block from(Call& call) { return {call.block()}; }
};

/// How the receiver of a `Class<Self>` is read. Specialise it to hand lambdas something that the receiver names.
template <class Self, class T>
struct Receiver;

template <Wrapped T>
struct Receiver<T, T> {
  static T& from(Call& call) {
    T* value = unwrap<T>(call.self);
    if (value == nullptr) reject_blank(ruby_name<T>);
    return *value;
  }
};

namespace detail {

template <class T>
concept IsHanded = requires(Call& call) {
  Handed<T>::from(call);
};

template <class Self, class T>
concept IsReceiver = requires(Call& call) {
  Receiver<Self, T>::from(call);
};

template <class T>
inline constexpr bool may_be_absent = false;
template <class T>
inline constexpr bool may_be_absent<std::optional<T>> = true;
template <class T>
inline constexpr bool may_be_absent<Some<T>> = true;

struct TypeInfo {
  std::string (*type)() = nullptr; ///< null for what is handed in
  bool optional = false;
  bool block = false;
};

template <class Self, class Lambda, class Signature = decltype(&Lambda::operator())>
struct Thunk;

template <class Self, class Lambda, class Result, class... Types>
struct Thunk<Self, Lambda, Result (Lambda::*)(Types...) const> {
  using Indices = std::index_sequence_for<Types...>;

  template <class T, std::size_t index>
  static constexpr bool is_read = !IsHanded<T> && !(index == 0 && IsReceiver<Self, T>);

  template <std::size_t... indices>
  static constexpr std::size_t read_before(std::size_t index, std::index_sequence<indices...> /*all*/) {
    return (std::size_t{0} + ... + (indices < index && is_read<std::remove_cvref_t<Types>, indices> ? 1 : 0));
  }

  template <class T, std::size_t index>
  static decltype(auto) fetch(Call& call) {
    if constexpr (is_read<T, index>) {
      constexpr std::size_t place = read_before(index, Indices{});
      return Convert<T>::from(call.argument(place));
    } else if constexpr (IsHanded<T>) {
      return Handed<T>::from(call);
    } else {
      return Receiver<Self, T>::from(call);
    }
  }

  template <std::size_t... indices>
  static Result apply([[maybe_unused]] Call& call, std::index_sequence<indices...> /*all*/) {
    return Lambda{}(fetch<std::remove_cvref_t<Types>, indices>(call)...);
  }

  static mrb_value invoke(Call& call) {
    if constexpr (std::is_void_v<Result>) {
      apply(call, Indices{});
      return mrb_nil_value();
    } else {
      return write(call.mrb, apply(call, Indices{}));
    }
  }

  template <class T, std::size_t index>
  static constexpr TypeInfo info() {
    if constexpr (is_read<T, index>) return {&Convert<T>::type, may_be_absent<T>};
    return {.block = std::is_same_v<T, Block>};
  }

  template <std::size_t... indices>
  static constexpr auto infos(std::index_sequence<indices...> /*all*/) {
    return std::array<TypeInfo, sizeof...(Types)>{info<std::remove_cvref_t<Types>, indices>()...};
  }

  static constexpr auto result() {
    if constexpr (std::is_void_v<Result>) {
      return static_cast<std::string (*)()>(nullptr);
    } else {
      return &Convert<std::remove_cvref_t<Result>>::type;
    }
  }

  static constexpr auto types = infos(Indices{});
};

} // namespace detail

using Parameters = std::initializer_list<Parameter>;

/// The part of `Class` that needs no types.
class Definition {
public:
  const ClassInfo& info() const { return info_; }

protected:
  enum class Kind : std::uint8_t { query, command, function, setter };

  /// `name` may have modules before it: "Wisp::Body". Without a `type` it is a module.
  Definition(Interpreter& interpreter, std::string_view name, const char* description, const void* type,
             const ClassInfo* parent);

  Method& define(Kind kind, const char* name, const char* description, std::span<const Parameter> parameters,
                 std::span<const detail::TypeInfo> types, std::string (*result)(), mrb_value (*invoke)(Call&));

private:
  mrb_state* mrb_;
  ClassInfo& info_;
};

/// Makes a method take the writable properties of a class as keywords too. See `Call::assign_properties`.
void takes_properties(Method& method, const ClassInfo& of);

template <class Self>
class Class : public Definition {
public:
  /// A module, or the class that holds no wrapped value.
  Class(Interpreter& interpreter, std::string_view name, const char* description)
      : Definition(interpreter, name, description, nullptr, nullptr) {}
  Class(Interpreter& interpreter, const char* description)
      : Definition(interpreter, ruby_name<Self>, description, &Box<Self>::type, nullptr) {}
  /// A subclass that holds the same type.
  Class(Interpreter& interpreter, std::string_view name, const char* description, std::string_view parent)
      : Definition(interpreter, name, description, &Box<Self>::type, &interpreter.api().named(parent)) {}

  /// Changes nothing in the running game.
  template <class Lambda>
  Method& method(const char* name, const char* description, Parameters parameters, Lambda /*body*/) {
    return add<Self, Lambda>(Kind::query, name, description, parameters);
  }

  /// Changes the running game.
  template <class Lambda>
  Method& command(const char* name, const char* description, Parameters parameters, Lambda /*body*/) {
    return add<Self, Lambda>(Kind::command, name, description, parameters);
  }

  /// Called on the class or module itself.
  template <class Lambda>
  Method& function(const char* name, const char* description, Parameters parameters, Lambda /*body*/) {
    return add<void, Lambda>(Kind::function, name, description, parameters);
  }

  template <class Getter, class Setter>
  void property(const Parameter& value, const char* description, Getter /*get*/, Setter /*set*/) {
    add<Self, Getter>(Kind::query, value.name, description, {});
    add<Self, Setter>(Kind::setter, value.name, description, {value});
  }

  /// A property that is a member of what the receiver names.
  template <auto member>
  void field(const Parameter& value, const char* description) {
    declare_field<member>(value, description, member);
  }

private:
  template <auto member, class Holder, class T>
  void declare_field(const Parameter& value, const char* description, T Holder::* /*typed*/) {
    property(
        value, description, [](Holder& self) -> T { return self.*member; },
        [](Holder& self, T given) { self.*member = std::move(given); });
  }

  template <class Owner, class Lambda>
  Method& add(Kind kind, const char* name, const char* description, Parameters parameters) {
    using Thunk = detail::Thunk<Owner, Lambda>;
    return define(kind, name, description, parameters, Thunk::types, Thunk::result(), &Thunk::invoke);
  }
};

using Module = Class<void>;

} // namespace wisp::vm
