#pragma once

// Building formulas, and reckoning with them where 64 bits may not be enough.

#include <vector>

#include "harness/described/schema.hpp"

namespace kaktus::described {

// Wide arithmetic stops here instead of overflowing.
inline constexpr Wide max_wide = (Wide{1} << 126U) - 1;

struct Interval {
  Wide low = 0;
  Wide high = 0;

  bool is_point() const { return low == high; }
  bool fits() const { return low >= INT64_MIN && high <= INT64_MAX; }
  Bounds bounds() const { return {static_cast<Number>(low), static_cast<Number>(high)}; }
};

// The values that each number may have, by the index of its item.
using Box = std::vector<Interval>;

// A divisor is positive, and neither side of a power or a gcd is negative.
Wide apply(Op op, Wide left, Wide right);
Interval apply(Op op, Interval left, Interval right);

Wide wide_value(const Formula& formula, const Numbers& known);
// Holds every value that the formula takes in the box, and maybe more.
Interval span_of(const Formula& formula, const Box& box);

Formula constant(Number value);
Formula variable(std::size_t item);
Formula combined(Op op, const Formula& left, const Formula& right);
Formula larger(const Formula& left, const Formula& right);
Formula operator+(const Formula& left, const Formula& right);
Formula operator-(const Formula& left, const Formula& right);
Formula operator*(const Formula& left, const Formula& right);

// In the order of the input, each once.
std::vector<std::size_t> variables_of(const Formula& formula);
// Of a formula that starts with an operation.
std::pair<Formula, Formula> operands_of(const Formula& formula);

}  // namespace kaktus::described
