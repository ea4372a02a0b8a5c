#include "harness/guess/lines.hpp"

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/yaml.hpp"
#include "harness/guess/ranges.hpp"
#include "harness/guess/tables.hpp"

namespace kaktus::guess {
namespace {

class LineWriter {
 public:
  LineWriter(Page& page, const Step& step, std::size_t index, const std::vector<Row>& rows)
      : page_(page), step_(step), index_(index), rows_(rows) {}

  WrittenLine write(std::string_view key) {
    if (!key.empty()) add_text(std::string(key));
    const std::size_t heads = key.empty() ? step_.heads : rows_.front().line_words.size();
    for (std::size_t head = key.empty() ? 0 : 1; head < heads; ++head)
      add_word(column_of_heads(rows_, index_, head));
    if (step_.size) return with_list(*step_.size);
    if (is_one_string_ && entries_.size() == 1 && !needs_format_)
      written_.parts = {"{string: " + entries_[0].first + ", " + entries_[0].second.substr(1)};
    else
      written_.parts = {part()};
    return finished();
  }

 private:
  WrittenLine finished() {
    for (const std::string& rule : rules_) written_.parts.push_back("require: " + rule);
    return std::move(written_);
  }

  std::string part() const {
    if (entries_.empty()) return "text: " + yaml_quoted(format_);
    std::vector<std::string> entries;
    for (const auto& [name, value] : entries_) entries.push_back(fmt::format("{}: {}", name, value));
    const std::string line = "line: {" + join(entries, ", ") + "}";
    return needs_format_ ? "{" + line + ", format: " + yaml_quoted(format_) + "}" : line;
  }

  void add_text(const std::string& literal) {
    format_ += literal;
    needs_format_ = true;
  }

  void add_entry(const std::string& name, const std::string& value) {
    format_ += "{" + name + "}";
    entries_.emplace_back(name, value);
  }

  void add_word(const Column& column) {
    if (!format_.empty()) format_ += ' ';
    const Sort sort = sort_of(page_, column);
    const std::optional<Pieces> pieces = sort == Sort::string ? pieces_of(column) : std::nullopt;
    if (!pieces) return add_value(column, sort);
    for (std::size_t at = 0; at < pieces->columns.size(); ++at) {
      add_text(pieces->between[at]);
      add_value(pieces->columns[at], sort_of(page_, pieces->columns[at]));
    }
    add_text(pieces->between.back());
  }

  std::string_view letters_for(const Column& column, Sort sort) const {
    if (sort == Sort::string) return "st";
    if (sort == Sort::word) return "cd";
    if (page_.evidence.counts_of_cases.contains(column.slot) && column.slot == 0) return "T";
    return page_.sizes.contains(column.slot) && !column.is_piece ? "nmkqr" : "xyzwuv";
  }

  void add_value(const Column& column, Sort sort) {
    if (!page_.counter.empty() && !page_.sizes.contains(column.slot) && counts_the_blocks(column))
      return add_text("{" + page_.counter + "}");
    const std::string name = page_.new_name(letters_for(column, sort));
    Known own{name, column.slot};
    is_one_string_ = sort == Sort::string;
    add_entry(name, is_one_string_ ? "{" + keys_of_string(page_, column, own) + "}"
                                   : values_of(page_, column, sort, own));
    written_.named.emplace_back(name, column);
    const bool is_number = sort == Sort::number && !column.is_piece;
    if (is_number) add_rules(column, own);
    if (own.is_length) add_rules_of_length(column, own);
    if (is_number || own.is_length) page_.known.push_back(std::move(own));
  }

  void add_rules_of_length(const Column& column, const Known& own) {
    Numbers lengths;
    for (const Seen& one : column.seen) lengths.push_back(std::ssize(one.word));
    std::ranges::move(rules_of_values(page_, own.name, lengths), std::back_inserter(rules_));
  }

  void add_rules(const Column& column, const Known& own) {
    const Numbers values = column.numbers().value();
    std::ranges::move(rules_of_values(page_, own.name, values), std::back_inserter(rules_));
    for (const Known& other : page_.known) {
      // Two indices into the same thing, such as a start and a goal.
      const bool is_its_like =
          other.slot / (max_heads + 1) == index_ && other.ceilings == own.ceilings && !own.ceilings.empty();
      const auto is_equal = [&](const Seen& one) { return other.in(*one.row) == whole_number(one.word); };
      const auto is_above = [&](const Seen& one) { return other.in(*one.row) < whole_number(one.word); };
      const bool is_said = values.size() > 1 && std::ranges::all_of(column.seen, is_above);
      const auto is_below = [&](const Seen& one) { return other.in(*one.row) > whole_number(one.word); };
      // Such as a place that no obstacle may take.
      const bool is_passed_over = page_.evidence.stays_close && std::ranges::any_of(column.seen, is_above) &&
                                  std::ranges::any_of(column.seen, is_below);
      if (((is_its_like && !is_said) || is_passed_over) && std::ranges::none_of(column.seen, is_equal))
        rules_.push_back(other.name + " != " + own.name);
    }
  }

  std::string length_of_list(const Size& size, const std::string& name) {
    if (size.is_stated()) return page_.text_of(size);
    Numbers lengths;
    for (const Row& row : rows_) lengths.push_back(static_cast<Number>(row.line_words.size() - step_.heads));
    return range_of_sizes(page_, name, lengths);
  }

  // An array holds only single values.
  std::string list_of_words(const Column& list, const Size& size) {
    const std::string count = length_of_list(size, "words");
    LineWriter inner(page_, step_, index_, rows_);
    page_.indent(0, [&] { inner.add_word(list); });
    return fmt::format("one_line: [{}{{repeat: {}, each: [{}]}}]", format_.empty() ? "" : part() + ", ",
                       count, inner.part());
  }

  WrittenLine with_list(const Size& size) {
    const Column list = column_of_lists(rows_, index_, step_.heads);
    Instances instances;
    for (const Row& row : rows_)
      instances.push_back(
          {{row.line_words.begin() + static_cast<std::ptrdiff_t>(step_.heads), row.line_words.end()}});
    if (list.seen.empty()) {
      written_.parts = {part()};
    } else if (sort_of(page_, list) == Sort::string) {
      written_.parts = {list_of_words(list, size)};
    } else if (const auto parents = step_.heads == 0 ? parents_part(page_, instances, size) : std::nullopt) {
      written_.parts = {"{" + *parents + "}"};
    } else {
      const std::string name = page_.new_name("abcdef");
      const std::string keys =
          keys_of_array(page_, list, instances, length_of_list(size, "len(" + name + ")"), name);
      if (step_.heads > 0) format_ += ' ';
      add_entry(name, "{" + keys + "}");
      written_.parts = {step_.heads == 0 ? fmt::format("{{array: {}, {}}}", name, keys) : part()};
    }
    return finished();
  }

  Page& page_;
  const Step& step_;
  std::size_t index_;
  const std::vector<Row>& rows_;
  WrittenLine written_;
  std::vector<std::pair<std::string, std::string>> entries_;
  std::vector<std::string> rules_;
  std::string format_;
  bool needs_format_ = false;
  bool is_one_string_ = false;
};

}  // namespace

WrittenLine line_parts(Page& page, const Step& step, std::size_t index, const std::vector<Row>& rows,
                       std::string_view key) {
  return LineWriter(page, step, index, rows).write(key);
}

bool counts_the_blocks(const Column& column) {
  const auto is_its_number = [](const Seen& one) {
    return whole_number(one.word) == static_cast<Number>(one.row->block) + 1;
  };
  const auto is_late = [](const Seen& one) { return one.row->block >= 2; };
  return std::ranges::all_of(column.seen, is_its_number) &&
         (column.is_piece ||
          (column.slot % (max_heads + 1) == 0 && std::ranges::any_of(column.seen, is_late)));
}

}  // namespace kaktus::guess
