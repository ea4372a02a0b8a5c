#include "harness/described/formula.hpp"

namespace kaktus::described {
namespace {

Wide capped(Wide value) {
  return std::clamp(value, -max_wide, max_wide);
}

Wide product(Wide left, Wide right) {
  Wide result = 0;
  if (!__builtin_mul_overflow(left, right, &result)) return capped(result);
  return (left < 0) == (right < 0) ? max_wide : -max_wide;
}

template <typename Value, typename Leaf>
Value reckon(const Term*& next, const Leaf& leaf) {
  const Term& term = *next++;
  if (term.op == Op::constant || term.op == Op::variable) return leaf(term);
  const auto left = reckon<Value>(next, leaf);
  return apply(term.op, left, reckon<Value>(next, leaf));
}

}  // namespace

Wide apply(Op op, Wide left, Wide right) {
  if (op == Op::add) return capped(left + right);
  if (op == Op::subtract) return capped(left - right);
  if (op == Op::multiply) return product(left, right);
  if (op == Op::divide) return left / right;
  if (op == Op::min) return std::min(left, right);
  if (op == Op::max) return std::max(left, right);
  Wide power = 1;
  for (Wide step = std::min<Wide>(right, max_exponent); step > 0; --step) power = product(power, left);
  return power;
}

// Each operation is monotonic in each side, so its extremes lie at the corners.
Interval apply(Op op, Interval left, Interval right) {
  const auto [low, high] = std::minmax({apply(op, left.low, right.low), apply(op, left.low, right.high),
                                        apply(op, left.high, right.low), apply(op, left.high, right.high)});
  return {low, high};
}

Wide wide_value(const Formula& formula, const Numbers& known) {
  const Term* next = formula.data();
  return reckon<Wide>(next, [&](const Term& term) {
    return term.op == Op::constant ? term.value : known[static_cast<std::size_t>(term.value)];
  });
}

Interval span_of(const Formula& formula, const Box& box) {
  const Term* next = formula.data();
  return reckon<Interval>(next, [&](const Term& term) {
    return term.op == Op::constant ? Interval{term.value, term.value}
                                   : box[static_cast<std::size_t>(term.value)];
  });
}

Formula constant(Number value) {
  return {{Op::constant, value}};
}

Formula variable(std::size_t item) {
  return {{Op::variable, static_cast<Number>(item)}};
}

Formula combined(Op op, const Formula& left, const Formula& right) {
  Formula whole{{op, 0}};
  for (const Formula* side : {&left, &right}) whole.insert(whole.end(), side->begin(), side->end());
  return whole;
}

Formula operator+(const Formula& left, const Formula& right) {
  return combined(Op::add, left, right);
}

Formula operator-(const Formula& left, const Formula& right) {
  return combined(Op::subtract, left, right);
}

Formula operator*(const Formula& left, const Formula& right) {
  return combined(Op::multiply, left, right);
}

std::vector<std::size_t> variables_of(const Formula& formula) {
  std::vector<std::size_t> found;
  for (const Term& term : formula) {
    if (term.op == Op::variable) found.push_back(static_cast<std::size_t>(term.value));
  }
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

bool mentions(const Formula& formula, std::size_t item) {
  return std::ranges::any_of(formula, [&](const Term& term) {
    return term.op == Op::variable && term.value == static_cast<Number>(item);
  });
}

}  // namespace kaktus::described
