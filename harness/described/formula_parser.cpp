#include "harness/described/formula_parser.hpp"

#include <fmt/core.h>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/described/scanner.hpp"

namespace kaktus::described {
namespace {

constexpr std::size_t max_formula_bytes = 200;

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

bool is_in_name(char letter) {
  return is_digit(letter) || letter == '_' || (letter >= 'a' && letter <= 'z') ||
         (letter >= 'A' && letter <= 'Z');
}

// A constant has no terms yet, so that 2^63-1 may pass 64 bits on its way.
struct Part {
  Interval span;
  Formula terms;
};

class FormulaParser {
 public:
  FormulaParser(std::string_view text, const Names& names) : text_(trim(text)), rest_(text_), names_(names) {}

  Formula parse() {
    if (text_.size() > max_formula_bytes)
      fail(fmt::format("is longer than the limit of {} characters", max_formula_bytes));
    const Part whole = sum();
    if (rest_.empty()) return terms_of(whole);
    if (is_in_name(rest_.front()) || rest_.front() == '(') fail("lacks an operator; write 2*n, not 2n");
    fail_at_rest();
  }

 private:
  [[noreturn]] void fail(const std::string& problem) const { throw UsageError(shown(text_) + " " + problem); }

  [[noreturn]] void fail_at_rest() const {
    fail(
        fmt::format("{}; write whole numbers such as 100000, 10^5 or 2e5, earlier names, + - * / ^ ( ), "
                    "min(a, b) and max(a, b)",
                    rest_.empty() ? "ends too early" : "cannot be read from " + shown(rest_)));
  }

  bool take(std::string_view token) {
    rest_ = trim(rest_);
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  std::string_view take_name() {
    rest_ = trim(rest_);
    const std::string_view name(rest_.begin(), std::ranges::find_if_not(rest_, is_in_name));
    rest_.remove_prefix(name.size());
    return name;
  }

  void close_bracket() {
    if (!take(")")) fail("lacks a \")\"; inside { }, put quotes around a value that has a comma");
  }

  [[noreturn]] void fail_as_too_wide() const {
    fail("can pass the limits of 64 bits, -2^63 and 2^63-1; lower the bounds");
  }

  Formula terms_of(const Part& part) const {
    if (!part.span.fits()) fail_as_too_wide();
    return part.terms.empty() ? constant(static_cast<Number>(part.span.low)) : part.terms;
  }

  Part joined(Op op, const Part& left, const Part& right) const {
    if (op == Op::divide && right.span.low < 1) fail("can divide by zero or less; use max(1, ...)");
    if (op == Op::power && (left.span.low < 0 || right.span.low < 0))
      fail("can have a negative base or exponent");
    Part whole{apply(op, left.span, right.span)};
    if (whole.span.high == max_wide || whole.span.low == -max_wide) fail_as_too_wide();
    if (!left.terms.empty() || !right.terms.empty())
      whole.terms = combined(op, terms_of(left), terms_of(right));
    return whole;
  }

  Part sum() {
    for (Part whole = product();;) {
      const bool adds = take("+");
      if (!adds && !take("-")) return whole;
      whole = joined(adds ? Op::add : Op::subtract, whole, product());
    }
  }

  Part product() {
    for (Part whole = power();;) {
      const bool multiplies = take("*") || take("×") || take("·");
      if (!multiplies && !take("/")) return whole;
      whole = joined(multiplies ? Op::multiply : Op::divide, whole, power());
    }
  }

  Part power() {
    if (take("-") || take("−")) return joined(Op::subtract, {}, power());
    const Part base = atom();
    return take("^") || take("**") ? joined(Op::power, base, power()) : base;
  }

  Part atom() {
    if (take("(")) {
      Part inner = sum();
      close_bracket();
      return inner;
    }
    if (!rest_.empty() && is_digit(rest_.front())) return literal();
    std::string name(take_name());
    if (name.empty()) fail_at_rest();
    if ((name == "min" || name == "max") && take("(")) return extreme(name == "min" ? Op::min : Op::max);
    if (name == "len" && take("(")) {
      name = fmt::format("len({})", take_name());
      close_bracket();
    }
    return named(name);
  }

  Part extreme(Op op) {
    Part whole = sum();
    while (take(",")) whole = joined(op, whole, sum());
    close_bracket();
    return whole;
  }

  Part named(const std::string& name) const {
    if (const auto found = names_.items.find(name); found != names_.items.end())
      return {names_.hulls[found->second], variable(found->second)};
    std::vector<std::string> known;
    for (const auto& [other, item] : names_.items) known.push_back(other);
    fail(
        fmt::format("uses {}, which is no number that stands earlier in this block or around it ({}); to "
                    "compare with a later one, add a \"- require:\" after both",
                    name, known.empty() ? "there is none" : "those are: " + join(known, ", ")));
  }

  // Appends them to `value`, and says how many there were.
  int take_digits(Wide& value) {
    int count = 0;
    for (; !rest_.empty() && (is_digit(rest_.front()) || rest_.front() == '_'); rest_.remove_prefix(1)) {
      if (rest_.front() == '_') continue;
      value = apply(Op::add, apply(Op::multiply, value, 10), rest_.front() - '0');
      ++count;
    }
    return count;
  }

  bool take_before_digit(std::string_view marks) {
    if (rest_.size() < 2 || marks.find(rest_[0]) == std::string_view::npos || !is_digit(rest_[1]))
      return false;
    rest_.remove_prefix(1);
    return true;
  }

  Part literal() {
    Wide value = 0;
    Wide exponent = 0;
    take_digits(value);
    const int decimals = take_before_digit(".") ? take_digits(value) : 0;
    if (take_before_digit("eE")) take_digits(exponent);
    if (exponent < decimals) fail("is not a whole number");
    value = apply(Op::multiply, value, apply(Op::power, 10, exponent - decimals));
    if (value == max_wide) fail_as_too_wide();
    return {{value, value}};
  }

  std::string_view text_;
  std::string_view rest_;
  const Names& names_;
};

}  // namespace

Formula parse_formula(std::string_view text, const Names& names) {
  return FormulaParser(text, names).parse();
}

Range parse_range(std::string_view text, const Names& names) {
  const std::size_t dots = text.find("..");
  if (dots == std::string_view::npos || contains(text, "..."))
    throw UsageError(shown(text) + " is no range; write both ends with two dots between, as in 1..10^5");
  Range range{parse_formula(text.substr(0, dots), names), parse_formula(text.substr(dots + 2), names)};
  if (span_of(range.low, names.hulls).low > span_of(range.high, names.hulls).high)
    throw UsageError(shown(text) + " holds no value; the lower end comes first");
  return range;
}

bool is_name(std::string_view text) {
  return !text.empty() && !is_digit(text.front()) && std::ranges::all_of(text, is_in_name);
}

}  // namespace kaktus::described
