#pragma once

#include "harness/described/schema.hpp"

namespace kaktus::described {

// A table with rules for single cells has these four items inside it, for its formulas to use.
enum class Local : std::size_t { row = 1, column, value, previous };

inline std::size_t index_of(Local local, std::size_t table) {
  return table + static_cast<std::size_t>(local);
}

// Reckons the clauses of a table for one cell at a time.
class CellRules {
 public:
  CellRules(const Item& item, const Field& table, Numbers& known)
      : item_(item), table_(table), known_(known) {}

  // The last clause that fixes the cell, or null.
  const Clause* fixing(std::size_t at);
  // For `every` and `some`. One that needs a previous cell where there is none says nothing.
  bool applies(const Clause& clause, std::size_t at) const;
  bool holds(const Clause& clause, std::size_t at, Number value);

 private:
  void go_to(std::size_t at);

  const Item& item_;
  const Field& table_;
  Numbers& known_;
};

// Throws BrokenRule. `lines` has the line of each row; a fault of the whole is given to `last_line`.
void check_table(const Item& item, const Field& table, Numbers& known, const std::vector<std::size_t>& lines,
                 std::size_t last_line);

}  // namespace kaktus::described
