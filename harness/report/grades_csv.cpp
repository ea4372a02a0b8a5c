#include "harness/report/grades_csv.hpp"

#include <algorithm>

#include "harness/base/csv.hpp"
#include "harness/base/text.hpp"
#include "harness/report/style.hpp"
#include "harness/report/wording.hpp"

namespace kaktus {
namespace {

std::string text_cell(std::string_view text) {
  return inert_cell(one_line(text));
}

std::string number_cell(const std::optional<double>& number) {
  return number ? points(*number) : "";
}

std::string score_cell(const SubmissionResult& submission) {
  return submission.excused ? "EX" : number_cell(submission.score);
}

std::string group_cell(const SubmissionResult& submission, const std::string& name) {
  if (submission.verdict == Verdict::judge_error) return "";
  const GroupResult* group = group_named(submission, name);
  return points(group != nullptr ? group->score : 0);
}

// The reason for a CE or an empty mark comes first.
std::string notes_of(const SubmissionResult& submission) {
  const std::string reason = reason_of(submission);
  std::vector<std::string> notes = submission.notes;
  if (reason.empty()) return join(notes, "; ");
  const auto told =
      std::ranges::stable_partition(notes, [&](const auto& note) { return contains(note, reason); });
  if (told.begin() == notes.begin()) notes.insert(notes.begin(), reason);
  return join(notes, "; ");
}

std::string row(const SubmissionResult& submission, const std::vector<std::string>& groups) {
  const Student student = submission.student.value_or(Student{});
  const std::optional<Override>& decision = submission.override;
  std::vector<std::string> cells{
      text_cell(submission.name), text_cell(student.id),
      text_cell(student.email),   std::string(code_of(submission.verdict)),
      score_cell(submission),     submission.max_score > 0 ? points(submission.max_score) : ""};
  for (const std::string& group : groups) cells.push_back(group_cell(submission, group));
  cells.insert(cells.end(), {student.late ? "late" : "", text_cell(student.commit),
                             text_cell(submission.file), text_cell(submission.language.value_or("")),
                             decision ? text_cell(override_changes(*decision, "judged")) : "",
                             decision ? text_cell(decision->reason) : "", text_cell(notes_of(submission))});
  return csv_line(cells);
}

const std::vector<std::string> titles_before_problems{"name", "id", "email"};
const std::vector<std::string> titles_after_problems{
    "before_lateness", "after_lateness", "total",    "max_total", "late",     "submitted", "days_late",
    "lateness",        "late_rule",      "override", "reason",    "verdicts", "files",     "notes"};

std::string assignment_row(const SubmissionResult& row, const std::string& rule) {
  const Student student = row.student.value_or(Student{});
  const std::optional<double> sum = row.override ? row.override->judged_score : row.score;
  const Lateness late = row.lateness.value_or(Lateness{.before = sum, .after = sum});
  const auto with_whole = [&](const std::function<std::string(const SubmissionResult&)>& text_of) {
    return text_cell(join_given({by_problem(row, text_of), text_of(row)}, "; "));
  };
  const auto changes = [](const SubmissionResult& one) {
    return one.override ? override_changes(*one.override, one.parts.empty() ? "judged" : "was") : "";
  };
  const auto verdict = [](const SubmissionResult& part) {
    return has_nothing_to_run(part) ? "none" : std::string(code_of(part.verdict));
  };
  std::vector<std::string> cells{text_cell(row.name), text_cell(student.id), text_cell(student.email)};
  std::ranges::transform(row.parts, std::back_inserter(cells), score_cell);
  cells.insert(
      cells.end(),
      {number_cell(late.before), number_cell(late.after), score_cell(row), points(row.max_score),
       student.late ? "late" : "", text_cell(late.submitted), late.days > 0 ? std::to_string(late.days) : "",
       text_cell(late.account), text_cell(rule), with_whole(changes),
       with_whole([](const SubmissionResult& one) { return one.override.value_or(Override()).reason; }),
       text_cell(by_problem(row, verdict)), text_cell(by_problem(row, &SubmissionResult::file)),
       text_cell(by_problem(row, notes_of))});
  return csv_line(cells);
}

std::string assignment_csv(const Results& results) {
  std::vector<std::string> header = titles_before_problems;
  for (const std::string& name : problem_names(results)) {
    const bool is_taken =
        std::ranges::count(header, name) + std::ranges::count(titles_after_problems, name) > 0;
    header.push_back(text_cell(is_taken ? "problem " + name : name));
  }
  header.insert(header.end(), titles_after_problems.begin(), titles_after_problems.end());
  std::string text = csv_line(header);
  for (const SubmissionResult& row : results.submissions)
    text += assignment_row(row, results.grading->late_rule);
  return text;
}

std::string problem_csv(const Results& results) {
  const std::vector<std::string> groups = group_names(results);
  std::vector<std::string> header{"name", "id", "email", "verdict", "score", "max_score"};
  // The prefix keeps a group called "late" or "score" from doubling a column.
  for (const std::string& group : groups) header.push_back("group " + one_line(group));
  header.insert(header.end(), {"late", "commit", "file", "language", "override", "reason", "notes"});
  std::string text = csv_line(header);
  for (const SubmissionResult& submission : results.submissions) text += row(submission, groups);
  return text;
}

}  // namespace

std::string grades_csv(const Results& results) {
  // Only this mark makes Excel read a file as UTF-8.
  return "\uFEFF" + (is_assignment(results) ? assignment_csv(results) : problem_csv(results));
}

}  // namespace kaktus
