#pragma once

#include <map>
#include <set>

#include "harness/described/schema.hpp"
#include "harness/guess/matching.hpp"

namespace kaktus::guess {

using described::Bounds;
using described::Numbers;

struct Seen {
  std::string_view word;
  const Row* row = nullptr;
};

// All that the samples hold at one place of the structure.
struct Column {
  Slot slot = 0;
  std::vector<Seen> seen;
  bool is_weight = false;
  bool is_piece = false;  // of a word such as 12:30

  // Nothing unless all are whole numbers.
  std::optional<Numbers> numbers() const;
  std::set<std::string_view> words() const;
  // In the order of the input, by the time that their repeat was begun.
  std::map<std::size_t, Line> by_run() const;
};

Column column_of_heads(const std::vector<Row>& rows, std::size_t step, std::size_t head);
Column column_of_lists(const std::vector<Row>& rows, std::size_t step, std::size_t heads);

// A column of words that are all made alike of numbers and other text, taken apart. `between` has the literal
// text before each piece, and after the last.
struct Pieces {
  std::vector<Column> columns;
  std::vector<std::string> between;
};
std::optional<Pieces> pieces_of(const Column& column);

Bounds bounds_of(const Numbers& numbers);

// By slot, the least and the greatest whole number that it holds in these rows.
std::map<Slot, Bounds> bounds_by_slot(const Structure& structure, const Rows& rows);

}  // namespace kaktus::guess
