#include "harness/described/cell_mending.hpp"

#include <set>
#include <utility>

#include "harness/described/cell_rules.hpp"
#include "harness/described/solver.hpp"
#include "harness/described/symbols.hpp"

namespace kaktus::described {
namespace {

constexpr int steps_to_a_near_value = 6;
constexpr std::size_t effort_for_a_value = 2000;
constexpr int tries_for_a_cell = 40;
constexpr std::size_t cells_tried_for_some = 1000;

bool has_clause(const Item& item, Clause::Sort sort) {
  return std::ranges::count(item.clauses, sort, &Clause::sort) > 0;
}

class Mender {
 public:
  Mender(const Item& item, Numbers& known, Field& table)
      : item_(item),
        known_(known),
        table_(table),
        cells_(table.cells),
        bounds_(evaluate(item.values, known)) {}

  // `wishes` has the cells as they would like to be.
  void fix_cells(const Numbers& wishes) {
    for (std::size_t at = 0; at < cells_.size(); ++at) {
      const Clause* fixing = rules_.fixing(at);
      if (fixing == nullptr) continue;
      const Numbers& symbols = fixing->members;
      if (symbols.empty())
        cells_[at] = evaluate(fixing->values, known_).nearest(wishes[at]);
      else if (std::ranges::count(symbols, cells_[at]) == 0)
        cells_[at] = symbols[static_cast<std::size_t>(cells_[at]) % symbols.size()];
    }
  }

  // A fixed range may lie far from the others, where all would be the same end of it.
  Numbers wishes_at_random(Random& random) {
    Numbers wishes = cells_;
    for (std::size_t at = 0; at < cells_.size(); ++at) {
      const Clause* fixing = rules_.fixing(at);
      const Bounds own = fixing != nullptr ? evaluate(fixing->values, known_) : bounds_;
      if (own.low < own.high && !own.holds(wishes[at])) wishes[at] = uniform_in(random, own);
    }
    return wishes;
  }

  void meet_counts(std::size_t start) {
    std::vector<Bounds> limits = symbol_limits(item_, known_, cells_.size());
    if (!has_clause(item_, Clause::Sort::fixed)) return meet_limits(limits, start, cells_);
    const std::vector<std::size_t> places = free_places();
    Numbers free;
    for (const Number cell : cells_) shift(limits[static_cast<std::size_t>(cell)], -1);
    for (const std::size_t at : places) {
      free.push_back(cells_[at]);
      shift(limits[static_cast<std::size_t>(cells_[at])], 1);
    }
    meet_limits(limits, start, free);
    for (std::size_t turn = 0; turn < places.size(); ++turn) cells_[places[turn]] = free[turn];
  }

  void mirror() {
    for (std::size_t at = 0; table_.rows == table_.columns && at < cells_.size(); ++at)
      cells_[at] = cells_[std::min(at, at % table_.columns * table_.columns + at / table_.columns)];
  }

  void meet_total_and_every(Random& random) {
    for (const Clause& clause : item_.clauses) {
      if (clause.sort == Clause::Sort::total) meet_total(clause, random);
    }
    if (has_clause(item_, Clause::Sort::every)) meet_every(random);
  }

  void meet_every(Random& random) {
    std::set<Number> taken;
    for (const std::size_t at : free_places()) {
      Number wish = cells_[at];
      for (int tries = 0; tries < tries_for_a_cell; ++tries, wish = uniform_in(random, bounds_)) {
        cells_[at] = value_near(wish, at, nullptr).value_or(wish);
        if (!item_.has(distinct) || taken.insert(cells_[at]).second) break;
      }
    }
  }

  void meet_some(const Clause& clause, Random& random) {
    for (std::size_t at = 0; at < cells_.size(); ++at) {
      if (rules_.applies(clause, at) && rules_.holds(clause, at, cells_[at])) return;
    }
    const std::size_t start = random.below(cells_.size());
    for (std::size_t turn = 0; turn < std::min(cells_.size(), cells_tried_for_some); ++turn) {
      const std::size_t at = (start + turn) % cells_.size();
      if (!rules_.applies(clause, at) || rules_.fixing(at) != nullptr) continue;
      if (const std::optional<Number> value = value_near(cells_[at], at, &clause))
        return put_keeping_counts(at, *value);
    }
  }

  // Each cell gives its share of what is too much or too little, and the last ones what is left.
  void meet_total(const Clause& clause, Random& random) {
    const Bounds wanted = evaluate(clause.values, known_);
    const Wide total = std::accumulate(cells_.begin(), cells_.end(), Wide{0});
    Wide lack = total > wanted.high ? wanted.high - total : std::max<Wide>(wanted.low - total, 0);
    const Number end = lack < 0 ? bounds_.low : bounds_.high;
    std::vector<std::size_t> places = free_places();
    random.shuffle(places);
    Wide room = 0;
    for (const std::size_t at : places) room += Wide{end} - cells_[at];
    for (const std::size_t at : places) {
      const Wide own = Wide{end} - cells_[at];
      if (own == 0 || room == 0) continue;
      const Wide share = apply(Op::multiply, lack, own) / room;
      const Wide step = std::clamp(share, std::min<Wide>(own, 0), std::max<Wide>(own, 0));
      room -= own;
      cells_[at] = static_cast<Number>(cells_[at] + step);
      lack -= step;
    }
  }

  void part_rows(Random& random) {
    std::set<Numbers> rows;
    const auto width = static_cast<std::ptrdiff_t>(table_.columns);
    for (auto row = cells_.begin(); row != cells_.end(); row += width) {
      for (std::size_t tries = 0;
           !rows.emplace(row, row + width).second && tries < tries_for_a_cell + 4 * table_.rows; ++tries) {
        const auto column = static_cast<std::ptrdiff_t>(random.below(table_.columns));
        row[column] = uniform_in(random, bounds_);
        if (++changes_ > (tries_for_a_cell * table_.rows)) return;
      }
    }
  }

 private:
  static void shift(Bounds& limits, Number amount) { limits = {limits.low + amount, limits.high + amount}; }

  void put_keeping_counts(std::size_t at, Number value) {
    const Number old = std::exchange(cells_[at], value);
    if (!has_clause(item_, Clause::Sort::count)) return;
    // The cell before it may be what the clause is about.
    for (const std::size_t other : free_places()) {
      if (other == at || other + 1 == at || cells_[other] != value) continue;
      cells_[other] = old;
      return;
    }
  }

  std::vector<std::size_t> free_places() {
    std::vector<std::size_t> places;
    for (std::size_t at = 0; at < cells_.size(); ++at) {
      if (rules_.fixing(at) == nullptr) places.push_back(at);
    }
    return places;
  }

  // One that keeps to all of `every`, and to `also`.
  std::optional<Number> value_near(Number wish, std::size_t at, const Clause* also) {
    const auto binds = [&](const Clause& clause) {
      return &clause == also || (clause.sort == Clause::Sort::every && rules_.applies(clause, at));
    };
    for (int step = 0; step <= steps_to_a_near_value; ++step) {
      const Wide near = Wide{wish} + (step % 2 == 0 ? step / 2 : -(step + 1) / 2);
      const auto value = static_cast<Number>(std::clamp<Wide>(near, bounds_.low, bounds_.high));
      const auto is_kept = [&](const Clause& clause) {
        return !binds(clause) || rules_.holds(clause, at, value);
      };
      if (std::ranges::all_of(item_.clauses, is_kept)) return value;
    }
    std::vector<Condition> conditions;
    const std::size_t value = index_of(Local::value, table_.item);
    for (const Clause& clause : item_.clauses) {
      if (binds(clause)) conditions.push_back({clause.formula - constant(1), {value}});
    }
    Box box = reopened(known_, {}, {});
    box[value] = {bounds_.low, bounds_.high};
    const Wish near_the_wish = [&](std::size_t /*variable*/, Bounds /*open*/) { return wish; };
    if (!Solver(conditions, effort_for_a_value).solve(box, {value}, near_the_wish, known_))
      return std::nullopt;
    return known_[value];
  }

  const Item& item_;
  Numbers& known_;
  Field& table_;
  Numbers& cells_;
  Bounds bounds_;
  CellRules rules_{item_, table_, known_};
  std::size_t changes_ = 0;
};

}  // namespace

bool mend_changed_table(const Item& item, Numbers& known, Field& table) {
  const bool has_fixed_cells = has_clause(item, Clause::Sort::fixed);
  const Numbers wishes = has_fixed_cells ? table.cells : Numbers();
  if (!conform(item, evaluate(item.values, known), table.cells)) return false;
  Mender mender(item, known, table);
  if (has_fixed_cells) mender.fix_cells(wishes);
  if (has_clause(item, Clause::Sort::count)) mender.meet_counts(0);
  if (has_clause(item, Clause::Sort::total) || has_clause(item, Clause::Sort::every)) {
    // The same change must always give the same input.
    Random random(0);
    mender.meet_total_and_every(random);
  }
  if (item.has(symmetric)) mender.mirror();
  return true;
}

void mend_drawn_table(const Item& item, Numbers& known, Field& table, Random& random) {
  if (table.cells.empty()) return;
  Mender mender(item, known, table);
  const bool has_fixed_cells = has_clause(item, Clause::Sort::fixed);
  if (item.has(distinct_rows)) mender.part_rows(random);
  if (has_fixed_cells) mender.fix_cells(mender.wishes_at_random(random));
  if (has_fixed_cells && has_clause(item, Clause::Sort::count))
    mender.meet_counts(random.below(table.cells.size()));
  mender.meet_total_and_every(random);
  for (const Clause& clause : item.clauses) {
    if (clause.sort == Clause::Sort::some) mender.meet_some(clause, random);
  }
  if (item.has(symmetric)) mender.mirror();
  if (item.has(sorted) && !item.clauses.empty()) std::ranges::sort(table.cells);
  if (item.has(descending) && !item.clauses.empty()) std::ranges::sort(table.cells, std::greater());
}

}  // namespace kaktus::described
