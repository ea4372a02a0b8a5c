#include "harness/described/cell_notation.hpp"

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/described/cell_rules.hpp"
#include "harness/described/source.hpp"
#include "harness/described/vocabulary.hpp"

namespace kaktus::described {
namespace {

constexpr Kind local_kind{};

Number place_of_symbol(const Item& table, const std::string& symbol, const Yaml& place) {
  if (symbol.size() != 1 || !contains(table.symbols, symbol))
    place.fail(fmt::format("{} is not one of the symbols {}; add it there", shown(symbol), table.symbols));
  return static_cast<Number>(table.symbols.find(symbol));
}

Range value_or_range(const Notation& notation, const Yaml& value, std::size_t decimals) {
  if (is_range(value)) return notation.range(value, decimals);
  const Formula only = value.here([&] { return parse_formula(value.text(), notation.names, decimals); });
  return {only, only};
}

std::optional<Formula> place_named(const std::string& word, const Item& table, std::size_t index) {
  const auto is_at = [&](Local axis, const Formula& place) {
    return combined(Op::equal, variable(index_of(axis, index)), place);
  };
  const Formula top = is_at(Local::row, constant(1));
  const Formula bottom = is_at(Local::row, table.rows);
  const Formula left = is_at(Local::column, constant(1));
  const Formula right = is_at(Local::column, table.columns);
  const Formula border = larger(larger(top, bottom), larger(left, right));
  const std::map<std::string, Formula> places{
      {"first", combined(Op::min, top, left)},
      {"last", combined(Op::min, bottom, right)},
      {"corners", combined(Op::min, larger(top, bottom), larger(left, right))},
      {"border", border},
      {"inside", constant(1) - border},
      {"diagonal", is_at(Local::row, variable(index_of(Local::column, index)))}};
  const auto found = places.find(word);
  return found == places.end() ? std::nullopt : std::optional(found->second);
}

class ClauseReader {
 public:
  ClauseReader(Notation& notation, const Yaml& part, std::size_t index)
      : notation_(notation), part_(part), index_(index) {}

  void read_counts(const Yaml& counts) {
    for (const auto& [symbol, times] : counts.entries()) {
      if (notation_.narrowed.contains(index_) && !contains(table().symbols, symbol)) continue;
      table().clauses.push_back({.sort = Clause::Sort::count,
                                 .text = symbol,
                                 .values = notation_.size_or_range(times),
                                 .members = {place_of_symbol(table(), symbol, times)}});
    }
  }

  void read_total(const Yaml& total) {
    if (!table().spelling.words.empty()) total.fail("words have no sum");
    table().clauses.push_back(
        {.sort = Clause::Sort::total, .values = value_or_range(notation_, total, table().spelling.decimals)});
  }

  void read_rules_of_cells() {
    add_locals();
    if (const std::optional<Yaml> fixed = part_.find("fixed")) {
      for (const auto& [place, value] : fixed->entries()) read_fixed(place, value);
    }
    notation_.names.items["value"] = index_of(Local::value, index_);
    notation_.names.items["previous"] = index_of(Local::previous, index_);
    for (const auto& [key, sort] : {std::pair("every", Clause::Sort::every), {"some", Clause::Sort::some}}) {
      for (const Yaml& condition : one_or_many(part_.find(key)))
        table().clauses.push_back({sort, condition.text(), notation_.condition(condition)});
    }
  }

 private:
  Item& table() { return notation_.items()[index_]; }

  void add_locals() {
    const Item whole = table();
    for (const Formula& size : {whole.rows, whole.columns})
      notation_.add(local_kind, {.values = {constant(1), larger(size, constant(1))}}, part_);
    Item cell{.values = whole.values, .spelling = whole.spelling};
    for (const char symbol : whole.symbols) cell.spelling.words.emplace_back(1, symbol);
    for (int copy = 0; copy < 2; ++copy) notation_.add(local_kind, cell, part_);
    auto& names = notation_.names.items;
    if (part_.find("length")) {
      names["index"] = index_of(whole.has(in_a_column) ? Local::row : Local::column, index_);
    } else {
      names["row"] = index_of(Local::row, index_);
      names["column"] = index_of(Local::column, index_);
    }
  }

  void read_fixed(const std::string& place, const Yaml& value) {
    if (!table().spelling.words.empty()) value.fail("only numbers and symbols can be fixed");
    const std::optional<Formula> named = place_named(place, table(), index_);
    if (!named && is_name(place))
      value.fail("expected first, last, corners, border, inside, diagonal, or a comparison such as row == 1");
    Clause fixed{Clause::Sort::fixed, place,
                 named ? *named : value.here([&] { return parse_condition(place, notation_.names); })};
    if (table().symbols.empty()) {
      fixed.values = value_or_range(notation_, value, table().spelling.decimals);
      widen_locals(fixed.values);
    } else {
      for (const char symbol : read_alphabet(value))
        fixed.members.push_back(place_of_symbol(table(), {symbol}, value));
    }
    table().clauses.push_back(std::move(fixed));
  }

  // A fixed value may lie outside the table's range, and formulas must be safe for it too.
  void widen_locals(const Range& values) {
    Box& hulls = notation_.names.hulls;
    for (const Local local : {Local::value, Local::previous}) {
      Interval& hull = hulls[index_of(local, index_)];
      hull = {std::min(hull.low, span_of(values.low, hulls).low),
              std::max(hull.high, span_of(values.high, hulls).high)};
    }
  }

  Notation& notation_;
  const Yaml& part_;
  std::size_t index_;
};

}  // namespace

void read_cell_clauses(Notation& notation, const Yaml& part, std::size_t index) {
  ClauseReader reader(notation, part, index);
  if (const std::optional<Yaml> counts = part.find("counts")) reader.read_counts(*counts);
  if (const std::optional<Yaml> total = part.find("sum")) reader.read_total(*total);
  if (part.find("fixed") || part.find("every") || part.find("some"))
    notation.read_inside(index, [&] { reader.read_rules_of_cells(); });
}

}  // namespace kaktus::described
