// A plural expression is short, so it is worked out as it is read.
#include <algorithm>
#include <array>
#include <charconv>

#include "engine/core/error.hpp"
#include "engine/formats/gettext.hpp"

namespace wisp {
namespace {

using Number = std::uint64_t;

/// This also bounds how deep the reading can go.
constexpr std::size_t longest_expression = 1000;

struct Operator {
  std::string_view sign;
  int precedence;
  Number (*apply)(Number, Number);
};

constexpr Number truth(bool holds) { return holds ? 1 : 0; }

// A sign comes before any shorter one that it begins with.
constexpr auto operators = std::to_array<Operator>({
    {"||", 1, [](Number a, Number b) { return truth(a != 0 || b != 0); }},
    {"&&", 2, [](Number a, Number b) { return truth(a != 0 && b != 0); }},
    {"==", 3, [](Number a, Number b) { return truth(a == b); }},
    {"!=", 3, [](Number a, Number b) { return truth(a != b); }},
    {"<=", 4, [](Number a, Number b) { return truth(a <= b); }},
    {">=", 4, [](Number a, Number b) { return truth(a >= b); }},
    {"<", 4, [](Number a, Number b) { return truth(a < b); }},
    {">", 4, [](Number a, Number b) { return truth(a > b); }},
    {"+", 5, [](Number a, Number b) { return a + b; }},
    {"-", 5, [](Number a, Number b) { return a - b; }},
    {"*", 6, [](Number a, Number b) { return a * b; }},
    {"/", 6, [](Number a, Number b) { return b == 0 ? 0 : a / b; }},
    {"%", 6, [](Number a, Number b) { return b == 0 ? 0 : a % b; }},
});

class Evaluator {
public:
  Evaluator(std::string_view text, Number n) : whole_(text), rest_(text), n_(n) {}

  Number whole() {
    const Number value = conditional();
    skip_blanks();
    if (!rest_.empty()) reject();
    return value;
  }

private:
  Number conditional() {
    const Number condition = binary(1);
    if (!take("?")) return condition;
    const Number if_so = conditional();
    if (!take(":")) reject();
    const Number if_not = conditional();
    return condition != 0 ? if_so : if_not;
  }

  Number binary(int least_precedence) {
    Number value = operand();
    for (;;) {
      skip_blanks();
      const auto* const next =
          std::ranges::find_if(operators, [this](const Operator& each) { return rest_.starts_with(each.sign); });
      if (next == operators.end() || next->precedence < least_precedence) return value;
      rest_.remove_prefix(next->sign.size());
      value = next->apply(value, binary(next->precedence + 1));
    }
  }

  Number operand() {
    if (take("n")) return n_;
    if (take("!")) return truth(operand() == 0);
    Number value = 0;
    if (take("(")) {
      value = conditional();
      if (!take(")")) reject();
      return value;
    }
    const auto [end, problem] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    if (problem != std::errc()) reject();
    rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
    return value;
  }

  bool take(std::string_view token) {
    skip_blanks();
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  void skip_blanks() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size())); }

  [[noreturn]] void reject() const {
    fail(Fault::file, R"(the plural expression "{}" makes no sense at character {})", whole_,
         whole_.size() - rest_.size() + 1);
  }

  std::string_view whole_;
  std::string_view rest_;
  Number n_;
};

} // namespace

std::uint64_t plural_index(std::string_view expression, std::uint64_t n) {
  if (expression.size() > longest_expression) {
    fail(Fault::file, "a plural expression may have at most {} characters", longest_expression);
  }
  return Evaluator(expression, n).whole();
}

} // namespace wisp
