#include "harness/judge/evaluate.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/judge/failure_kind.hpp"

namespace kaktus {
namespace {

constexpr std::size_t shown_line_bytes = 160;
constexpr std::size_t shown_input_lines = 20;
constexpr std::size_t shown_error_lines = 12;
constexpr std::size_t max_located_lines = 100;

// Printing a line at a time is so slow that the clock would stop an endless printer before the output limit
// does. A program that prints as it works, however slowly, says something new.
bool prints_without_end(const Outcome& outcome, const CaseData& data) {
  constexpr int endless_lines = 20'000;
  constexpr std::size_t lines_of_a_loop = 4;
  if (!outcome.was_stopped || !outcome.printed_to_the_end) return false;
  std::string_view surplus =
      std::string_view(outcome.output).substr(std::min(outcome.output.size(), 2 * data.answer.size()));
  std::set<std::string_view> different;
  for (int count = 0; count < endless_lines && different.size() <= lines_of_a_loop; ++count) {
    if (surplus.empty()) return false;
    different.insert(take_line(surplus));
  }
  return different.size() <= lines_of_a_loop;
}

// For two lines with the same words.
std::string with_spacing_shown(std::string_view line) {
  const std::string_view words = trim_end(line);
  return replace_all(std::string(words) + replace_all(line.substr(words.size()), " ", "\\x20"), "\t", "\\t");
}

// Long lines are cut to the part where they begin to differ.
LineDifference shown(const DifferingLine& line, bool whole) {
  const std::string_view expected = line.expected.value_or("");
  const std::string_view actual = line.actual.value_or("");
  std::string_view expected_rest = expected;
  std::string_view actual_rest = actual;
  while (!whole && expected_rest.size() > shown_line_bytes / 2 && expected.size() > shown_line_bytes) {
    std::string_view expected_next = expected_rest;
    std::string_view actual_next = actual_rest;
    if (take_word(expected_next) != take_word(actual_next)) break;
    expected_rest = expected_next;
    actual_rest = actual_next;
  }
  const auto cut = [&](const std::optional<std::string_view>& side,
                       std::string_view rest) -> std::optional<std::string> {
    if (!side) return std::nullopt;
    const std::string text = with_blanks_shown(printable_line(rest, whole ? rest.size() : shown_line_bytes));
    return (rest.size() < side->size() ? "…" : "") +
           (same_words(expected, actual) ? with_spacing_shown(text) : text);
  };
  return {.line = line.number,
          .expected = cut(line.expected, expected_rest),
          .actual = cut(line.actual, actual_rest)};
}

void add_differences(const Problem& problem, const CaseData& data, std::string_view output, bool whole,
                     CaseResult& result) {
  const bool can_locate = problem.parts.locate && !problem.rule_broken_by(data.input);
  for_each_differing_line(data.answer, output, [&](const DifferingLine& line) {
    if (++result.differing_lines > 1 && !whole) return true;
    result.differences.push_back(shown(line, whole));
    if (can_locate && line.expected && result.differing_lines <= max_located_lines) {
      result.differences.back().place = problem.parts.locate(data.input, line.number);
    }
    return true;
  });
}

std::optional<std::string_view> line_of(std::string_view text, std::size_t number) {
  while (--number > 0) take_line(text);
  return text.empty() ? std::nullopt : std::optional(take_line(text));
}

// A trace of Java or Node names the exception at its top, however long it is.
std::string shown_errors(std::string_view errors) {
  const std::vector<std::string_view> lines = split_lines(errors);
  const auto headline = std::find_if(lines.rbegin(), lines.rend(), names_an_exception);
  if (headline == lines.rend() || headline - lines.rbegin() < static_cast<long>(shown_error_lines))
    return last_lines(errors, shown_error_lines);
  return first_lines(errors.substr(static_cast<std::size_t>(headline->data() - errors.data())),
                     shown_error_lines / 2);
}

}  // namespace

bool names_an_exception(std::string_view line) {
  const std::string_view word = line.substr(0, line.find_first_of(" :\t(."));
  return word.ends_with("Error") || word.ends_with("Exception");
}

RunLimits with_overtime(RunLimits limits) {
  limits.overtime = limits.time / 2;
  return limits;
}

Evaluation evaluate(const Problem& problem, Runner& runner, const CaseData& data, RunLimits limits) {
  // The right answer is never too long, CRLF and all.
  limits.output_bytes = std::max<std::uint64_t>(limits.output_bytes, 2 * data.answer.size());
  Outcome outcome;
  Ruling ruling;
  if (problem.checker.interactor) {
    std::tie(outcome, ruling) = problem.checker.interact(runner, data, limits);
  } else {
    outcome = runner.run(data.input, limits);
    if (!outcome.failure) ruling = problem.checker.check(data, outcome.output, !runner.is_fresh());
  }
  std::optional<Failure> failure = outcome.failure;
  if (failure && failure->verdict == Verdict::time_limit && !problem.checker.interactor &&
      prints_without_end(outcome, data)) {
    failure = {Verdict::output_limit, "was still printing, far more than the answer, when its time ran out"};
  }
  if (!failure && !ruling.accepted)
    failure = outcome.trouble.value_or(Failure{Verdict::wrong_answer, ruling.message});
  if (!failure) return {.outcome = std::move(outcome), .ruling = std::move(ruling)};
  if (!ruling.points || failure->verdict != Verdict::wrong_answer) ruling.score.reset();
  return {failure->verdict, std::move(failure->reason), std::move(outcome), std::move(ruling)};
}

CaseResult describe(const Problem& problem, const CaseData& data, const Evaluation& evaluation,
                    bool whole_difference) {
  const Outcome& outcome = evaluation.outcome;
  CaseResult result{.verdict = evaluation.verdict,
                    .cpu_ms = milliseconds(outcome.cpu),
                    .wall_ms = milliseconds(outcome.wall),
                    .memory_kib = outcome.memory_bytes / kib,
                    .score = evaluation.ruling.score};
  if (evaluation.passed()) return result;
  result.message = evaluation.reason;
  result.kind = kind_of_failure(problem, data, evaluation);
  const bool fits = data.input.size() <= kib && split_lines(data.input).size() <= shown_input_lines;
  result.input = first_lines(data.input, fits ? shown_input_lines : 2);
  result.errors = shown_errors(outcome.errors);
  result.transcript = last_lines(outcome.transcript, shown_error_lines);
  if (evaluation.verdict != Verdict::wrong_answer) return result;
  const Ruling& ruling = evaluation.ruling;
  if (ruling.shows == Ruling::Shows::two_lines) {
    result.differing_lines = 1;
    result.differences = {shown({ruling.output_line, line_of(data.answer, ruling.answer_line),
                                 line_of(outcome.output, ruling.output_line)},
                                whole_difference)};
  } else if (ruling.shows != Ruling::Shows::nothing) {
    add_differences(problem, data, outcome.output, whole_difference, result);
  }
  if (ruling.shows == Ruling::Shows::one_answer && !result.differences.empty())
    result.differences.front().place = "other answers may be right too";
  return result;
}

}  // namespace kaktus
