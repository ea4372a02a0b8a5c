#include "harness/guess/tables.hpp"

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/yaml.hpp"
#include "harness/guess/ranges.hpp"
#include "harness/guess/traits.hpp"

namespace kaktus::guess {
namespace {

using described::Field;
using described::Fields;

constexpr std::size_t max_symbols_of_a_map = 12;

// Other words become numbers in their order.
Fields fields_of(const Column& column, const Instances& instances, bool by_letter) {
  const std::set<std::string_view> words = column.words();
  const bool are_numbers = column.numbers().has_value();
  Fields fields;
  for (const Lines& rows : instances) {
    Field field{.rows = rows.size()};
    for (const Line& row : rows) {
      for (const std::string_view word : row) {
        if (by_letter)
          field.cells.insert(field.cells.end(), word.begin(), word.end());
        else
          field.cells.push_back(are_numbers ? whole_number(word).value()
                                            : std::distance(words.begin(), words.find(word)));
      }
    }
    if (field.cells.empty()) continue;
    field.columns = field.cells.size() / field.rows;
    fields.push_back(std::move(field));
  }
  return fields;
}

std::size_t neighbours_in(const Fields& fields) {
  std::size_t count = 0;
  for (const Field& field : fields) count += field.cells.size() - 1;
  return count;
}

// The first value, if each holds every number from there on once.
std::optional<Number> start_of_permutations(const Fields& fields) {
  const Number first = bounds_of(fields.front().cells).low;
  const auto is_whole = [&](const Field& field) {
    const auto [low, high] = bounds_of(field.cells);
    return low == first && high == first + std::ssize(field.cells) - 1;
  };
  const bool is_one = (first == 0 || first == 1) && neighbours_in(fields) > 1 &&
                      std::ranges::all_of(fields, is_whole) && tables_keep(fields, described::distinct);
  return is_one ? std::optional(first) : std::nullopt;
}

std::string keys_of_permutation(Number first) {
  return first == 0 ? "is: permutation, first: 0" : "is: permutation";
}

std::vector<std::string> order_of(const Page& page, const Fields& fields, Sort sort) {
  std::vector<std::string> words;
  if (!page.is_telling(neighbours_in(fields), 2)) return words;
  const bool rises = tables_keep(fields, described::sorted);
  if (sort == Sort::number && rises != tables_keep(fields, described::descending))
    words.emplace_back(rises ? "sorted" : "descending");
  if (sort != Sort::decimal && tables_keep(fields, described::distinct)) words.emplace_back("distinct");
  return words;
}

std::vector<std::string> rules_of_cells(const Page& page, const Column& cells, Sort sort) {
  if (sort != Sort::number) return {};
  return rules_of_values(page, "value", cells.numbers().value());
}

bool points_at_itself(const Field& array) {
  Number index = 0;
  return std::ranges::any_of(array.cells, [&](Number value) { return value == ++index; });
}

std::optional<Number> value_at(const Fields& fields,
                               const std::function<bool(const Field&, std::size_t)>& is_there) {
  std::set<Number> values;
  for (const Field& field : fields) {
    for (std::size_t at = 0; at < field.cells.size(); ++at) {
      if (is_there(field, at)) values.insert(field.cells[at]);
    }
  }
  return values.size() == 1 ? std::optional(*values.begin()) : std::nullopt;
}

bool is_on_border(const Field& field, std::size_t at) {
  const std::size_t row = at / field.columns;
  const std::size_t column = at % field.columns;
  return row == 0 || column == 0 || row + 1 == field.rows || column + 1 == field.columns;
}

bool is_on_diagonal(const Field& field, std::size_t at) {
  return at / field.columns == at % field.columns;
}

class TableWriter {
 public:
  TableWriter(Page& page, const Column& cells, const Instances& instances, const TableSizes& sizes,
              bool has_symbols)
      : page_(page),
        cells_(cells),
        sizes_(sizes),
        has_symbols_(has_symbols),
        fields_(fields_of(cells, instances, has_symbols)) {
    find_fixed_cells();
  }

  std::string grid(bool is_spaced) {
    return fmt::format("{{grid: {}, {}, symbols: {}{}{}{}}}", page_.new_name("gh"), sides(),
                       quoted_symbols(symbols_in(cells_)), is_spaced ? ", spaced: true" : "", counts(),
                       traits({}));
  }

  std::string matrix(Sort sort) {
    Known own{page_.new_name("abcdef")};
    if (const std::optional<Number> first =
            sort == Sort::number ? start_of_permutations(fields_) : std::nullopt)
      return fmt::format("{{matrix: {}, {}, {}}}", own.name, sides(), keys_of_permutation(*first));
    std::vector<std::string> words;
    if (sort == Sort::number && page_.is_telling(neighbours_in(fields_), 5) &&
        tables_keep(fields_, described::distinct))
      words.emplace_back("distinct");
    return fmt::format("{{matrix: {}, {}, values: {}{}}}", own.name, sides(),
                       values_of(page_, free_cells(), sort, own),
                       traits(words) + listed_under("every", rules_of_cells(page_, free_cells(), sort)));
  }

 private:
  std::string sides() const { return "rows: " + sizes_.rows + ", columns: " + sizes_.columns; }
  bool is_square() const { return sizes_.rows == sizes_.columns && neighbours_in(fields_) > 0; }

  std::string shown(Number cell) const {
    return has_symbols_ ? yaml_quoted(std::string(1, static_cast<char>(cell))) : std::to_string(cell);
  }

  // A zero diagonal must not bring zeros into the rest.
  Column free_cells() const {
    if (!diagonal_) return cells_;
    Column free{cells_.slot};
    for (const Seen& one : cells_.seen) {
      if (one.word.data() != one.row->line_words[one.row->block].data()) free.seen.push_back(one);
    }
    return free;
  }

  void fix(const std::string& place, std::optional<Number> value) {
    if (value) fixed_.push_back(place + ": " + shown(*value));
  }

  void find_fixed_cells() {
    const auto anywhere = [](const Field& /*field*/, std::size_t /*at*/) { return true; };
    if ((!has_symbols_ && !cells_.numbers()) || value_at(fields_, anywhere)) return;
    const std::optional<Number> border = value_at(fields_, is_on_border);
    if (is_square() && !border) diagonal_ = value_at(fields_, is_on_diagonal);
    fix("border", border);
    fix("diagonal", diagonal_);
    if (border || diagonal_ || !has_symbols_) return;
    // The ends of a way through a maze.
    const auto first = value_at(fields_, [](const Field& /*field*/, std::size_t at) { return at == 0; });
    const auto last =
        value_at(fields_, [](const Field& field, std::size_t at) { return at + 1 == field.cells.size(); });
    if (!page_.evidence.stays_close && !(first && last)) return;
    fix("first", first);
    fix("last", last);
  }

  std::string counts() const {
    const std::string symbols = symbols_in(cells_);
    std::vector<std::string> counts;
    for (const char symbol : symbols.size() <= max_symbols_of_a_map ? symbols : "") {
      Numbers times;
      for (const Field& field : fields_) times.push_back(std::ranges::count(field.cells, symbol));
      const auto [least, most] = bounds_of(times);
      const bool is_commonest = symbol == symbols.front() && !is_digits(symbols);
      if (page_.evidence.stays_close && least == most && !is_commonest && fields_.size() > 1)
        counts.push_back(fmt::format("{}: {}", shown(symbol), most));
      else if (most == 1 || (least == most && fields_.size() > 2 && !is_commonest))
        counts.push_back(fmt::format("{}: {}{}", shown(symbol), least == 0 ? "0.." : "", most));
      else if (least > 0 && !is_commonest && symbols.size() <= 5)
        counts.push_back(
            fmt::format("{}: 1..{}*{}", shown(symbol), bracketed(sizes_.rows), bracketed(sizes_.columns)));
    }
    return counts.empty() ? "" : ", counts: {" + join(counts, ", ") + "}";
  }

  static std::string bracketed(const std::string& size) {
    return size.find_first_of("+-") == std::string::npos ? size : "(" + size + ")";
  }

  std::string traits(std::vector<std::string> words) const {
    if (is_square() && tables_keep(fields_, described::symmetric)) words.emplace_back("symmetric");
    return listed_under("is", words) + (fixed_.empty() ? "" : ", fixed: {" + join(fixed_, ", ") + "}");
  }

  Page& page_;
  const Column& cells_;
  const TableSizes& sizes_;
  bool has_symbols_;
  Fields fields_;
  std::vector<std::string> fixed_;
  std::optional<Number> diagonal_;
};

// Edges from parent to child, counted from 0. Entries that are `root` are left out.
Field tree_of(const Lines& rows, Number first, std::optional<Number> root) {
  Field tree{.number = root ? 0 : 1, .columns = 2};
  for (const Line& row : rows) {
    for (const std::string_view word : row) {
      const Number parent = whole_number(word).value_or(INT32_MIN);
      if (parent != root) tree.cells.insert(tree.cells.end(), {parent - first, tree.number});
      ++tree.number;
    }
  }
  tree.rows = tree.cells.size() / 2;
  return tree;
}

}  // namespace

std::string keys_of_array(Page& page, const Column& column, const Instances& instances,
                          const std::string& length, const std::string& name) {
  const Sort sort = sort_of(page, column);
  const Fields fields = fields_of(column, instances, false);
  const std::string start = "length: " + length + ", ";
  if (const std::optional<Number> first = sort == Sort::number ? start_of_permutations(fields) : std::nullopt)
    return start + keys_of_permutation(*first);
  Known own{name};
  const std::string values = values_of(page, column, sort, own);
  std::vector<std::string> rules = rules_of_cells(page, column, sort);
  if (page.evidence.stays_close && own.ceilings.contains(length) &&
      !std::ranges::any_of(fields, points_at_itself))
    rules.emplace_back("value != index");
  return start + "values: " + values + listed_under("is", order_of(page, fields, sort)) +
         listed_under("every", rules);
}

std::optional<std::string> parents_part(Page& page, const Instances& instances, const Size& length) {
  if (length.by != Size::By::slot || length.factor != 1 || length.offset > 0) return std::nullopt;
  using Layout = std::pair<Number, std::optional<Number>>;
  for (const auto& [first, root] : length.offset == 0
                                       ? std::vector<Layout>{{1, 0}, {1, -1}, {0, -1}}
                                       : std::vector<Layout>{{1, std::nullopt}, {0, std::nullopt}}) {
    Fields trees;
    for (const Lines& rows : instances) trees.push_back(tree_of(rows, first, root));
    const auto is_large = [](const Field& tree) { return tree.number >= 4; };
    if (std::ranges::none_of(trees, is_large) ||
        !graphs_keep(trees, described::connected | described::acyclic))
      continue;
    return fmt::format("parents: {}, vertices: {}{}{}{}", page.new_name("p"),
                       page.text_of({Size::By::slot, length.slot}),
                       root ? fmt::format(", root: {}", *root) : "", first == 0 ? ", first: 0" : "",
                       graphs_keep(trees, described::ordered) ? ", is: ordered" : "");
  }
  return std::nullopt;
}

bool are_arrays(const Column& cells, const Instances& instances) {
  constexpr std::size_t least_neighbours = 6;
  Instances rows;
  for (const Lines& table : instances) {
    for (const Line& row : table) rows.push_back({row});
  }
  const Fields arrays = fields_of(cells, rows, false);
  if (!cells.numbers() || neighbours_in(arrays) < least_neighbours) return false;
  // People fill a sample's matrix with 1, 2, 3 and so on.
  const bool is_counted_through = tables_keep(fields_of(cells, instances, false), described::sorted);
  return start_of_permutations(arrays) ||
         (!is_counted_through && tables_keep(arrays, described::sorted | described::distinct));
}

std::string table_part(Page& page, const Column& cells, const Instances& instances, const TableSizes& sizes,
                       bool is_spaced) {
  const std::optional<Numbers> numbers = cells.numbers();
  const auto is_single = [](std::string_view word) { return word.size() == 1; };
  const bool has_symbols =
      !is_spaced || (std::ranges::all_of(cells.words(), is_single) && (!numbers || are_codes(*numbers)));
  TableWriter writer(page, cells, instances, sizes, has_symbols);
  return has_symbols ? writer.grid(is_spaced) : writer.matrix(sort_of(page, cells));
}

}  // namespace kaktus::guess
