#include "harness/described/reader.hpp"

#include "harness/described/graph_rules.hpp"

namespace kaktus::described {
namespace {

// Rows and blocks that take no line are the only work that the size of the input does not bound.
constexpr std::size_t max_empty_parts = 1'000'000;

std::string in_words(Bounds bounds) {
  if (bounds.low == bounds.high) return "exactly " + std::to_string(bounds.low);
  return "from " + std::to_string(bounds.low) + " to " + std::to_string(bounds.high);
}

class Reader {
 public:
  Reader(const Items& items, std::string_view input, Form form, Fields* kept)
      : items_(items), scanner_(input, form), kept_(kept), known_(items.size()) {}

  void read_all() {
    read_block(0, items_.size());
    scanner_.end_input();
  }

 private:
  void read_block(std::size_t begin, std::size_t end) {
    const std::size_t first_line = scanner_.line_number() + 1;
    for (std::size_t index = begin; index < end; index = items_[index].end) {
      const Item& item = items_[index];
      if (item.kind == Kind::repeat)
        read_repeat(index);
      else if (item.kind == Kind::rule)
        check_rule(item);
      else if (item.kind == Kind::sum)
        add_to_sum(index, first_line);
      else
        read_field(index);
    }
  }

  void read_field(std::size_t index) {
    const Item& item = items_[index];
    Field field;
    field.item = index;
    if (item.kind == Kind::number) field.number = read_number(item);
    if (item.kind == Kind::length) field.number = read_length(item, items_[index + 1]);
    if (item.kind == Kind::table) read_table(item, field);
    if (item.kind == Kind::graph) read_graph(item, field);
    known_[index] = field.number;
    if (kept_ != nullptr) kept_->push_back(std::move(field));
  }

  Number read_number(const Item& item) {
    if (item.has(starts_line)) scanner_.start_line(item.name);
    const Number value = scanner_.number(item.name, evaluate(item.values, known_));
    if (item.has(ends_line)) scanner_.end_line(item.name);
    return value;
  }

  Number read_length(const Item& item, const Item& table) const {
    const Bounds bounds = evaluate(item.values, known_);
    const auto length =
        static_cast<Number>(scanner_.measure_line(table.name, table.has(spaced), bounds.low <= 0));
    if (!bounds.holds(length)) {
      reject(scanner_.line_number() + 1, "the length of " + table.name + " must be " + in_words(bounds) +
                                             ", not " + std::to_string(length));
    }
    return length;
  }

  std::size_t size_of(const Item& item, const Formula& formula) const {
    const Number size = evaluate(formula, known_);
    if (size < 0) scanner_.fail(item.name + " cannot have a size of " + std::to_string(size));
    return static_cast<std::size_t>(size);
  }

  void count_if_empty(std::size_t line_before) {
    if (scanner_.line_number() == line_before && ++empty_parts_ > max_empty_parts)
      scanner_.fail("more than the limit of " + std::to_string(max_empty_parts) + " blocks are empty");
  }

  void read_row(const Item& item, Field& table, Bounds bounds) {
    const std::size_t line_before = scanner_.line_number();
    scanner_.start_line(item.name, table.columns == 0);
    for (std::size_t column = 0; column < table.columns; ++column) {
      if (scanner_.is_line_over()) {
        scanner_.fail("this line of " + item.name + " must have a length of " +
                      std::to_string(table.columns) + ", not " + std::to_string(column));
      }
      table.cells.push_back(item.symbols.empty()
                                ? scanner_.number(item.name, bounds)
                                : scanner_.symbol(item.name, item.symbols, item.has(spaced)));
    }
    scanner_.end_line(item.name);
    count_if_empty(line_before);
    lines_.push_back(scanner_.line_number());
  }

  void read_table(const Item& item, Field& table) {
    constexpr std::size_t usual_side = 16;
    table.rows = size_of(item, item.rows);
    table.columns = size_of(item, item.columns);
    table.cells.reserve(std::min(table.rows, usual_side) * std::min(table.columns, usual_side));
    lines_.clear();
    lines_.reserve(usual_side);
    const Bounds bounds = evaluate(item.values, known_);
    for (std::size_t row = 0; row < table.rows; ++row) read_row(item, table, bounds);
    check_order(item, table);
    for (const SymbolCount& count : item.counts) check_count(item, table, count);
  }

  void check_order(const Item& item, const Field& table) const {
    const Numbers& cells = table.cells;
    const auto reject_at = [&](std::size_t at, const std::string& rule) {
      reject(lines_[at / table.columns], item.name + rule + std::to_string(cells[at]));
    };
    for (std::size_t at = 1; item.has(sorted | descending) && at < cells.size(); ++at) {
      if (item.has(sorted) ? cells[at] < cells[at - 1] : cells[at] > cells[at - 1])
        reject_at(at, " must be in order, but " + std::to_string(cells[at - 1]) + " stands before ");
    }
    if (const std::size_t at = item.has(distinct) ? first_repeated(cells) : cells.size(); at < cells.size())
      reject_at(at, " must have distinct values, but repeats ");
  }

  void check_count(const Item& item, const Field& table, const SymbolCount& count) const {
    const Bounds bounds = evaluate(count.times, known_);
    Number found = 0;
    std::size_t line = scanner_.line_number();
    for (std::size_t at = 0; at < table.cells.size(); ++at) {
      if (table.cells[at] == static_cast<Number>(count.symbol) && found++ == bounds.high)
        line = lines_[at / table.columns];
    }
    if (bounds.holds(found)) return;
    reject(line, item.name + " must have " + in_words(bounds) + " of " +
                     shown(item.symbols.substr(count.symbol, 1)) + ", not " + std::to_string(found));
  }

  void read_graph(const Item& item, Field& graph) {
    graph.number = static_cast<Number>(size_of(item, item.columns));
    graph.rows = size_of(item, item.rows);
    graph.columns = item.has(weighted) ? 3 : 2;
    const Number first = item.has(from_zero) ? 0 : 1;
    const Bounds weights = evaluate(item.values, known_);
    const std::string edge = "an edge of " + item.name;
    const std::string vertex = "a vertex of " + item.name;
    const std::string weight = "a weight of " + item.name;
    lines_.clear();
    for (std::size_t row = 0; row < graph.rows; ++row) {
      scanner_.start_line(edge);
      for (int end = 0; end < 2; ++end)
        graph.cells.push_back(scanner_.number(vertex, {first, graph.number - 1 + first}) - first);
      if (item.has(weighted)) graph.cells.push_back(scanner_.number(weight, weights));
      scanner_.end_line(edge);
      lines_.push_back(scanner_.line_number());
    }
    check_graph(item, graph, lines_, scanner_.line_number());
  }

  void read_repeat(std::size_t index) {
    const Item& item = items_[index];
    Field repeat;
    repeat.item = index;
    repeat.rows = size_of(item, item.rows);
    if (kept_ != nullptr) kept_->push_back(repeat);
    for (std::size_t inner = index + 1; inner < item.end; ++inner) known_[inner] = 0;
    for (std::size_t block = 0; block < repeat.rows; ++block) {
      const std::size_t line_before = scanner_.line_number();
      read_block(index + 1, item.end);
      count_if_empty(line_before);
    }
  }

  void check_rule(const Item& item) const {
    const auto [left, right] = evaluate(item.values, known_);
    if (item.has(left < right ? allows_less : left == right ? allows_equal : allows_greater)) return;
    scanner_.fail(item.name + " must hold, but its sides are " + std::to_string(left) + " and " +
                  std::to_string(right));
  }

  void add_to_sum(std::size_t index, std::size_t line) {
    const auto [part, limit] = evaluate(items_[index].values, known_);
    if (part > limit - known_[index])
      reject(line, "the sum of " + items_[index].name + " must be at most " + std::to_string(limit));
    known_[index] += part;
  }

  const Items& items_;
  Scanner scanner_;
  Fields* kept_;
  Numbers known_;                   // of a sum: its total so far
  std::vector<std::size_t> lines_;  // of the rows of the latest table or graph
  std::size_t empty_parts_ = 0;
};

}  // namespace

Fields read_input(const Items& items, std::string_view input, Form form) {
  Fields fields;
  Reader(items, input, form, &fields).read_all();
  return fields;
}

void check_input(const Items& items, std::string_view input) {
  Reader(items, input, Form::exact, nullptr).read_all();
}

}  // namespace kaktus::described
