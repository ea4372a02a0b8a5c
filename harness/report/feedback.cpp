#include "harness/report/feedback.hpp"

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

std::string facts(const SubmissionResult& submission) {
  std::vector<std::vector<std::string>> rows;
  const auto add = [&](const char* label, const std::string& value) {
    if (!value.empty()) rows.push_back({label, one_line(value)});
  };
  const Student student = submission.student.value_or(Student{});
  add("Mark:", mark_of(submission));
  add("Verdict:", outcome_of(submission));
  if (submission.override) add("Override:", override_text(*submission.override));
  if (!submission.file.empty())
    add("Judged:", submission.file + (submission.language ? " (" + *submission.language + ")" : ""));
  if (student.handed_in != std::vector{submission.file}) add("Handed in:", join(student.handed_in, ", "));
  add("Late:", student.late ? "yes" : "");
  add("Commit:", student.commit);
  if (submission.limits) add("Limits:", limits_text(*submission.limits));
  add("Toolchain:", submission.toolchain);
  return table(rows, "  ");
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
      indented(counterexample_lines(found, Style()), "  "));
}

}  // namespace

std::string feedback(const Results& results, const SubmissionResult& submission) {
  SubmissionResult own = submission;
  hide_secrets(own);
  const std::string id = own.student && !own.student->id.empty() ? " (" + own.student->id + ")" : "";
  std::vector<std::string> blocks{one_line(results.problem + ": " + own.name + id) + "\n", facts(own),
                                  note_lines(own)};
  if (own.verdict == Verdict::judge_error) {
    // Our own message is left out: it may quote the problem's programs or the paths of the grader's machine.
    blocks.push_back(fmt::format("{}. It must be judged again.\n", judge_error_notice));
  } else {
    blocks.insert(blocks.end(), {message_lines(own),
                                 figure_lines(own) + group_lines(own, Style()) + failures(own), search(own)});
  }
  std::erase(blocks, "");
  return join(blocks, "\n");
}

}  // namespace kaktus
