#include "harness/report/feedback.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/report/stress_report.hpp"
#include "harness/report/terminal.hpp"
#include "harness/report/wording.hpp"
#include "harness/results/secrecy.hpp"

namespace kaktus {
namespace {

constexpr std::size_t explained_samples = 3;

std::string labelled(const LabelledValues& values) {
  std::vector<std::vector<std::string>> rows;
  for (const auto& [label, value] : values) {
    if (!value.empty()) rows.push_back({label + ":", one_line(value)});
  }
  return table(rows, "  ");
}

// A part's lateness is told with the total.
std::string fact_lines(const SubmissionResult& submission, bool is_a_part) {
  LabelledValues values{{"Mark", mark_of(submission)},
                        {"Verdict", outcome_of(submission)},
                        {"Override", override_text(submission)}};
  for (const auto& fact : facts_of(submission)) {
    if (!is_a_part || fact.first != "Late") values.push_back(fact);
  }
  return labelled(values);
}

std::string total_lines(const SubmissionResult& row, const std::string& rule) {
  LabelledValues values{{"Total", mark_of(row)}};
  for (const SubmissionResult& part : row.parts) values.emplace_back(part.name, mark_of(part));
  if (!row.excused && std::ranges::any_of(row.parts, &SubmissionResult::excused))
    values.emplace_back("Excused", "the other problems are scaled up to the whole");
  if (const auto& late = row.lateness)
    values.insert(values.end(), {{"Submitted", late->submitted}, {"Lateness", lateness_text(row)}});
  values.insert(values.end(), {{"Rule", rule}, {"Override", override_text(row)}});
  return labelled(values);
}

std::string failures(const SubmissionResult& submission) {
  std::string text = failure_list(submission, Style());
  std::size_t samples = 0;
  bool has_secret = false;
  for (const CaseResult& run : submission.cases) {
    if (!has_failed(run)) continue;
    if (run.sample ? ++samples <= explained_samples : !std::exchange(has_secret, true))
      text += "\n" + indented(failure_lines(run, true, Style()), "  ");
  }
  return text;
}

std::string search(const SubmissionResult& submission) {
  if (!submission.counterexample) return "";
  const Counterexample& found = *submission.counterexample;
  return fmt::format(
      "A search found an input on which the program fails ({}{}). This does not change the mark.\n\n{}",
      name_of(found.verdict), found.message.empty() ? "" : ": " + found.message,
      indented(join_given({counterexample_lines(found, Style()), places_to_look(submission)}, "\n"), "  "));
}

// A judge error's message is left out: it may quote the problem's programs, or the grader's paths.
std::string findings(const SubmissionResult& own) {
  if (own.verdict != Verdict::judge_error)
    return message_lines(own) + figure_lines(own) + group_lines(own, Style()) + failures(own);
  if (!lacks_mark(own)) return "";
  return fmt::format("  {}{}. It must be judged again.\n", no_mark_notice(own),
                     own.tied.empty() ? "" : ": " + one_line(join(own.tied, ", ")));
}

std::string account_of(const SubmissionResult& own, bool is_a_part) {
  return join_given({fact_lines(own, is_a_part), note_lines(own), findings(own), search(own)}, "\n");
}

}  // namespace

std::string feedback(const Results& results, const SubmissionResult& submission) {
  SubmissionResult own = submission;
  hide_secrets(own);
  const std::string id = own.student && !own.student->id.empty() ? " (" + own.student->id + ")" : "";
  std::string text = one_line(results.problem + ": " + own.name + id) + "\n\n";
  if (own.parts.empty()) return text + account_of(own, false);
  text += total_lines(own, results.grading->late_rule);
  for (const SubmissionResult& part : own.parts)
    text += "\n\n== " + one_line(part.name) + " ==\n\n" + account_of(part, true);
  return text;
}

}  // namespace kaktus
