// `array`, `matrix`, `string` and `grid`: rows of numbers or symbols. The cell_* files have their further
// rules.

#include "harness/described/cell_mending.hpp"
#include "harness/described/cell_notation.hpp"
#include "harness/described/cell_rules.hpp"
#include "harness/described/generator.hpp"
#include "harness/described/reader.hpp"
#include "harness/described/refit.hpp"
#include "harness/described/spelling.hpp"
#include "harness/described/symbols.hpp"
#include "harness/described/vocabulary.hpp"

namespace kaktus::described {
namespace {

// The validator's text starts here.

Number read_cell(Reader& reader, const Item& item, const Clause* fixing, Bounds bounds) {
  if (item.symbols.empty()) {
    return reader.source.value(item.name, item.spelling,
                               fixing != nullptr ? evaluate(fixing->values, reader.known) : bounds);
  }
  const Number symbol = reader.source.symbol(item);
  if (fixing != nullptr && std::count(fixing->members.begin(), fixing->members.end(), symbol) == 0) {
    reader.source.fail(item.name + " must not have " +
                       shown(item.symbols.substr(static_cast<std::size_t>(symbol), 1)) + " at " +
                       fixing->text);
  }
  return symbol;
}

void read_row(Reader& reader, Field& table, Bounds bounds) {
  const Item& item = reader.items[table.item];
  Source& source = reader.source;
  CellRules rules(item, table, reader.known);
  const bool has_cell_rules = item.end > table.item + 1;
  const std::size_t before = source.position();
  source.start_part(item.name, table.columns == 0);
  for (std::size_t column = 0; column < table.columns; ++column) {
    if (source.is_line_over()) {
      source.fail("this line of " + item.name + " must have a length of " + std::to_string(table.columns) +
                  ", not " + std::to_string(column));
    }
    table.cells.push_back(
        read_cell(reader, item, has_cell_rules ? rules.fixing(table.cells.size()) : nullptr, bounds));
  }
  source.end_part(item.name);
  reader.count_if_empty(before);
  reader.lines.push_back(source.line_number());
}

void measure_table(Reader& reader, std::size_t index) {
  const Item& table = reader.items[index];
  const Bounds bounds = evaluate(reader.items[index - 1].values, reader.known);
  const Number length = reader.known[index - 1] = reader.source.measure(table, bounds);
  if (bounds.holds(length)) return;
  reject(reader.source.line_number() + (table.has(is_inline) ? 0 : 1),
         "the length of " + table.name + " must be " + amount_in_words(bounds) + ", not " +
             std::to_string(length));
}

void read_table(Reader& reader, Field& table) {
  constexpr std::size_t usual_side = 16;
  const Item& item = reader.items[table.item];
  if (item.has(is_unstated)) measure_table(reader, table.item);
  table.rows = reader.size_of(item, item.rows);
  table.columns = reader.size_of(item, item.columns);
  table.cells.reserve(std::min(table.rows, usual_side) * std::min(table.columns, usual_side));
  reader.lines.clear();
  reader.lines.reserve(usual_side);
  const Bounds bounds = evaluate(item.values, reader.known);
  for (std::size_t row = 0; row < table.rows; ++row) read_row(reader, table, bounds);
  check_table(item, table, reader.known, reader.lines, reader.source.line_number());
}

// The validator's text ends here.

Needs needs_of_counts(const Item& item, const Formula& cells) {
  Needs needs;
  Formula fewest = constant(0);
  Formula most = constant(0);
  for (const Clause& count : item.clauses) {
    if (count.sort != Clause::Sort::count) continue;
    const Formula low = larger(count.values.low, constant(0));
    needs.emplace_back(count.values.high - low, "a count in the range of each symbol");
    fewest = fewest + low;
    most = most + count.values.high;
  }
  const std::size_t counted = needs.size();
  if (counted == 0) return needs;
  needs.emplace_back(cells - fewest, "room for its counted symbols");
  if (counted == item.symbols.size()) needs.emplace_back(most - cells, "enough symbols to fill it");
  return needs;
}

void add_needs_of_clause(const Item& item, const Clause& clause, const Formula& cells, Needs& needs) {
  if (clause.sort == Clause::Sort::some) needs.emplace_back(cells - constant(1), "at least one value");
  if (clause.sort != Clause::Sort::total) return;
  needs.emplace_back(clause.values.high - cells * item.values.low, "values that are low enough for its sum");
  needs.emplace_back(cells * item.values.high - clause.values.low, "values that are high enough for its sum");
}

Needs needs_of_table(const Items& items, std::size_t index) {
  const Item& item = items[index];
  const Formula cells = item.rows * item.columns;
  const Formula steps = item.values.high - item.values.low;
  Needs needs = needs_of_counts(item, cells);
  needs.emplace_back(unless_none(cells, steps), "a value in its range");
  if (item.has(distinct))
    needs.emplace_back(unless_none(cells, steps + constant(1) - cells),
                       "as many distinct values as its length");
  if (item.has(distinct_rows)) {
    const Formula choices = larger(steps + constant(1), constant(0));
    needs.emplace_back(combined(Op::power, choices, larger(item.columns, constant(0))) - item.rows,
                       "as many different rows as it has");
  }
  if (item.has(symmetric))
    needs.emplace_back(constant(0) - combined(Op::distance, item.rows, item.columns), "to be square");
  for (const Clause& clause : item.clauses) add_needs_of_clause(item, clause, cells, needs);
  return needs;
}

void write_table(const Item& item, const Field& table, Writer& out) {
  for (std::size_t row = 0, at = 0; row < table.rows; ++row) {
    out.start_part();
    for (std::size_t column = 0; column < table.columns; ++column, ++at) {
      if (column > 0 && item.has(spaced)) out.space();
      if (item.symbols.empty())
        out.put(item.spelling, table.cells[at]);
      else
        out.put_symbol(item.symbols[static_cast<std::size_t>(table.cells[at])]);
    }
    out.end_part();
  }
}

void draw_table(Generator& generator, std::size_t index) {
  const Item& item = generator.items[index];
  Field table{
      .item = index, .rows = generator.size_of(item.rows), .columns = generator.size_of(item.columns)};
  const std::size_t cells = table.rows * table.columns;
  if (item.symbols.empty() || item.has(distinct | sorted | descending | all_equal)) {
    table.cells = generator.draw_values(index, item, cells);
  } else if (generator.style.pattern_of(index).values != Values::free) {
    table.cells = generator.draw_values(index, item, cells);
    if (cells > 0)
      meet_limits(symbol_limits(item, generator.plan, cells), generator.random.below(cells), table.cells);
  } else {
    draw_symbols(symbol_limits(item, generator.plan, cells), generator.style.shape, table, generator.random);
  }
  mend_drawn_table(item, generator.plan, table, generator.random);
  write_table(item, table, generator.out);
  if (item.has(is_key)) generator.keys[index] = std::move(table.cells);
}

bool resize_table(const Refitter& refitter, Field& table) {
  const Item& item = refitter.items[table.item];
  const std::optional<Axis> down = refitter.axis(item.rows, table.rows);
  const std::optional<Axis> across = refitter.axis(item.columns, table.columns);
  if (!down || !across) return false;
  if (down->size() == table.rows && across->size() == table.columns) return true;
  // A table without rows may claim any number of columns.
  if (table.rows == 0 && down->size() > 0 && across->size() > max_growth) return false;
  Numbers cells(down->size() * across->size());
  for (std::size_t at = 0; at < cells.size() && !table.cells.empty(); ++at)
    cells[at] =
        table.cells[down->source(at / across->size()) * table.columns + across->source(at % across->size())];
  table = {table.item, 0, down->size(), across->size(), std::move(cells)};
  return true;
}

bool fit_table(Refitter& refitter, Field& table) {
  const Item& item = refitter.items[table.item];
  if (!resize_table(refitter, table) || !mend_changed_table(item, refitter.known, table)) return false;
  write_table(item, table, refitter.out);
  return true;
}

constexpr Kind table_kind{
    .read = read_table,
    .name_of_read = "read_table",
    .needs = needs_of_table,
    .values_in = [](const Item& item) { return item.rows * larger(item.columns, constant(1)); },
    .draw = draw_table,
    .fit = fit_table};

void read_sizes(Notation& notation, const Yaml& part, bool has_one_side, Item& item) {
  if (!has_one_side) {
    item.rows = notation.size(part.at("rows"));
    item.columns = notation.size(part.at("columns"));
    return;
  }
  const Yaml length = part.at("length");
  const bool is_column = flag_of(part, "one_per_line");
  const bool is_open = !is_column && is_range(length);
  const Formula side =
      is_open ? notation.add_unstated_size("len(" + item.name + ")", item.name + "-length", length)
              : notation.size(length);
  item.traits |= (is_open ? is_unstated : 0U) | (is_column ? in_a_column : 0U);
  item.rows = is_column ? side : constant(1);
  item.columns = is_column ? constant(1) : side;
}

void read_numbers(const Notation& notation, const Yaml& part, Item& item) {
  const bool is_permutation = is_said(part, "permutation");
  if (is_permutation == part.find("values").has_value()) {
    part.fail(
        "this needs either \"values\" or \"is: permutation\"; a permutation of 0..n-1 has \"first: 0\"");
  }
  if (!is_permutation && part.find("first")) part.at("first").fail("only a permutation has this key");
  item.traits |= spaced;
  if (!is_permutation) return read_values(notation, part.at("values"), item);
  Formula cells = item.has(in_a_column) ? item.rows : item.columns;
  if (!part.find("length")) cells = item.rows * item.columns;
  if (!span_of(cells, notation.names.hulls).fits()) part.fail("its cells can pass the limits of 64 bits");
  item.values = item.has(from_zero) ? Range{constant(0), cells - constant(1)} : Range{constant(1), cells};
}

void add_table(Notation& notation, const Yaml& part, const std::string& name, const Yaml& place,
               bool has_one_side, bool has_symbols) {
  Traits words{{"distinct", distinct}, {"equal", all_equal}};
  if (!has_symbols) words.insert({"permutation", distinct});
  if (has_one_side) words.insert({{"sorted", sorted}, {"descending", descending}});
  if (!has_one_side) words.insert({{"distinct_rows", distinct_rows}, {"symmetric", symmetric}});
  Item item{.name = notation.new_name(name, place), .traits = traits_of(part, words) | has_cells};
  if (has_symbols) {
    item.symbols = read_alphabet(part.at("symbols"));
    item.values.high = constant(std::ssize(item.symbols) - 1);
  }
  read_sizes(notation, part, has_one_side, item);
  if (!has_symbols) read_numbers(notation, part, item);
  const bool has_order = item.has(distinct | sorted | descending | all_equal);
  notation.description.needs_checking |=
      item.has(distinct_rows | symmetric) || part.find("sum") || part.find("fixed") || part.find("every") ||
      part.find("some") || (has_order && part.find("counts")) || (item.has(distinct) && item.has(all_equal));
  read_cell_clauses(notation, part, notation.add(table_kind, std::move(item), place));
}

std::vector<std::string> keys_of_table(bool has_one_side, bool has_symbols) {
  std::vector<std::string> keys =
      has_one_side ? std::vector<std::string>{"length"} : std::vector<std::string>{"rows", "columns"};
  if (has_symbols)
    keys.insert(keys.end(), {"symbols", "counts", "spaced"});
  else
    keys.insert(keys.end(), {"values", "first", "sum"});
  keys.insert(keys.end(), {"is", "fixed", "every", "some"});
  if (has_one_side && !has_symbols) keys.emplace_back("one_per_line");
  return keys;
}

template <bool has_one_side, bool has_symbols>
Part table_part() {
  static constexpr const char* word =
      has_symbols ? (has_one_side ? "string" : "grid") : (has_one_side ? "array" : "matrix");
  return {word, keys_of_table(has_one_side, has_symbols), [](Notation& notation, const Yaml& part) {
            add_table(notation, part, part.at(word).text(), part.at(word), has_one_side, has_symbols);
          }};
}

}  // namespace

void parse_table_in_line(Notation& notation, const std::string& name, const Yaml& settings) {
  const bool has_symbols = settings.find("symbols").has_value();
  allow_only_keys(settings, keys_of_table(true, has_symbols));
  add_table(notation, settings, name, settings, true, has_symbols);
}

std::vector<Part> table_parts() {
  return {table_part<true, false>(), table_part<false, false>(), table_part<true, true>(),
          table_part<false, true>()};
}

}  // namespace kaktus::described
