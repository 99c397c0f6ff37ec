#include "scripting/vm/convert.hpp"

#include <limits>

namespace wisp::vm {
namespace {

/// Ends the room that a Vec2's two numbers leave in its object, and tells it from other inline objects.
constexpr std::uint64_t vec2_mark = 0x7665'6332'7665'6332;

struct InlineVec2 {
  Vec2 value;
  std::uint64_t mark;
};
static_assert(sizeof(InlineVec2) <= ISTRUCT_DATA_SIZE);

bool is_array_of(mrb_value value, mrb_int size) { return mrb_array_p(value) && RARRAY_LEN(value) == size; }

template <class T>
T item(const Argument& given, int index) {
  return read<T>(given.part(RARRAY_PTR(given.value)[index]));
}

} // namespace

const Vec2* vec2_in(mrb_value value) {
  if (mrb_type(value) != MRB_TT_ISTRUCT) return nullptr;
  const auto* stored = static_cast<const InlineVec2*>(mrb_istruct_ptr(value));
  return stored->mark == vec2_mark ? &stored->value : nullptr;
}

void Convert<double>::reject_range(const Argument& given) {
  const Parameter& range = given.parameter;
  const bool too_low = mrb_as_float(given.mrb, given.value) < range.least;
  if (range.most < largest_number)
    given.reject(fmt::format("from {:g} to {:g}", range.least, range.most), Fault::argument);
  if (too_low && range.least > -largest_number)
    given.reject(fmt::format("at least {:g}", range.least), Fault::argument);
  given.reject("a finite number, within a million million", Fault::argument);
}

mrb_value Convert<mrb_value>::from(const Argument& given) { return given.value; }
mrb_value Convert<mrb_value>::to(mrb_state* /*mrb*/, const mrb_value& value) { return value; }

bool Convert<bool>::from(const Argument& given) {
  if (!mrb_true_p(given.value) && mrb_test(given.value)) given.reject("true or false");
  return mrb_test(given.value);
}
mrb_value Convert<bool>::to(mrb_state* /*mrb*/, const bool& value) { return mrb_bool_value(value); }

std::int64_t Convert<std::int64_t>::from(const Argument& given) {
  const Parameter& range = given.parameter;
  if (mrb_integer_p(given.value) && range.least == -largest_number && range.most == largest_number) {
    return mrb_integer(given.value);
  }
  if (!mrb_integer_p(given.value) && !mrb_float_p(given.value)) given.reject("a whole number");
  const double number = read<double>(given);
  if (number != std::floor(number)) given.reject("a whole number");
  return static_cast<std::int64_t>(number);
}
mrb_value Convert<std::int64_t>::to(mrb_state* mrb, const std::int64_t& value) { return mrb_int_value(mrb, value); }

int Convert<int>::from(const Argument& given) {
  // Two of them can be added without overflow.
  constexpr std::int64_t largest = 1'000'000'000;
  const auto number = read<std::int64_t>(given);
  if (number < -largest || number > largest) given.reject("within a thousand million", Fault::argument);
  return static_cast<int>(number);
}
mrb_value Convert<int>::to(mrb_state* mrb, const int& value) { return mrb_int_value(mrb, value); }

std::string Convert<std::string>::from(const Argument& given) {
  if (!mrb_string_p(given.value)) given.reject("a string");
  return {RSTRING_PTR(given.value), static_cast<std::size_t>(RSTRING_LEN(given.value))};
}
mrb_value Convert<std::string>::to(mrb_state* mrb, const std::string& value) { return to_ruby(mrb, value); }

Name Convert<Name>::from(const Argument& given) {
  if (mrb_string_p(given.value)) return {read<std::string>(given)};
  if (!mrb_symbol_p(given.value)) given.reject("a symbol");
  mrb_int size = 0;
  const char* text = mrb_sym_name_len(given.mrb, mrb_symbol(given.value), &size);
  return {{text, static_cast<std::size_t>(size)}};
}
mrb_value Convert<Name>::to(mrb_state* mrb, const Name& value) {
  return mrb_symbol_value(mrb_intern(mrb, value.text.data(), value.text.size()));
}

Vec2 Convert<Vec2>::from(const Argument& given) {
  if (const Vec2* point = vec2_in(given.value)) {
    return {read<double>(given.part(mrb_float_value(given.mrb, point->x))),
            read<double>(given.part(mrb_float_value(given.mrb, point->y)))};
  }
  if (!is_array_of(given.value, 2)) given.reject("a point such as [x, y]");
  return {item<double>(given, 0), item<double>(given, 1)};
}
mrb_value Convert<Vec2>::to(mrb_state* mrb, const Vec2& value) {
  RBasic* object = mrb_obj_alloc(mrb, MRB_TT_ISTRUCT, Interpreter::of(mrb).api().vec2);
  *static_cast<InlineVec2*>(mrb_istruct_ptr(mrb_obj_value(object))) = {value, vec2_mark};
  MRB_SET_FROZEN_FLAG(object);
  return mrb_obj_value(object);
}

Pair Convert<Pair>::from(const Argument& given) {
  if (mrb_array_p(given.value) || vec2_in(given.value) != nullptr) return {read<Vec2>(given)};
  if (!mrb_integer_p(given.value) && !mrb_float_p(given.value)) given.reject("a number or a pair such as [x, y]");
  const double both = read<double>(given);
  return {{both, both}};
}
mrb_value Convert<Pair>::to(mrb_state* mrb, const Pair& value) { return write(mrb, value.value); }

Cell Convert<Cell>::from(const Argument& given) {
  if (const Vec2* point = vec2_in(given.value)) {
    return {read<int>(given.part(mrb_float_value(given.mrb, point->x))),
            read<int>(given.part(mrb_float_value(given.mrb, point->y)))};
  }
  if (!is_array_of(given.value, 2)) given.reject("two whole numbers such as [3, 4]");
  return {item<int>(given, 0), item<int>(given, 1)};
}
mrb_value Convert<Cell>::to(mrb_state* mrb, const Cell& value) { return list(mrb, value.x, value.y); }

Rect Convert<Rect>::from(const Argument& given) {
  if (!is_array_of(given.value, 4)) given.reject("a rectangle such as [x, y, width, height]");
  const Rect rect{item<double>(given, 0), item<double>(given, 1), item<double>(given, 2), item<double>(given, 3)};
  if (rect.width < 0 || rect.height < 0) given.reject("a rectangle whose size is not negative", Fault::argument);
  return rect;
}
mrb_value Convert<Rect>::to(mrb_state* mrb, const Rect& value) {
  return list(mrb, value.x, value.y, value.width, value.height);
}

Area Convert<Area>::from(const Argument& given) {
  if (!is_array_of(given.value, 4)) given.reject("four whole numbers such as [x, y, width, height]");
  const Area area{item<int>(given, 0), item<int>(given, 1), item<int>(given, 2), item<int>(given, 3)};
  if (area.width < 0 || area.height < 0) given.reject("an area whose size is not negative", Fault::argument);
  return area;
}
mrb_value Convert<Area>::to(mrb_state* mrb, const Area& value) {
  return list(mrb, value.x, value.y, value.width, value.height);
}

Color Convert<Color>::from(const Argument& given) {
  if (mrb_symbol_p(given.value) || mrb_string_p(given.value)) return parse_color(read<Name>(given).text);
  const bool has_alpha = is_array_of(given.value, 4);
  if (!has_alpha && !is_array_of(given.value, 3)) given.reject(R"(a colour such as :gold, "#ffd700" or [255, 215, 0])");
  const auto channel = [&](int index) {
    const auto level = item<double>(given, index);
    if (level < 0 || level > white.r) given.reject("a colour whose numbers are from 0 to 255", Fault::argument);
    return static_cast<std::uint8_t>(std::lround(level));
  };
  return {channel(0), channel(1), channel(2), has_alpha ? channel(3) : white.a};
}
mrb_value Convert<Color>::to(mrb_state* mrb, const Color& value) {
  return list(mrb, int{value.r}, int{value.g}, int{value.b}, int{value.a});
}

mrb_value items_of(const Argument& given, bool alone) {
  constexpr mrb_int longest_range = 100'000;
  if (mrb_array_p(given.value)) return given.value;
  if (mrb_range_p(given.value)) {
    const RRange* range = mrb_range_ptr(given.mrb, given.value);
    const int first = read<int>(given.part(RANGE_BEG(range)));
    const int end = read<int>(given.part(RANGE_END(range))) + (RANGE_EXCL(range) ? 0 : 1);
    if (end - first > longest_range) given.reject("a shorter range", Fault::argument);
    const mrb_value items = mrb_ary_new(given.mrb);
    for (int number = first; number < end; ++number) mrb_ary_push(given.mrb, items, write(given.mrb, number));
    return items;
  }
  if (!alone) given.reject("an array");
  return mrb_ary_new_from_values(given.mrb, 1, &given.value);
}

} // namespace wisp::vm
