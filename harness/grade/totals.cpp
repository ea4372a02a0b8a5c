#include "harness/grade/totals.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/text.hpp"

namespace kaktus {
namespace {

// Where nothing was handed in, nothing is late.
bool can_be_late(const SubmissionResult& part) {
  const bool is_awaited = part.student && part.student->added && part.student->handed_in.empty();
  return !part.excused && ((!has_nothing_to_run(part) && !is_awaited) || part.score > 0);
}

// The problems that are not excused stand for the whole.
double weight_of_the_rest(const SubmissionResult& row) {
  double counted = 0;
  for (const SubmissionResult& part : row.parts) counted += part.excused ? 0 : part.max_score;
  return counted > 0 ? row.max_score / counted : 1;
}

// Each different text once, after the names of its problems unless it holds for all.
std::string joined_by_problem(const std::vector<std::pair<std::string, std::string>>& text_by_problem) {
  std::vector<std::pair<std::string, Words>> groups;
  for (const auto& [problem, text] : text_by_problem) {
    auto group = std::ranges::find(groups, text, &std::pair<std::string, Words>::first);
    if (group == groups.end()) group = groups.insert(group, {text, {}});
    group->second.push_back(problem);
  }
  Words texts;
  for (const auto& [text, problems] : groups)
    texts.push_back(groups.size() == 1 ? text : join(problems, ", ") + ": " + text);
  return join(texts, "; ");
}

void charge_lateness(const LateRule& rule, const Circumstances& known, SubmissionResult& row) {
  std::vector<std::pair<std::string, std::string>> accounts;
  std::optional<Moment> last;
  Lateness lateness{.before = row.score};
  const double weight = weight_of_the_rest(row);
  double lost = 0;
  double left_of_late_work = 0;
  bool is_open = false;
  bool is_late = false;
  for (std::size_t problem = 0; problem < row.parts.size(); ++problem) {
    const SubmissionResult& part = row.parts[problem];
    if (!can_be_late(part)) continue;
    const Timing timing = timing_of(part.student.value_or(Student()), problem, known, rule);
    const Delay delay = delay_of(rule, timing);
    const double earned = weight * part.score.value_or(0);
    accounts.emplace_back(part.name, delay.account);
    last = std::max(last, timing.submitted);
    lateness.days = std::max(lateness.days, delay.days);
    lost += earned * delay.percent / 100;
    left_of_late_work += delay.is_late() ? earned * (100 - delay.percent) / 100 : 0;
    is_open |= delay.is_open;
    is_late |= delay.is_late();
  }
  if (accounts.empty()) return;
  if (is_open) row.score.reset();
  if (row.score) row.score = std::max(0.0, *row.score - lost - std::min(rule.flat_points, left_of_late_work));
  lateness.after = row.score;
  lateness.account = joined_by_problem(accounts);
  if (last) lateness.submitted = format_moment(*last);
  row.lateness = std::move(lateness);
  row.student->late = is_late;
}

void warn_of_times(const LateRule& rule, const Circumstances& known, const SubmissionResult& row,
                   Words& warnings) {
  for (std::size_t problem = 0; problem < row.parts.size(); ++problem) {
    const Student attempt = row.parts[problem].student.value_or(Student());
    if (!can_be_late(row.parts[problem])) continue;
    const Delay delay = delay_of(rule, timing_of(attempt, problem, known, rule));
    if (delay.kind == Delay::Kind::untimed && !has_nothing_to_run(row.parts[problem]))
      warnings.emplace_back(
          "some work has no time on record, and counts as in time; a column \"submitted\" of the "
          "roster or the overrides gives it one");
    if (delay.is_late() && delay.days > 0 && delay.by < std::chrono::minutes(1))
      warnings.push_back(
          row.name +
          " is late by less than a minute; if that minute counts, end the deadline in :59 seconds");
    if (delay.is_late() && attempt.site == "canvas" && attempt.attempts.empty() &&
        rule.attempt != AttemptChoice::latest)
      warnings.push_back(row.name +
                         " is late, and Canvas's download has no earlier attempt; if there is one, put its "
                         "files beside these");
  }
}

void warn_of_high_marks(const SubmissionResult& row, const SubmissionResult& part, Words& warnings) {
  if (part.override && part.max_score > 0 && part.override->mark > part.max_score)
    warnings.push_back(fmt::format("the overrides give {} a mark of {:g} out of {:g}", row.name, *part.score,
                                   part.max_score));
}

}  // namespace

void scale_to(const Task& task, SubmissionResult& result) {
  result.name = task.name;
  if (!task.points) return;
  const double own = task.own_points();
  const auto scale = [&](double& points) { points = points * *task.points / own; };
  if (result.score) scale(*result.score);
  result.max_score = *task.points;
  for (GroupResult& group : result.groups) {
    scale(group.score);
    scale(group.max_score);
  }
}

SubmissionResult row_of_parts(const Assignment& assignment, const Entrant& entrant,
                              std::vector<SubmissionResult> parts, const Circumstances& known) {
  if (!assignment.has_file) {
    parts.front().name = entrant.name;
    return std::move(parts.front());
  }
  SubmissionResult row{
      .name = entrant.name, .student = parts.front().student, .score = 0, .parts = std::move(parts)};
  for (std::size_t problem = 0; problem < row.parts.size(); ++problem) {
    SubmissionResult& part = row.parts[problem];
    apply(known.decisions.on(problem), part);
    row.max_score += part.max_score;
    if (lacks_mark(part)) row.score.reset();
    if (row.score && part.score) *row.score += *part.score;
  }
  if (row.score) *row.score *= weight_of_the_rest(row);
  row.excused =
      std::ranges::all_of(row.parts,
                          [](const SubmissionResult& part) { return part.excused || part.max_score == 0; }) &&
      std::ranges::any_of(row.parts, &SubmissionResult::excused);
  if (row.excused) row.score.reset();
  if (assignment.late) charge_lateness(*assignment.late, known, row);
  return row;
}

void settle_row(const Assignment& assignment, const Circumstances& known, SubmissionResult& row,
                Words& warnings) {
  apply(known.decisions.whole, row);
  warn_of_high_marks(row, row, warnings);
  if (row.parts.empty()) return;
  row.verdict = Verdict::accepted;
  for (const SubmissionResult& part : row.parts) {
    warn_of_high_marks(row, part, warnings);
    if (row.verdict == Verdict::accepted && !part.excused) row.verdict = part.verdict;
  }
  if (lacks_mark(row)) row.verdict = Verdict::judge_error;
  if (assignment.late && !row.excused) warn_of_times(*assignment.late, known, row, warnings);
}

}  // namespace kaktus
