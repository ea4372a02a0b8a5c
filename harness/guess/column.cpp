#include "harness/guess/column.hpp"

#include <algorithm>

#include "harness/base/text.hpp"

namespace kaktus::guess {
namespace {

constexpr std::size_t max_runs_in_a_word = 9;
constexpr std::size_t max_digits_of_a_piece = 9;

enum class Run { digits, letters, signs };

Run run_of(char letter) {
  if (is_digits({&letter, 1})) return Run::digits;
  return letter_runs({&letter, 1}).empty() ? Run::signs : Run::letters;
}

Line runs_of(std::string_view word) {
  Line runs;
  while (!word.empty()) {
    const auto* const end =
        std::ranges::find_if(word, [&](char letter) { return run_of(letter) != run_of(word[0]); });
    runs.emplace_back(word.begin(), end);
    word.remove_prefix(runs.back().size());
  }
  return runs;
}

bool are_made_alike(const Line& left, const Line& right) {
  return std::ranges::equal(left, right, [](std::string_view one, std::string_view other) {
    const Run run = run_of(one[0]);
    return run == run_of(other[0]) && (run != Run::digits || one.size() <= max_digits_of_a_piece);
  });
}

}  // namespace

std::optional<Numbers> Column::numbers() const {
  Numbers values;
  for (const Seen& one : seen) {
    const std::optional<Number> value = whole_number(one.word);
    if (!value) return std::nullopt;
    values.push_back(*value);
  }
  return values;
}

std::set<std::string_view> Column::words() const {
  std::set<std::string_view> all;
  for (const Seen& one : seen) all.insert(one.word);
  return all;
}

std::map<std::size_t, Line> Column::by_run() const {
  std::map<std::size_t, Line> runs;
  for (const Seen& one : seen) runs[one.row->run].push_back(one.word);
  return runs;
}

Column column_of_heads(const std::vector<Row>& rows, std::size_t step, std::size_t head) {
  Column column{slot_of(step, head)};
  for (const Row& row : rows) column.seen.push_back({row.line_words[head], &row});
  return column;
}

Column column_of_lists(const std::vector<Row>& rows, std::size_t step, std::size_t heads) {
  Column column{slot_of(step, max_heads)};
  for (const Row& row : rows) {
    for (std::size_t at = heads; at < row.line_words.size(); ++at)
      column.seen.push_back({row.line_words[at], &row});
  }
  return column;
}

std::optional<Pieces> pieces_of(const Column& column) {
  const Line first = runs_of(column.seen.front().word);
  if (first.size() < 2 || first.size() > max_runs_in_a_word || std::ranges::none_of(first, is_digits))
    return std::nullopt;
  // One word such as Ab3bd shows no pattern.
  const auto is_text = [](std::string_view run) { return run.size() > 1 && run_of(run[0]) == Run::letters; };
  if (column.words().size() < 2 && std::ranges::any_of(first, is_text)) return std::nullopt;
  std::vector<Column> runs(first.size(), {.slot = column.slot, .is_piece = true});
  for (const Seen& one : column.seen) {
    const Line own = runs_of(one.word);
    if (!are_made_alike(own, first) || one.word.find_first_of("{[") != std::string_view::npos)
      return std::nullopt;
    for (std::size_t at = 0; at < own.size(); ++at) runs[at].seen.push_back({own[at], one.row});
  }
  Pieces pieces{.between = {""}};
  for (std::size_t at = 0; at < runs.size(); ++at) {
    if (runs[at].words().size() == 1 && !is_digits(first[at])) {
      pieces.between.back() += first[at];
    } else {
      pieces.columns.push_back(std::move(runs[at]));
      pieces.between.emplace_back();
    }
  }
  return pieces;
}

Bounds bounds_of(const Numbers& numbers) {
  const auto [low, high] = std::ranges::minmax(numbers);
  return {low, high};
}

std::map<Slot, Bounds> bounds_by_slot(const Structure& structure, const Rows& rows) {
  std::map<Slot, Bounds> bounds;
  for (std::size_t step = 0; step < structure.size(); ++step) {
    const std::size_t heads = structure[step].is == Step::Is::forms ? max_heads : structure[step].heads;
    for (const Row& row : rows.of_step[step]) {
      for (std::size_t at = 0; at < row.line_words.size(); ++at) {
        const std::optional<Number> value = whole_number(row.line_words[at]);
        if (!value) continue;
        Bounds& own = bounds.try_emplace(slot_of(step, at < heads ? at : max_heads), Bounds{*value, *value})
                          .first->second;
        own = {std::min(own.low, *value), std::max(own.high, *value)};
      }
    }
  }
  return bounds;
}

}  // namespace kaktus::guess
