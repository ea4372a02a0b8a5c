#pragma once

// What a description says, as plain data.
//
// The files that validator_text.cmake lists are also the text of an exported validator, so they keep to C++17
// and the standard library.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <string>
#include <vector>

namespace kaktus::described {

using Number = std::int64_t;
using Numbers = std::vector<Number>;

__extension__ using Wide = __int128;

// A comparison gives 1 or 0, so min and max also stand for "and" and "or".
enum class Op {
  constant,
  variable,
  add,
  subtract,
  multiply,
  divide,
  remainder,
  power,
  min,
  max,
  distance,
  gcd,
  less,
  at_most,
  greater,
  at_least,
  equal,
  differs,
};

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

enum Trait : unsigned {
  // What all kinds of part are known by.
  is_planned = 1U << 0U,  // a number that later formulas may use
  has_cells = 1U << 1U,
  has_edges = 1U << 2U,
  has_blocks = 1U << 3U,
  is_form = 1U << 4U,      // one block or none, as a choice decides
  is_sum = 1U << 5U,       // values.low, summed over a repeat, is at most values.high
  is_counter = 1U << 6U,   // numbers the blocks of the repeat before it
  is_echo = 1U << 7U,      // an earlier number once more
  is_unstated = 1U << 8U,  // the input does not state its size, which the item before it holds
  is_inline = 1U << 9U,    // shares its line with other parts
  is_key = 1U << 10U,      // a repeat compares it from block to block

  // How it is written.
  starts_line = 1U << 11U,
  ends_line = 1U << 12U,
  spaced = 1U << 13U,
  glued = 1U << 14U,
  in_a_column = 1U << 15U,
  has_text = 1U << 16U,  // a repeat's sentinel, or the entry of a tree's root
  from_zero = 1U << 17U,

  // What it keeps to.
  sorted = 1U << 18U,
  descending = 1U << 19U,
  distinct = 1U << 20U,
  distinct_rows = 1U << 21U,
  symmetric = 1U << 22U,
  weighted = 1U << 23U,
  directed = 1U << 24U,
  connected = 1U << 25U,
  acyclic = 1U << 26U,
  no_loops = 1U << 27U,
  no_parallels = 1U << 28U,
  ordered = 1U << 29U,
  rooted = 1U << 30U,
  all_equal = 1U << 31U,
};

// What a subtask may ask a graph to be, directions aside.
enum class Figure { any, tree, path, star };

// How a value is written. A decimal is held as a count of its smallest unit, and a word as its place in the
// list.
struct Spelling {
  std::vector<std::string> words;
  std::size_t least_decimals = 0;
  std::size_t decimals = 0;
  std::size_t digits = 0;  // before the point, filled up with zeros

  bool is_plain() const { return words.empty() && decimals == 0 && digits == 0; }
};

// A further rule for the cells of a table, the blocks of a repeat or the edges of a graph.
struct Clause {
  enum class Sort { count, fixed, every, some, total, differ, rise, weight };

  Sort sort = Sort::count;
  std::string text;  // as the user wrote it
  Formula formula;
  Range values;
  Numbers members;  // symbols, or the items that must differ together
};

struct Field;
struct Kind;
class Reader;

using Read = void (*)(Reader& reader, Field& field);

struct Item {
  Read read = nullptr;
  std::string name;
  unsigned traits = 0;
  Range values;             // of a number, of cells or of weights; a symbol is its place in `symbols`
  Formula rows{Term()};     // also the edges of a graph and the blocks of a repeat
  Formula columns{Term()};  // also the vertices of a graph
  std::string symbols;
  std::string text;  // that stands in the input as it is
  Spelling spelling;
  std::vector<Clause> clauses;
  std::size_t end = 0;  // the index of the next item; those before it are inside this one
  const Kind* kind = nullptr;
  Figure figure = Figure::any;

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

inline bool is_comparison(Op op) {
  return op >= Op::less;
}

template <typename Value>
bool compared(Op op, Value left, Value right) {
  if (left < right) return op == Op::less || op == Op::at_most || op == Op::differs;
  if (left > right) return op == Op::greater || op == Op::at_least || op == Op::differs;
  return op == Op::at_most || op == Op::at_least || op == Op::equal;
}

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
  if (term.op == Op::remainder) return left % right + (left % right < 0 ? right : 0);
  if (term.op == Op::min) return std::min(left, right);
  if (term.op == Op::max) return std::max(left, right);
  if (term.op == Op::distance) return std::max(left, right) - std::min(left, right);
  if (term.op == Op::gcd) return std::gcd(left, right);
  if (is_comparison(term.op)) return compared(term.op, left, right) ? 1 : 0;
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

inline bool mentions(const Formula& formula, std::size_t item) {
  return std::any_of(formula.begin(), formula.end(), [&](const Term& term) {
    return term.op == Op::variable && term.value == static_cast<Number>(item);
  });
}

inline Bounds evaluate(const Range& range, const Numbers& known) {
  return {evaluate(range.low, known), evaluate(range.high, known)};
}

}  // namespace kaktus::described
