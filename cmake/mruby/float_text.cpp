// Floats to and from text for mruby: correctly rounded, shortest, and the same in every locale.

#include <mruby.h>
#include <mruby/numeric.h>
#include <mruby/string.h>

#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <string_view>

namespace {

// CRuby writes the numbers outside this range with an exponent.
constexpr double smallest_plain = 1e-4;
constexpr double smallest_with_exponent = 1e15;

// from_chars does not say which end of the range a number fell off.
bool is_huge(std::string_view number) {
  const std::string_view digits = number.substr(0, number.find_first_of("eE"));
  const auto point = static_cast<double>(digits.substr(0, digits.find('.')).size());
  const auto first_significant = static_cast<double>(digits.find_first_not_of("0."));
  // The exponent is a whole number that ends where the text does; strtol saturates.
  const long exponent = digits.size() < number.size() ? std::strtol(&number[digits.size() + 1], nullptr, 10) : 0;
  return point - first_significant + static_cast<double>(exponent) > 0;
}

} // namespace

mrb_bool mrb_read_float(const char* p, char** endp, double* fp) {
  const char* start = p + std::strspn(p, " \t\n\v\f\r");
  const bool negative = *start == '-';
  if (negative || *start == '+') {
    ++start;
  }

  // from_chars would also take "inf", "nan" and a second sign.
  const bool found = ISDIGIT(start[0]) || (start[0] == '.' && ISDIGIT(start[1]));
  const char* end = p;
  double value = 0;
  if (found) {
    const auto result = std::from_chars(start, start + std::strspn(start, "0123456789.eE+-"), value);
    end = result.ptr;
    if (result.ec == std::errc::result_out_of_range) {
      value = is_huge({start, end}) ? HUGE_VAL : 0;
    }
  }

  *fp = found && negative ? -value : value;
  if (endp != nullptr) {
    *endp = const_cast<char*>(end);
  }
  return found;
}

mrb_value mrb_float_to_str(mrb_state* mrb, mrb_value x, const char* /*fmt*/) {
  const double value = mrb_float(x);
  const double size = std::abs(value);
  const bool plain = size == 0 || (size >= smallest_plain && size < smallest_with_exponent);

  std::array<char, 32> buffer{};
  const auto format = plain ? std::chars_format::fixed : std::chars_format::scientific;
  const std::string_view text(buffer.data(), std::to_chars(buffer.data(), &buffer.back(), value, format).ptr);
  const std::string_view digits = text.substr(0, text.find('e'));

  const mrb_value result = mrb_str_new(mrb, digits.data(), static_cast<mrb_int>(digits.size()));
  if (std::isfinite(value) && digits.find('.') == std::string_view::npos) {
    mrb_str_cat_cstr(mrb, result, ".0");
  }
  return mrb_str_cat_cstr(mrb, result, text.data() + digits.size());
}
