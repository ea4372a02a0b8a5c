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

// Between two multiples of the divisor, it rises with the left side.
Interval remainders_of(Interval left, Interval right) {
  const Wide first = apply(Op::remainder, left.low, right.low);
  const Wide last = first + (left.high - left.low);
  return right.is_point() && last < right.low ? Interval{first, last} : Interval{0, right.high - 1};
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
  if (op == Op::remainder) return left % right + (left % right < 0 ? right : 0);
  if (op == Op::distance) return capped(std::max(left, right) - std::min(left, right));
  if (op == Op::gcd) return right == 0 ? left : apply(op, right, left % right);
  if (is_comparison(op)) return compared(op, left, right) ? 1 : 0;
  Wide power = 1;
  for (Wide step = std::min<Wide>(right, max_exponent); step > 0; --step) power = product(power, left);
  return power;
}

Interval apply(Op op, Interval left, Interval right) {
  if (op == Op::remainder) return remainders_of(left, right);
  const bool is_exact = left.is_point() && right.is_point();
  if (op == Op::gcd && !is_exact) return {0, std::max(left.high, right.high)};
  // The others are monotonic in each side, or turn only where the sides meet.
  auto [low, high] = std::minmax({apply(op, left.low, right.low), apply(op, left.low, right.high),
                                  apply(op, left.high, right.low), apply(op, left.high, right.high)});
  if (left.low <= right.high && right.low <= left.high) {
    if (op == Op::distance || op == Op::differs) low = 0;
    if (op == Op::equal) high = 1;
  }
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

Formula larger(const Formula& left, const Formula& right) {
  return combined(Op::max, left, right);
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

std::pair<Formula, Formula> operands_of(const Formula& formula) {
  auto end = formula.begin() + 1;
  for (int open = 1; open > 0; ++end) open += end->op == Op::constant || end->op == Op::variable ? -1 : 1;
  return {{formula.begin() + 1, end}, {end, formula.end()}};
}

}  // namespace kaktus::described
