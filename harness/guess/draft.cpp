#include "harness/guess/draft.hpp"

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/yaml.hpp"
#include "harness/guess/graphs.hpp"
#include "harness/guess/lines.hpp"
#include "harness/guess/ranges.hpp"
#include "harness/guess/tables.hpp"

namespace kaktus::guess {
namespace {

constexpr std::size_t max_types_of_query = 6;

bool has_no_repeats(const std::vector<std::pair<std::string, Column>>& named) {
  std::set<std::pair<std::size_t, Line>> seen;
  for (std::size_t at = 0; at < named.front().second.seen.size(); ++at) {
    Line key;
    for (const auto& [name, column] : named) key.push_back(column.seen[at].word);
    if (!seen.emplace(named.front().second.seen[at].row->run, key).second) return false;
  }
  return true;
}

template <typename Order>
bool is_in_order(const Column& column, Order order) {
  return column.numbers() && std::ranges::all_of(column.by_run(), [&](const auto& run) {
           return std::ranges::is_sorted(run.second, order,
                                         [](std::string_view word) { return whole_number(word); });
         });
}

// What the lines of a repeat keep to among themselves, as its keys.
std::vector<std::string> rules_among(const Page& page,
                                     const std::vector<std::pair<std::string, Column>>& named) {
  if (named.empty()) return {};
  const std::size_t neighbours = named.front().second.seen.size() - named.front().second.by_run().size();
  std::vector<std::string> rules;
  std::vector<std::string> distinct;
  for (const auto& one : named) {
    if (page.is_telling(neighbours, 2) && has_no_repeats({one})) distinct.push_back("[" + one.first + "]");
    const bool rises = is_in_order(one.second, std::less());
    if (rules.empty() && page.is_telling(neighbours, 2) && rises != is_in_order(one.second, std::greater()))
      rules.push_back((rises ? "sorted: " : "descending: ") + one.first);
  }
  std::vector<std::string> names{named.front().first};
  for (auto end = named.begin() + 1; distinct.empty() && end != named.end() && neighbours > 0; ++end) {
    names.push_back(end->first);
    if (has_no_repeats({named.begin(), end + 1})) distinct.push_back("[" + join(names, ", ") + "]");
  }
  if (!distinct.empty()) rules.push_back(listed_under("distinct", distinct).substr(2));
  return rules;
}

class Drafter {
 public:
  Drafter(const Structure& structure, const Rows& rows, Page& page)
      : structure_(structure), rows_(rows), page_(page) {}

  void write_steps(std::size_t begin, std::size_t end) {
    for (std::size_t step = begin; step < end; ++step) {
      if (structure_[step].is == Step::Is::repeat) {
        write_repeat(step);
        step = end_of(structure_, step);
      } else if (structure_[step].is == Step::Is::blank) {
        page_.write("- text: ''");
      } else {
        write_line(step);
      }
    }
  }

 private:
  WrittenLine write_line(std::size_t step) {
    WrittenLine line = line_parts(page_, structure_[step], step, rows_.of_step[step]);
    for (const std::string& part : line.parts) page_.write("- " + part);
    return line;
  }

  std::vector<Column> columns_of(std::size_t step) const {
    std::vector<Column> columns;
    for (std::size_t head = 0; head < structure_[step].heads; ++head)
      columns.push_back(column_of_heads(rows_.of_step[step], step, head));
    return columns;
  }

  Instances instances_of(std::size_t repeat) const {
    std::map<std::size_t, Lines> by_run;
    for (const Row& run : rows_.of_step[repeat]) by_run[run.run];
    for (const Row& row : rows_.of_step[repeat + 1]) by_run[row.run].push_back(row.line_words);
    Instances instances;
    for (auto& [run, lines] : by_run) instances.push_back(std::move(lines));
    return instances;
  }

  bool are_cases(const Size& count) const {
    return count.by == Size::By::slot && count.slot == 0 && page_.evidence.counts_of_cases.contains(0);
  }

  std::optional<std::string> column_part(std::size_t repeat, const Column& column) {
    const Size& count = structure_[repeat].size.value();
    const Instances instances = instances_of(repeat);
    const std::string rows = page_.text_of(count);
    if (sort_of(page_, column) == Sort::string) {
      const std::optional<std::string> width =
          pieces_of(column) ? std::nullopt : stated_length(page_, column);
      return width ? std::optional(table_part(page_, column, instances, {rows, *width}, false))
                   : std::nullopt;
    }
    if (const auto parents = parents_part(page_, instances, count))
      return "{" + *parents + ", one_per_line: true}";
    const std::string name = page_.new_name("abcdef");
    return fmt::format("{{array: {}, {}, one_per_line: true}}", name,
                       keys_of_array(page_, column, instances, rows, name));
  }

  // For a repeat of one line that a single part can stand for.
  std::optional<std::string> whole_part(std::size_t repeat) {
    const Size& count = structure_[repeat].size.value();
    const Step& line = structure_[repeat + 1];
    if (!count.is_stated() || line.is != Step::Is::line || (are_cases(count) && !page_.evidence.stays_close))
      return std::nullopt;
    const std::vector<Column> columns = columns_of(repeat + 1);
    if (!line.size) {
      if (columns.size() == 1) return column_part(repeat, columns.front());
      return graph_part(page_, columns, rows_.of_step[repeat], count);
    }
    const Column cells = column_of_lists(rows_.of_step[repeat + 1], repeat + 1, 0);
    const bool is_even = line.heads == 0 && line.size->is_stated() && line.size->by != Size::By::counter;
    if (!is_even || cells.seen.empty() || sort_of(page_, cells) == Sort::string ||
        are_arrays(cells, instances_of(repeat)))
      return std::nullopt;
    const std::string rows = page_.text_of(count);
    return table_part(page_, cells, instances_of(repeat), {rows, page_.text_of(*line.size)}, true);
  }

  // Lines of one length may still be queries of several types, each with ranges of its own.
  bool has_types(std::size_t step) {
    const Step& line = structure_[step];
    if (line.is == Step::Is::forms) return true;
    if (line.is != Step::Is::line || line.size || line.heads < 2) return false;
    const Column first = column_of_heads(rows_.of_step[step], step, 0);
    const std::size_t types = first.words().size();
    if (types < 2 || types > max_types_of_query || first.seen.size() < types + 2) return false;
    const std::optional<Numbers> numbers = first.numbers();
    if (!numbers) return sort_of(page_, first) == Sort::word;
    const Number low = bounds_of(*numbers).low;
    const Number high = bounds_of(*numbers).high;
    const std::optional<Numbers> second = column_of_heads(rows_.of_step[step], step, 1).numbers();
    const auto is_its_count = [&](const Known& known) {
      return std::ranges::all_of(first.seen, [&](const Seen& one) {
        return Bounds{whole_number(one.word).value(), high}.holds(known.in(*one.row));
      });
    };
    if (low > 0 && std::ranges::any_of(page_.known, is_its_count)) return false;
    const bool follows_other_data = step > 2;
    Page trial = page_;
    const std::string graph =
        graph_part(trial, columns_of(step), rows_.of_step[step - 1], structure_[step - 1].size.value())
            .value_or("");
    if (contains(graph, "tree") || contains(graph, "simple, connected")) return false;
    return low >= 0 && high <= (follows_other_data ? 3 : 2) && line.heads > 2 && second &&
           bounds_of(*second).high > high;
  }

  void write_forms(std::size_t step) {
    std::map<std::string_view, std::vector<Row>> forms;
    for (const Row& row : rows_.of_step[step]) forms[row.line_words.front()].push_back(row);
    page_.write("- choice: " + page_.new_name("f"));
    page_.write("  of:");
    for (const auto& form : forms) {
      page_.indent(4, [&] {
        const std::vector<std::string> parts =
            line_parts(page_, structure_[step], step, form.second, form.first).parts;
        page_.write(parts.size() == 1 ? "- " + parts.front() : "- [" + join(parts, ", ") + "]");
      });
    }
  }

  bool needs_counter(std::size_t repeat) const {
    for (std::size_t step = repeat + 1; step < end_of(structure_, repeat); ++step) {
      if (structure_[step].size && structure_[step].size->by == Size::By::counter) return true;
      if (structure_[step].is == Step::Is::repeat) step = end_of(structure_, step);
      for (const Column& column : columns_of(step)) {
        const std::optional<Pieces> pieces = pieces_of(column);
        if (step == repeat + 1 && !page_.sizes.contains(column.slot) &&
            (counts_the_blocks(column) ||
             (pieces && std::ranges::any_of(pieces->columns, counts_the_blocks))))
          return true;
      }
    }
    return false;
  }

  void write_opening(std::size_t repeat) {
    const Step& step = structure_[repeat];
    Numbers counts;
    for (const Row& run : rows_.of_step[repeat]) counts.push_back(static_cast<Number>(run.block));
    page_.write("- repeat: " + (step.size.value().is_stated() ? page_.text_of(*step.size)
                                                              : range_of_sizes(page_, "blocks", counts)));
    if (!step.sentinel.empty())
      page_.write("  until: " + yaml_quoted(join({step.sentinel.begin(), step.sentinel.end()}, " ")));
    page_.counter = needs_counter(repeat) ? page_.new_name("ij") : "";
    if (!page_.counter.empty()) page_.write("  counter: " + page_.counter);
    page_.write("  each:");
  }

  void write_repeat(std::size_t repeat) {
    const std::size_t end = end_of(structure_, repeat);
    const bool is_one_line = end == repeat + 2 && structure_[repeat + 1].is != Step::Is::blank;
    const bool has_forms = is_one_line && has_types(repeat + 1);
    const bool is_counted = is_one_line && structure_[repeat + 1].heads > 1 && needs_counter(repeat);
    if (const auto part = is_one_line && !has_forms && !is_counted ? whole_part(repeat) : std::nullopt)
      return page_.write("- " + *part);
    const std::string outer_counter = page_.counter;
    write_opening(repeat);
    std::vector<std::string> rules;
    page_.indent(4, [&] {
      if (has_forms)
        write_forms(repeat + 1);
      else if (is_one_line)
        rules = rules_among(page_, write_line(repeat + 1).named);
      else
        write_steps(repeat + 1, end);
    });
    const Size& count = structure_[repeat].size.value();
    if (!page_.counter.empty())
      std::erase_if(rules, [](const std::string& rule) { return !rule.starts_with("distinct"); });
    if (are_cases(count) && !page_.evidence.stays_close) rules.clear();
    for (const std::string& rule : rules) page_.write("  " + rule);
    page_.counter = outer_counter;
  }

  const Structure& structure_;
  const Rows& rows_;
  Page& page_;
};

}  // namespace

std::string draft(const Structure& structure, const Rows& rows, const Evidence& evidence) {
  // That a number counts something shows only further down.
  Page rough(evidence, {});
  Drafter(structure, rows, rough).write_steps(0, structure.size());
  Page page(evidence, rough.sizes);
  page.counts_of_vertices = rough.counts_of_vertices;
  for (std::size_t step = 0; step + 1 < structure.size(); ++step) {
    const Step& next = structure[step + 1];
    const bool has_records =
        structure[step].is == Step::Is::repeat && (next.heads > 1 || next.is == Step::Is::forms);
    const Size count = structure[step].size.value_or(Size());
    if (has_records && count.uses(count.slot) && !page.counts_of_vertices.contains(count.slot))
      page.counts_of_records.insert(count.slot);
  }
  Drafter(structure, rows, page).write_steps(0, structure.size());
  return page.text;
}

}  // namespace kaktus::guess
