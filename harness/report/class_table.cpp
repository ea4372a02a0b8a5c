#include "harness/report/class_table.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/report/found_report.hpp"
#include "harness/report/wording.hpp"

namespace kaktus {
namespace {

using Rows = std::vector<std::vector<std::string>>;

// One long name would push every row past the edge of the screen.
constexpr std::size_t max_cell_bytes = 48;
constexpr std::size_t max_remark_bytes = 100;

std::string cell(std::string_view text, std::size_t max_bytes = max_cell_bytes) {
  return printable_line(one_line(text), max_bytes);
}

std::string remark(const SubmissionResult& submission) {
  const std::string overrides = all_overrides_text(submission);
  const bool is_late = submission.student && submission.student->late;
  return join_given(
      {is_late ? lateness_text(submission) : "", submission.parts.empty() ? reason_of(submission) : "",
       overrides.empty() ? "" : "override: " + overrides},
      "; ");
}

std::string part_cell(const SubmissionResult& part, const Style& style) {
  if (!part.score) return mark_of(part);
  return points(*part.score) + " " +
         (has_nothing_to_run(part) ? style.dim("none") : style.verdict(part.verdict));
}

void drop_unused_columns(Rows& rows) {
  for (std::size_t column = rows.front().size(); column-- > 0;) {
    if (std::any_of(rows.begin() + 1, rows.end(), [&](const auto& row) { return !row[column].empty(); }))
      continue;
    for (auto& row : rows) row.erase(row.begin() + static_cast<std::ptrdiff_t>(column));
  }
}

std::string student_rows(const Results& results, const Style& style) {
  Rows rows{{"name", "id", "late", "file", "verdict", "mark", "remark"}};
  if (is_assignment(results)) {
    rows = {{"name", "id", "late"}};
    for (const std::string& problem : problem_names(results)) rows.front().push_back(cell(problem));
    rows.front().insert(rows.front().end(), {"total", "remark"});
  }
  for (std::string& heading : rows.front()) heading = style.bold(heading);
  for (const SubmissionResult& submission : results.submissions) {
    const Student student = submission.student.value_or(Student{});
    auto& row = rows.emplace_back(
        std::vector<std::string>{cell(submission.name), cell(student.id), student.late ? "late" : ""});
    for (const SubmissionResult& part : submission.parts) row.push_back(part_cell(part, style));
    if (submission.parts.empty())
      row.insert(row.end(), {cell(submission.file), style.verdict(submission.verdict)});
    row.insert(row.end(), {mark_of(submission), cell(remark(submission), max_remark_bytes)});
  }
  drop_unused_columns(rows);
  return results.submissions.empty() ? "" : table(rows, "");
}

// A broken checker fails a whole class with one message, which is then shown once.
std::string judge_errors(const Results& results, const Style& style) {
  std::vector<std::pair<const SubmissionResult*, std::vector<std::string>>> names_by_message;
  for (const SubmissionResult& submission : results.submissions) {
    if (!lacks_mark(submission)) continue;
    auto same = std::ranges::find(names_by_message, why_no_mark(submission),
                                  [](const auto& entry) { return why_no_mark(*entry.first); });
    if (same == names_by_message.end()) same = names_by_message.insert(same, {&submission, {}});
    same->second.push_back(cell(submission.name));
  }
  std::string text;
  for (const auto& [first, names] : names_by_message) {
    text += fmt::format("{} for {}. {}:\n{}", style.bad("No mark"), join(names, ", "), no_mark_notice(*first),
                        indented(why_no_mark(*first), "  | "));
  }
  return text;
}

std::string name_list(const std::string& heading, const std::vector<std::string>& names) {
  std::string text = names.empty() ? "" : fmt::format("{} ({}):\n", heading, names.size());
  for (const std::string& name : names) text += "  " + one_line(name) + "\n";
  return text;
}

std::string grading_lines(const Grading& grading, const Style& style) {
  std::string text = grading.late_rule.empty() ? "" : "The rule: " + one_line(grading.late_rule) + ".\n";
  if (grading.roster) {
    text += roster_notice(*grading.roster) + "\n" +
            name_list("On the roster, without a submission", grading.roster->without_submission) +
            name_list("Not on the roster", grading.roster->not_on_roster);
  }
  for (const std::string& warning : grading.warnings) text += style.bad("warning: ") + warning + "\n";
  return grading.shard ? text + shard_notice(grading) + "\n" : text;
}

}  // namespace

std::string class_table(const Results& results, const Style& style) {
  return join_given(
      {found_inputs_lines(results, style), student_rows(results, style), summary_of(results) + "\n",
       judge_errors(results, style), results.grading ? grading_lines(*results.grading, style) : ""},
      "\n");
}

}  // namespace kaktus
