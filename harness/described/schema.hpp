#pragma once

// What a description says, as plain data.
//
// schema, scanner, graph_rules and reader are also the text of an exported validator, so they keep to C++17
// and the standard library.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace kaktus::described {

using Number = std::int64_t;
using Numbers = std::vector<Number>;

enum class Op { constant, variable, add, subtract, multiply, divide, power, min, max };

struct Term {
  Op op = Op::constant;
  Number value = 0;  // of a variable: the index of its item
};

// In prefix order. Loading has shown that no step of it can leave 64 bits or divide by zero.
using Formula = std::vector<Term>;

struct Range {
  Formula low{Term()};
  Formula high{Term()};
};

enum class Kind {
  number,
  length,  // of the table that follows, where the input does not state it
  table,   // an array, a matrix, a string or a grid
  graph,
  repeat,
  rule,  // values.low against values.high
  sum,   // values.low, summed over a repeat, is at most values.high
};

enum Trait : unsigned {
  starts_line = 1U << 0U,
  ends_line = 1U << 1U,
  spaced = 1U << 2U,
  sorted = 1U << 3U,
  descending = 1U << 4U,
  distinct = 1U << 5U,
  weighted = 1U << 6U,
  directed = 1U << 7U,
  connected = 1U << 8U,
  acyclic = 1U << 9U,
  no_loops = 1U << 10U,
  no_parallels = 1U << 11U,
  from_zero = 1U << 12U,
  allows_less = 1U << 13U,
  allows_equal = 1U << 14U,
  allows_greater = 1U << 15U,
};

struct SymbolCount {
  std::size_t symbol = 0;
  Range times;
};

struct Item {
  Kind kind = Kind::number;
  std::string name;
  unsigned traits = 0;
  Range values;             // of a number, of cells or of weights; a symbol is its place in `symbols`
  Formula rows{Term()};     // also the edges of a graph and the blocks of a repeat
  Formula columns{Term()};  // also the vertices of a graph
  std::string symbols;
  std::vector<SymbolCount> counts;
  std::size_t end = 0;  // the index of the next item; those before it are a repeat's block

  bool has(unsigned trait) const { return (traits & trait) != 0; }
};

// In the order of the input.
using Items = std::vector<Item>;

// What an input holds for one item. An input is a list of these, with a repeat's blocks after the repeat.
struct Field {
  std::size_t item = 0;
  Number number = 0;  // also the vertices of a graph
  std::size_t rows = 0;
  std::size_t columns = 0;
  Numbers cells;  // of a graph: a row for each edge, with vertices counted from 0
};

using Fields = std::vector<Field>;

// Any greater exponent overflows, or has a base of 0 or 1.
inline constexpr Number max_exponent = 127;

// `known` has the latest value of each number, by the index of its item.
inline Number evaluate(const Term*& next, const Numbers& known) {
  const Term term = *next++;
  if (term.op == Op::constant) return term.value;
  if (term.op == Op::variable) return known[static_cast<std::size_t>(term.value)];
  const Number left = evaluate(next, known);
  const Number right = evaluate(next, known);
  if (term.op == Op::add) return left + right;
  if (term.op == Op::subtract) return left - right;
  if (term.op == Op::multiply) return left * right;
  if (term.op == Op::divide) return left / right;
  if (term.op == Op::min) return std::min(left, right);
  if (term.op == Op::max) return std::max(left, right);
  Number power = 1;
  for (Number step = std::min(right, max_exponent); step > 0; --step) power *= left;
  return power;
}

inline Number evaluate(const Formula& formula, const Numbers& known) {
  const Term* next = formula.data();
  return evaluate(next, known);
}

struct Bounds {
  Number low = 0;
  Number high = 0;

  bool holds(Number value) const { return low <= value && value <= high; }
  Number nearest(Number value) const { return std::max(low, std::min(value, high)); }
};

inline Bounds evaluate(const Range& range, const Numbers& known) {
  return {evaluate(range.low, known), evaluate(range.high, known)};
}

}  // namespace kaktus::described
