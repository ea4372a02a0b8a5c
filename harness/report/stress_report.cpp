#include "harness/report/stress_report.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/base/units.hpp"
#include "harness/report/repair_report.hpp"
#include "harness/report/terminal.hpp"
#include "harness/report/wording.hpp"

namespace kaktus {
namespace {

constexpr std::size_t max_input_lines = 120;
constexpr std::size_t max_picture_lines = 130;
constexpr std::size_t max_output_lines = 12;
constexpr std::size_t max_column_bytes = 50;

std::string assumed_input(const StressSummary& stress) {
  return indented(stress.guess, "    ") + "\n";
}

// Each hides the mistakes that only show without it.
std::string rules_by_chance(const StressSummary& stress) {
  std::vector<std::string> rules;
  for (const std::string& word : letter_runs(stress.guess)) {
    const bool is_rule =
        is_among(word,
                 "sorted descending distinct permutation simple loopless connected acyclic ordered "
                 "rooted fixed symmetric counts every require");
    if (is_rule && std::ranges::count(rules, word) == 0) rules.push_back(word);
  }
  if (rules.empty()) return "";
  return "  No input broke these rules: " + join(rules, ", ") +
         ". The samples may keep them only by chance.\n";
}

std::string limits_of_the_search(const StressSummary& stress) {
  std::string text;
  if (stress.answers_unchecked) {
    text += fmt::format(
        "  Answers were not checked{}, only that it {}. Name a right solution with --reference.\n",
        stress.stored_run > 0 ? " on the new inputs" : "",
        stress.guess.empty() ? "does not crash and keeps the limits" : "does not crash");
  }
  if (!stress.guess.empty()) {
    text +=
        "  The inputs were small, and followed this guess from the samples:\n\n" + assumed_input(stress) +
        rules_by_chance(stress) +
        "  To try more, save what `kaktus describe` prints, and put in the statement's bounds and rules.\n";
  }
  return text;
}

std::string warning_of_a_guess(const StressSummary& stress, const Style& style) {
  return fmt::format(
      "  {} Check it against the statement: if it breaks a rule there, it proves nothing.\n"
      "  kaktus assumed this from the samples:\n\n{}"
      "  To correct that, save what `kaktus describe` prints, and edit it.\n",
      style.bold("This input is a guess."), assumed_input(stress));
}

std::string nothing_found(const SubmissionResult& submission, const Style& style) {
  const StressSummary& stress = *submission.stress;
  return fmt::format(
      "{} in {}{}.\n"
      "{}  Tried {} in {:.1f} s from seed {}{}.\n"
      "  Families: {}\n"
      "  {}That is no proof that it is right. A longer --time, or another --seed, tries more.\n{}{}",
      style.good("No counterexample found"), style.bold(submission.name),
      stress.interrupted ? " before the interruption" : "",
      stress.stored_run > 0 ? "  It passes " + counted(stress.stored_run, "stored case") + ".\n" : "",
      counted(stress.cases_run, "input"), stress.seconds, stress.seed,
      stress.answers_unchecked ? "" : ", with " + counted(stress.distinct_answers, "different answer"),
      stress.families.empty() ? "none" : join(stress.families, ", "),
      stress.out_of_time ? "The time for searching ran out. " : "", limits_of_the_search(stress),
      note_lines(submission));
}

// Both outputs whole, where they fit beside each other.
std::optional<std::string> side_by_side(const Counterexample& found, const Style& style) {
  const std::vector<std::string_view> expected = split_lines(trim_end(found.expected));
  const std::vector<std::string_view> actual = split_lines(trim_end(found.actual));
  std::vector<std::vector<std::string>> rows{{style.good("expected"), style.bad("actual")}};
  for (std::size_t line = 0; line < std::max(expected.size(), actual.size()); ++line) {
    const std::string left(line < expected.size() ? expected[line] : "");
    const std::string right(line < actual.size() ? actual[line] : "");
    if (line >= max_output_lines || std::max(left.size(), right.size()) > max_column_bytes)
      return std::nullopt;
    rows.push_back({left, actual.empty() && line == 0 ? style.dim("(nothing)") : right});
  }
  return table(rows, "");
}

std::string outputs(const Counterexample& found, const Style& style) {
  if (found.expected.empty() && found.verdict != Verdict::wrong_answer)
    return found.crash ? "" : error_lines(found.errors);
  std::optional<std::string> text = side_by_side(found, style);
  if (!text) text = difference_lines(found.differences, found.differing_lines, style);
  if (text->empty()) text = "expected:\n" + indented(first_lines(found.expected, max_output_lines), "  ");
  return *text + (found.crash ? "" : error_lines(found.errors));
}

std::string likely_cause(const Counterexample& found, const Style& style) {
  if (!found.likely_cause) return "";
  return fmt::format("{} ({})\n  {}\n", style.bold("Likely cause"), *found.likely_cause, found.lesson);
}

std::string slowness_lines(const Slowness& slowness, const Style& style) {
  const bool has_reference = slowness.growth.front().reference_steps.has_value();
  std::vector<std::vector<std::string>> rows{{style.dim("on an input of"), style.dim("it takes"),
                                              has_reference ? style.dim("a right solution takes") : ""}};
  for (const CountedWork& work : slowness.growth)
    rows.push_back({with_commas(work.bytes, "byte"), with_commas(work.steps, "step"),
                    work.reference_steps ? with_commas(*work.reference_steps, "step") : ""});
  return fmt::format("{} On this one, {}:{} runs {}:\n  {}\n\n{}\n{}",
                     style.bold("Its work explodes on small inputs already."), slowness.file, slowness.line,
                     with_commas(slowness.runs, "time"), slowness.code,
                     "small input:\n" + indented(first_lines(slowness.input, max_input_lines), "  "),
                     table(rows, ""));
}

std::string causes(const Counterexample& found, const Style& style) {
  std::string text =
      found.slowness && !found.slowness->growth.empty() ? slowness_lines(*found.slowness, style) : "";
  if (const auto& crash = found.crash) {
    text += fmt::format("{} {}:{}{}\n  {}\n", style.bold("It goes wrong at"), crash->file, crash->line,
                        crash->what.empty() ? "" : ": " + crash->what, crash->code);
  }
  return text + likely_cause(found, style);
}

}  // namespace

std::string shown_input(const Counterexample& found) {
  // The small input beside it is the one to read.
  return first_lines(found.input,
                     found.slowness && found.input.size() > kib ? max_output_lines : max_input_lines);
}

std::string shown_picture(const Counterexample& found) {
  return split_lines(found.picture).size() <= max_picture_lines && !found.slowness ? found.picture : "";
}

std::string counterexample_lines(const Counterexample& found, const Style& style) {
  if (is_withheld(found))
    return join_given({style.dim(secret_counterexample_notice) + "\n", causes(found, style)}, "\n");
  return join_given({"input:\n" + indented(shown_input(found), "  "), indented(shown_picture(found), ""),
                     outputs(found, style), causes(found, style)},
                    "\n");
}

std::string stress_report_start(const SubmissionResult& submission, const Style& style) {
  if (!submission.stress) return terminal_report({.submissions = {submission}}, {.style = style});
  if (!submission.counterexample) return nothing_found(submission, style);
  // An edit may yet contradict the cause.
  Counterexample found = *submission.counterexample;
  found.likely_cause.reset();
  const StressSummary& stress = *submission.stress;

  const std::string shrinking =
      found.input.size() < found.found_bytes
          ? fmt::format(", and shrank from {} to {} bytes", found.found_bytes, found.input.size())
          : "";
  const std::string opening =
      fmt::format("{}{}\n  {} failed{}{}{}.\n", headline(submission, style),
                  found.message.empty() ? "" : ": " + found.message,
                  stress.cases_run == 0 ? "A stored case"
                                        : fmt::format("Input {} from seed {}", stress.cases_run, stress.seed),
                  found.family.empty() || found.family == "stored" ? "" : " (" + found.family + ")",
                  shrinking, stress.interrupted ? "; this is the best before the interruption" : "");
  return join_given({opening, indented(counterexample_lines(found, style), "  "),
                     found.guessed ? warning_of_a_guess(stress, style) : "",
                     stress.answers_unchecked && stress.cases_run > 0
                         ? "  Answers were not checked, since there is no reference.\n"
                         : ""},
                    "\n");
}

std::string stress_report_end(const SubmissionResult& submission, const std::string& repeat_command,
                              const Style& style) {
  if (!submission.stress || !submission.counterexample) return "";
  return "\n" + join_given({indented(likely_cause(*submission.counterexample, style), "  "),
                            indented(repair_lines(submission, style), "  "), note_lines(submission),
                            style.dim("  repeat it: " + repeat_command) + "\n"},
                           "\n");
}

std::string stress_report(const SubmissionResult& submission, const std::string& repeat_command,
                          const Style& style) {
  return stress_report_start(submission, style) + stress_report_end(submission, repeat_command, style);
}

}  // namespace kaktus
