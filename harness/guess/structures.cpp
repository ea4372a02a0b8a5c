#include "harness/guess/structures.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "harness/base/interrupt.hpp"
#include "harness/guess/next_steps.hpp"

namespace kaktus::guess {
namespace {

constexpr std::size_t max_structures = 8;
constexpr std::size_t max_steps = 30;
constexpr std::size_t max_forms = 12;
constexpr std::size_t max_ways_to_one_place = 12;
constexpr std::size_t max_ways_into_a_block = 40;
constexpr std::size_t max_lines_matched = 6'000'000;
constexpr std::size_t lines_charged_for_a_match = 20;
constexpr Cost slack_for_rivals = 260;
// A number alone on the first line nearly always counts something.
constexpr Cost cost_of_an_idle_opening = 90;
constexpr Cost cost_of_a_form = 50;
constexpr Cost cost_of_a_length = 30;  // that nothing in the input foretells
constexpr Cost max_cost_of_lengths = 1000;
constexpr Cost cost_of_a_list_of_one = 100;
constexpr Cost cost_of_mixed_words = 250;

struct Partial {
  Structure structure;
  Cost of_steps = 0;
  Cost of_rows = 0;  // as far as they were looked at
  bool is_whole = false;
};

// Nothing unless each first word has its own length of line, and not all the same.
std::optional<Cost> cost_of_forms(const std::vector<Row>& rows) {
  std::map<std::string_view, std::size_t> lengths;
  for (const Row& row : rows) {
    const std::string_view key = row.line_words.front();
    if (lengths.emplace(key, row.line_words.size()).first->second != row.line_words.size())
      return std::nullopt;
    if (std::abs(whole_number(key).value_or(0)) > static_cast<Number>(max_forms)) return std::nullopt;
  }
  const auto differs = [&](const auto& form) { return form.second != lengths.begin()->second; };
  if (lengths.size() > max_forms || std::ranges::none_of(lengths, differs)) return std::nullopt;
  return cost_of_a_form * static_cast<Cost>(lengths.size());
}

bool has_idle_opening(const Structure& structure, const Rows& rows) {
  const std::size_t first = structure.front().is == Step::Is::repeat ? 1 : 0;
  const Line& line = rows.of_step[first].empty() ? Line() : rows.of_step[first].front().line_words;
  const auto uses_it = [](const Step& step) { return step.size && step.size->uses(slot_of(0, 0)); };
  return line.size() == 1 && whole_number(line.front()) && std::ranges::none_of(structure, uses_it);
}

// Numbers and other words seldom stand at one place.
Cost cost_of_mixing(const Step& step, const std::vector<Row>& rows) {
  std::map<std::size_t, std::set<bool>> sorts;
  for (const Row& row : rows) {
    for (std::size_t at = 0; at < row.line_words.size(); ++at)
      sorts[std::min(at, step.heads)].insert(row.line_words[at].find_first_not_of("0123456789-.") ==
                                             std::string_view::npos);
  }
  return std::ranges::any_of(sorts, [](const auto& place) { return place.second.size() > 1; })
             ? cost_of_mixed_words
             : 0;
}

// Two different numbers first on each line, which go just as high as an earlier number.
bool look_like_edges(const std::vector<Row>& rows) {
  Number highest = 0;
  for (const Row& row : rows) {
    const Line& words = row.line_words;
    if (words.size() < 2 || words.size() > 3 || words[0] == words[1]) return false;
    highest = std::max(
        {highest, whole_number(words[0]).value_or(INT64_MAX), whole_number(words[1]).value_or(INT64_MAX)});
  }
  return rows.size() > 2 && std::ranges::count(rows.back().words, std::to_string(highest)) > 0;
}

// A structure that explains the lengths of lines and words is better than one that takes any.
Cost cost_of_lengths(const Step& step, const std::vector<Row>& rows) {
  const auto has_list = [&](const Row& row) { return row.line_words.size() > step.heads + 1; };
  if (step.size && std::ranges::none_of(rows, has_list)) return cost_of_a_list_of_one;
  const auto is_as_long = [&](const Row& row) {
    return row.line_words.size() == rows.front().line_words.size();
  };
  // A line would hardly state its own length if that were always the same.
  if (step.size && step.heads > 0 && rows.size() > 1 && std::ranges::all_of(rows, is_as_long))
    return cost_of_a_list_of_one;
  if (step.size && look_like_edges(rows)) return cost_of_a_list_of_one;
  // Nor would a narrow table be just as narrow each time.
  if (step.size && rows.front().run != rows.back().run && rows.front().line_words.size() <= 3 &&
      std::ranges::all_of(rows, is_as_long))
    return cost_of_a_list_of_one;
  const bool is_open = step.size && !step.size->is_stated();
  const bool is_one_word = !step.size && step.heads == 1;
  Cost cost = 0;
  for (std::size_t at = 1; at < rows.size() && (is_open || is_one_word); ++at) {
    const std::string_view word = rows[at].line_words.front();
    const bool is_ragged = rows[at].run == rows[at - 1].run && !whole_number(word) &&
                           word.size() != rows[at - 1].line_words.front().size();
    if (is_open || is_ragged) cost += cost_of_a_length;
  }
  return std::min(cost, is_open ? max_cost_of_lengths : cost_of_a_length);
}

// What only the rows can show. Nothing for a structure that is none after all.
std::optional<Cost> cost_of_rows(const Structure& structure, const Rows& rows) {
  Cost cost = 0;
  for (std::size_t step = 0; step < structure.size(); ++step) {
    const std::vector<Row>& taken = rows.of_step[step];
    if (taken.empty()) continue;
    if (structure[step].is == Step::Is::line)
      cost += cost_of_lengths(structure[step], taken) + cost_of_mixing(structure[step], taken);
    if (structure[step].is == Step::Is::forms) {
      const std::optional<Cost> forms = cost_of_forms(taken);
      if (!forms) return std::nullopt;
      cost += *forms;
    }
  }
  return cost;
}

// Each step must have been taken, and a repeat to the end more than once.
bool is_borne_by(const Structure& structure, const Rows& rows) {
  for (std::size_t step = 0; step < structure.size(); ++step) {
    const bool is_open = structure[step].is == Step::Is::repeat && structure[step].size->by == Size::By::end;
    const auto counts = [&](const Row& row) { return !is_open || row.block > 1; };
    if (structure[step].is != Step::Is::end && std::ranges::none_of(rows.of_step[step], counts)) return false;
  }
  return true;
}

// Goes on with the cheapest beginning, so whole structures come in the order of their costs.
class StructureSearch {
 public:
  explicit StructureSearch(const std::vector<Lines>& samples) : samples_(samples) { keep({}); }

  std::vector<Structure> run() {
    std::vector<Structure> found;
    Cost limit = INT32_MAX;
    while (!open_.empty() && open_.begin()->first <= limit && found.size() < max_structures) {
      throw_if_interrupted();
      auto next = open_.extract(open_.begin());
      if (next.mapped().is_whole) {
        if (found.empty()) limit = next.key() + slack_for_rivals;
        found.push_back(std::move(next.mapped().structure));
      } else if (lines_matched_ < max_lines_matched) {
        go_on(next.mapped());
      }
    }
    return found;
  }

 private:
  void keep(Partial partial) {
    const Cost cost = partial.of_steps + partial.of_rows;
    open_.emplace(cost, std::move(partial));
  }

  std::optional<std::vector<Match>> matches_of(const Structure& structure, Rows* rows = nullptr) {
    std::vector<Match> matches;
    for (const Lines& sample : samples_) {
      matches.push_back(match(structure, sample, rows));
      lines_matched_ += (lines_charged_for_a_match + matches.back().place.line) * (rows != nullptr ? 4 : 1);
      if (matches.back().how == Match::How::not_at_all) return std::nullopt;
    }
    return matches;
  }

  void offer(Partial partial, const Proposal& proposal) {
    Structure& structure = partial.structure;
    structure.push_back(proposal.step);
    partial.of_steps += proposal.cost;
    if (proposal.step.is == Step::Is::forms) structure.push_back({Step::Is::end});
    if (structure.size() > max_steps || !matches_of(structure)) return;
    if (structure.back().is == Step::Is::end) {
      Rows rows;
      matches_of(structure, &rows);
      const std::optional<Cost> cost = cost_of_rows(structure, rows);
      if (!cost) return;
      partial.of_rows = *cost;
    }
    keep(std::move(partial));
  }

  void finish(const Partial& partial) {
    const Structure& structure = partial.structure;
    const Rows rows = rows_of(structure, samples_).value();
    const std::optional<Cost> cost = cost_of_rows(structure, rows);
    if (!cost || !is_borne_by(structure, rows)) return;
    keep({structure, partial.of_steps,
          *cost + (has_idle_opening(structure, rows) ? cost_of_an_idle_opening : 0), true});
  }

  // Only the cheapest few ways to each place go on.
  bool has_room_for(std::size_t depth, const std::vector<Match>& matches) {
    std::vector<std::size_t> place{depth};
    for (const Match& one : std::span(matches).first(depth > 0 ? 1 : matches.size()))
      place.push_back(one.place.line);
    return ++ways_[place] <= (depth > 0 ? max_ways_into_a_block : max_ways_to_one_place);
  }

  void go_on(const Partial& partial) {
    const Structure& structure = partial.structure;
    const std::vector<Match> matches = matches_of(structure).value();
    const std::size_t depth = open_repeats(structure).size();
    std::size_t guide = 0;
    const auto has_more = [&] {
      return matches[guide].how == Match::How::so_far && matches[guide].place.line < samples_[guide].size();
    };
    while (guide < samples_.size() && !has_more()) ++guide;
    if (depth == 0 && guide == samples_.size()) return finish(partial);
    if (depth > 0 && structure.back().is != Step::Is::repeat) offer(partial, {{Step::Is::end}});
    if (guide == samples_.size() || !has_room_for(depth, matches)) return;
    for (const Proposal& proposal : next_steps(structure, samples_[guide], matches[guide].place))
      offer(partial, proposal);
  }

  const std::vector<Lines>& samples_;
  std::multimap<Cost, Partial> open_;
  std::map<std::vector<std::size_t>, std::size_t> ways_;
  std::size_t lines_matched_ = 0;
};

}  // namespace

std::optional<Rows> rows_of(const Structure& structure, const std::vector<Lines>& inputs) {
  Rows rows;
  for (const Lines& lines : inputs) {
    const Match found = match(structure, lines, &rows);
    if (found.how != Match::How::so_far || found.place.line != lines.size()) return std::nullopt;
  }
  return rows;
}

std::vector<Structure> structures_of(const std::vector<Lines>& samples) {
  if (std::ranges::any_of(samples, &Lines::empty)) return {};
  return StructureSearch(samples).run();
}

}  // namespace kaktus::guess
