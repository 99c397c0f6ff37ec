// C++ values that live inside Ruby objects, and die with them.
#pragma once

#include "scripting/vm/block_pool.hpp"
#include "scripting/vm/convert.hpp"

namespace wisp::vm {

/// `WISP_WRAPS(Grid, "Grid")` in namespace wisp::vm makes Grid convertible. `Class<Grid>` then defines its class.
template <class T>
inline constexpr const char* ruby_name = nullptr;
#define WISP_WRAPS(Type, name) \
  template <>                  \
  inline constexpr const char* ruby_name<Type> = name

template <class T>
concept Wrapped = ruby_name<T>
!= nullptr;

/// Specialise it for a type that can be large, so that the watchdog counts its memory.
template <class T>
std::size_t bytes_held(const T& /*value*/) {
  return 0;
}

void count_bytes(mrb_state* mrb, std::size_t added, std::size_t removed);
const ClassInfo& class_info(mrb_state* mrb, const void* type);
/// Throws unless `object` can hold a C++ value, and does not yet.
void check_blank(mrb_value object);
[[noreturn]] void reject_wrapped(const Argument& given, const char* name);
[[noreturn]] void reject_blank(const char* name);

template <Wrapped T>
struct Box {
  T value;
  std::size_t bytes;

  static void release(mrb_state* mrb, void* data) {
    auto* box = static_cast<Box*>(data);
    if (box == nullptr) return;
    if (box->bytes > 0) count_bytes(mrb, 0, box->bytes);
    std::destroy_at(box);
    mrb_free(mrb, box);
  }
  static constexpr mrb_data_type type{ruby_name<T>, &release};
};

/// Null if `object` holds no T.
template <Wrapped T>
T* unwrap(mrb_value object) {
  const bool holds = mrb_data_p(object) && DATA_TYPE(object) == &Box<T>::type;
  return holds ? &static_cast<Box<T>*>(DATA_PTR(object))->value : nullptr;
}

/// Puts a value into an object that Ruby has allocated.
template <Wrapped T>
T& fill(mrb_state* mrb, mrb_value object, T value) {
  check_blank(object);
  const std::size_t bytes = bytes_held(value);
  static_assert(alignof(Box<T>) <= BlockPool::alignment);
  auto* box = new (mrb_malloc(mrb, sizeof(Box<T>))) Box<T>{std::move(value), bytes};
  mrb_data_init(object, box, &Box<T>::type);
  if (bytes > 0) count_bytes(mrb, bytes, 0);
  return box->value;
}

/// `ruby_class` is for a type that several classes share.
template <Wrapped T>
mrb_value wrap(mrb_state* mrb, T value, RClass* ruby_class = nullptr) {
  if (ruby_class == nullptr) ruby_class = class_info(mrb, &Box<T>::type).ruby;
  const mrb_value object = mrb_obj_value(mrb_data_object_alloc(mrb, ruby_class, nullptr, nullptr));
  fill(mrb, object, std::move(value));
  return object;
}

template <Wrapped T>
struct Convert<T> {
  static std::string type() { return ruby_name<T>; }
  static T& from(const Argument& given) {
    T* value = unwrap<T>(given.value);
    if (value == nullptr) reject_wrapped(given, ruby_name<T>);
    return *value;
  }
  static mrb_value to(mrb_state* mrb, T value) { return wrap(mrb, std::move(value)); }
};

/// A result that is already a Ruby object, holding a T or nil. It only gives the reference its type.
template <class T>
struct Object {
  mrb_value value;
};

template <class T>
struct Convert<Object<T>> {
  static std::string type() { return Convert<T>::type(); }
  static mrb_value to(mrb_state* /*mrb*/, Object<T> object) { return object.value; }
};

} // namespace wisp::vm
