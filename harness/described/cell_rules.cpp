#include "harness/described/cell_rules.hpp"

#include "harness/described/graph_rules.hpp"
#include "harness/described/source.hpp"
#include "harness/described/spelling.hpp"

namespace kaktus::described {
namespace {

class TableCheck {
 public:
  TableCheck(const Item& item, const Field& table, Numbers& known, const std::vector<std::size_t>& lines,
             std::size_t last_line)
      : item_(item),
        table_(table),
        cells_(table.cells),
        known_(known),
        lines_(lines),
        last_line_(last_line) {}

  void check_all() {
    check_order();
    if (item_.has(distinct_rows)) check_rows();
    if (item_.has(symmetric)) check_symmetry();
    for (const Clause& clause : item_.clauses) {
      if (clause.sort == Clause::Sort::count) check_count(clause);
      if (clause.sort == Clause::Sort::every) check_every(clause);
      if (clause.sort == Clause::Sort::some) check_some(clause);
      if (clause.sort == Clause::Sort::total) check_total(clause);
    }
  }

 private:
  std::string cell(std::size_t at) const {
    if (item_.symbols.empty()) return spelt(item_.spelling, cells_[at]);
    return item_.symbols.substr(static_cast<std::size_t>(cells_[at]), 1);
  }

  [[noreturn]] void reject_at(std::size_t at, const std::string& rule) const {
    reject(lines_[at / table_.columns], item_.name + rule + cell(at));
  }

  void check_order() const {
    for (std::size_t at = 1; item_.has(all_equal) && at < cells_.size(); ++at) {
      if (cells_[at] != cells_[0]) reject_at(at, " must have equal values, but has " + cell(0) + " and ");
    }
    for (std::size_t at = 1; item_.has(sorted | descending) && at < cells_.size(); ++at) {
      if (item_.has(sorted) ? cells_[at] < cells_[at - 1] : cells_[at] > cells_[at - 1])
        reject_at(at, " must be in order, but " + cell(at - 1) + " stands before ");
    }
    if (const std::size_t at = item_.has(distinct) ? first_repeated(cells_) : cells_.size();
        at < cells_.size())
      reject_at(at, " must have distinct values, but repeats ");
  }

  void check_rows() const {
    std::vector<Numbers> rows(table_.rows);
    for (std::size_t at = 0; at < cells_.size(); ++at) rows[at / table_.columns].push_back(cells_[at]);
    if (const std::size_t row = first_repeated(rows); row < rows.size())
      reject(lines_[row], item_.name + " must not have the same row twice");
  }

  void check_symmetry() const {
    if (table_.rows != table_.columns) reject(last_line_, item_.name + " must be square");
    for (std::size_t at = 0; at < cells_.size(); ++at) {
      const std::size_t mirror = at % table_.columns * table_.columns + at / table_.columns;
      if (mirror < at && cells_[mirror] != cells_[at])
        reject_at(at, " must be symmetric, but " + cell(mirror) + " is mirrored by ");
    }
  }

  void check_count(const Clause& count) const {
    const Bounds bounds = evaluate(count.values, known_);
    Number found = 0;
    std::size_t line = last_line_;
    for (std::size_t at = 0; at < cells_.size(); ++at) {
      if (cells_[at] == count.members.front() && found++ == bounds.high) line = lines_[at / table_.columns];
    }
    if (bounds.holds(found)) return;
    reject(line, item_.name + " must have " + amount_in_words(bounds) + " of " + shown(count.text) +
                     ", not " + std::to_string(found));
  }

  void check_every(const Clause& clause) {
    for (std::size_t at = 0; at < cells_.size(); ++at) {
      if (rules_.applies(clause, at) && rules_.fixing(at) == nullptr && !rules_.holds(clause, at, cells_[at]))
        reject_at(at, " must keep to " + clause.text + ", but has ");
    }
  }

  void check_some(const Clause& clause) {
    for (std::size_t at = 0; at < cells_.size(); ++at) {
      if (rules_.applies(clause, at) && rules_.holds(clause, at, cells_[at])) return;
    }
    reject(last_line_, item_.name + " must have at least one value with " + clause.text);
  }

  void check_total(const Clause& clause) const {
    const Bounds bounds = evaluate(clause.values, known_);
    const Wide total = std::accumulate(cells_.begin(), cells_.end(), Wide{0});
    if (total < bounds.low || total > bounds.high)
      reject(last_line_, "the sum of " + item_.name + " must be " + values_in_words(item_.spelling, bounds));
  }

  const Item& item_;
  const Field& table_;
  const Numbers& cells_;
  Numbers& known_;
  const std::vector<std::size_t>& lines_;
  std::size_t last_line_;
  CellRules rules_{item_, table_, known_};
};

}  // namespace

void CellRules::go_to(std::size_t at) {
  known_[index_of(Local::row, table_.item)] = static_cast<Number>(at / table_.columns + 1);
  known_[index_of(Local::column, table_.item)] = static_cast<Number>(at % table_.columns + 1);
}

const Clause* CellRules::fixing(std::size_t at) {
  const Clause* last = nullptr;
  for (const Clause& clause : item_.clauses) {
    if (clause.sort != Clause::Sort::fixed) continue;
    go_to(at);
    if (evaluate(clause.formula, known_) != 0) last = &clause;
  }
  return last;
}

bool CellRules::applies(const Clause& clause, std::size_t at) const {
  const bool has_previous = item_.has(in_a_column) ? at > 0 : at % table_.columns > 0;
  return has_previous || !mentions(clause.formula, index_of(Local::previous, table_.item));
}

bool CellRules::holds(const Clause& clause, std::size_t at, Number value) {
  go_to(at);
  known_[index_of(Local::value, table_.item)] = value;
  known_[index_of(Local::previous, table_.item)] = at > 0 ? table_.cells[at - 1] : value;
  return evaluate(clause.formula, known_) != 0;
}

void check_table(const Item& item, const Field& table, Numbers& known, const std::vector<std::size_t>& lines,
                 std::size_t last_line) {
  TableCheck(item, table, known, lines, last_line).check_all();
}

}  // namespace kaktus::described
