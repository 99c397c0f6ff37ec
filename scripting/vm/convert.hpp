// Values between Ruby and C++. `Convert<T>` has `type()`, T's name in YARD, and `from` or `to` or both.
#pragma once

#include <concepts>
#include <map>
#include <optional>
#include <vector>

#include "engine/core/color.hpp"
#include "engine/core/geometry.hpp"
#include "engine/core/names.hpp"
#include "scripting/vm/call.hpp"

namespace wisp::vm {

template <class T>
struct Convert;

template <class T>
decltype(auto) read(const Argument& given) {
  return Convert<T>::from(given);
}

template <class T>
mrb_value write(mrb_state* mrb, T&& value) {
  return Convert<std::remove_cvref_t<T>>::to(mrb, std::forward<T>(value));
}

#define WISP_CONVERTS(Type, yard)                           \
  template <>                                               \
  struct Convert<Type> {                                    \
    static std::string type() { return yard; }              \
    static Type from(const Argument& given);                \
    static mrb_value to(mrb_state* mrb, const Type& value); \
  }

/// Read from a symbol or a string, and given back as a symbol.
struct Name {
  std::string text;
};

/// A point, or one number that stands for both of its parts: a size or a scale.
struct Pair {
  Vec2 value;
};

WISP_CONVERTS(mrb_value, "Object");
WISP_CONVERTS(bool, "Boolean");
WISP_CONVERTS(std::int64_t, "Integer");
WISP_CONVERTS(int, "Integer");
WISP_CONVERTS(std::string, "String");
WISP_CONVERTS(Name, "Symbol");
WISP_CONVERTS(Vec2, "Vec2");
WISP_CONVERTS(Pair, "Vec2, Numeric");
WISP_CONVERTS(Cell, "Array(Integer, Integer)");
WISP_CONVERTS(Rect, "Array(Numeric, Numeric, Numeric, Numeric)");
WISP_CONVERTS(Area, "Array(Integer, Integer, Integer, Integer)");
WISP_CONVERTS(Color, "Color");

template <>
struct Convert<double> {
  static std::string type() { return "Numeric"; }
  static double from(const Argument& given) {
    const bool is_float = mrb_float_p(given.value);
    if (!is_float && !mrb_integer_p(given.value)) given.reject("a number");
    const double number = is_float ? mrb_float(given.value) : static_cast<double>(mrb_integer(given.value));
    if (!(number >= given.parameter.least && number <= given.parameter.most)) reject_range(given);
    return number;
  }
  static mrb_value to(mrb_state* mrb, double value) { return mrb_float_value(mrb, value); }
  [[noreturn]] static void reject_range(const Argument& given);
};

template <>
struct Convert<std::size_t> {
  static std::string type() { return "Integer"; }
  static mrb_value to(mrb_state* mrb, std::size_t value) { return mrb_int_value(mrb, static_cast<mrb_int>(value)); }
};

/// Null unless `value` is a Vec2, whose numbers are kept in the object itself.
const Vec2* vec2_in(mrb_value value);

/// Specialise it with `what` and `names`, in the order of the enum, and the enum is read and given as a symbol.
template <class Enum>
struct Choices;

template <class Enum>
requires std::is_enum_v<Enum>
struct Convert<Enum> {
  static std::string type() {
    std::string list;
    for (const std::string_view name : Choices<Enum>::names)
      list += fmt::format("{}:{}", list.empty() ? "" : ", ", name);
    return list;
  }
  static Enum from(const Argument& given) {
    return static_cast<Enum>(index_of_name(Choices<Enum>::what, read<Name>(given).text, Choices<Enum>::names));
  }
  static mrb_value to(mrb_state* mrb, Enum value) {
    return write(mrb, Name{std::string(Choices<Enum>::names.at(static_cast<std::size_t>(value)))});
  }
};

template <class T>
struct Convert<std::optional<T>> {
  static std::string type() { return Convert<T>::type() + ", nil"; }
  static std::optional<T> from(const Argument& given) {
    return mrb_nil_p(given.value) ? std::nullopt : std::optional<T>(read<T>(given));
  }
  static mrb_value to(mrb_state* mrb, std::optional<T> value) {
    return value ? write(mrb, std::move(*value)) : mrb_nil_value();
  }
};

/// An array as it is, and a range of whole numbers as an array. Any other value is rejected, or with
/// `alone`, put in an array by itself.
mrb_value items_of(const Argument& given, bool alone);

template <class T>
struct Convert<std::vector<T>> {
  static std::string type() { return "Array<" + Convert<T>::type() + ">"; }
  static std::vector<T> from(const Argument& given, bool alone = false) {
    const mrb_value items = items_of(given, alone);
    std::vector<T> result;
    result.reserve(static_cast<std::size_t>(RARRAY_LEN(items)));
    for (mrb_int index = 0; index < RARRAY_LEN(items); ++index) {
      result.push_back(read<T>(given.part(RARRAY_PTR(items)[index])));
    }
    return result;
  }
  static mrb_value to(mrb_state* mrb, const std::vector<T>& values) {
    const mrb_value items = mrb_ary_new_capa(mrb, static_cast<mrb_int>(values.size()));
    const int arena = mrb_gc_arena_save(mrb);
    for (const T& value : values) {
      mrb_ary_push(mrb, items, write(mrb, value));
      mrb_gc_arena_restore(mrb, arena);
    }
    return items;
  }
};

/// One value, an array of them, or nil for none.
template <class T>
struct Some : std::vector<T> {};

template <class T>
struct Convert<Some<T>> {
  static std::string type() { return fmt::format("{0}, Array<{0}>, nil", Convert<T>::type()); }
  static Some<T> from(const Argument& given) {
    return {mrb_nil_p(given.value) ? std::vector<T>() : Convert<std::vector<T>>::from(given, true)};
  }
};

/// A hash, in its own order.
template <class Key, class Value>
struct Table : std::vector<std::pair<Key, Value>> {};

template <class Key, class Value>
struct Convert<Table<Key, Value>> {
  static std::string type() { return fmt::format("Hash{{{} => {}}}", Convert<Key>::type(), Convert<Value>::type()); }
  static Table<Key, Value> from(const Argument& given) {
    if (!mrb_hash_p(given.value)) given.reject("a hash");
    Table<Key, Value> table;
    const mrb_value keys = mrb_hash_keys(given.mrb, given.value);
    for (mrb_int index = 0; index < RARRAY_LEN(keys); ++index) {
      const mrb_value name = RARRAY_PTR(keys)[index];
      Key first = read<Key>(given.part(name));
      table.emplace_back(std::move(first), read<Value>(given.part(mrb_hash_get(given.mrb, given.value, name))));
    }
    return table;
  }
  static mrb_value to(mrb_state* mrb, const Table<Key, Value>& table) {
    const mrb_value hash = mrb_hash_new(mrb);
    for (const auto& [name, value] : table) mrb_hash_set(mrb, hash, write(mrb, name), write(mrb, value));
    return hash;
  }
};

/// An array of values of different types.
template <class... Values>
mrb_value list(mrb_state* mrb, Values&&... values) {
  const std::array<mrb_value, sizeof...(Values)> items{write(mrb, std::forward<Values>(values))...};
  return mrb_ary_new_from_values(mrb, static_cast<mrb_int>(items.size()), items.data());
}

} // namespace wisp::vm
