#include "harness/report/wording.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/units.hpp"
#include "harness/report/style.hpp"

namespace kaktus {
namespace {

std::string averages(std::vector<double> marks) {
  if (marks.size() < 2) return "";
  std::ranges::sort(marks);
  const double mean = std::accumulate(marks.begin(), marks.end(), 0.0) / static_cast<double>(marks.size());
  const double median = (marks[(marks.size() - 1) / 2] + marks[marks.size() / 2]) / 2;
  return fmt::format("; mean {}, median {}", points(mean), points(median));
}

// An override names them, and their work has not come yet.
bool is_awaited(const SubmissionResult& submission) {
  return submission.student && submission.student->added && submission.student->handed_in.empty() &&
         submission.verdict == Verdict::judge_error;
}

std::string verdict_counts(const Results& results) {
  std::map<Verdict, std::size_t> verdicts;
  for (const SubmissionResult& submission : results.submissions) ++verdicts[submission.verdict];
  std::vector<std::string> counts;
  for (const auto& [verdict, count] : verdicts)
    counts.push_back(fmt::format("{} {}", count, code_of(verdict)));
  return join(counts, ", ");
}

std::string standing_counts(const Results& results) {
  const auto count = [&](const char* words, const auto& holds) {
    const auto number = std::ranges::count_if(results.submissions, holds);
    return number > 0 ? fmt::format("{} {}", number, words) : "";
  };
  return join_given({count("with a mark", [](const SubmissionResult& row) { return row.score.has_value(); }),
                     count("excused", &SubmissionResult::excused), count("with no mark", lacks_mark)},
                    ", ");
}

}  // namespace

std::string one_line(std::string_view text) {
  return replace_all(replace_all(text, "\n", " "), "\t", " ");
}

std::string join_given(std::vector<std::string> parts, std::string_view separator) {
  std::erase(parts, "");
  return join(parts, separator);
}

std::string out_of(double score, double max_score) {
  return max_score > 0 ? points(score) + "/" + points(max_score) : points(score);
}

std::string mark_of(const SubmissionResult& submission) {
  if (submission.excused) return "excused";
  return submission.score ? out_of(*submission.score, submission.max_score) : "no mark";
}

std::string group_progress(const GroupResult& group) {
  const bool needs_all =
      group.score == 0 && group.max_score > 0 && group.passed > 0 && group.passed < group.cases;
  return fmt::format(
      "passed {} of {}{}{}{}", group.passed, group.cases,
      group.partly > 0 ? fmt::format(", and {} in part", group.partly) : "",
      needs_all ? ", and the group is all or nothing" : "",
      group.not_run > 0 ? fmt::format("; {} not run, as the group was lost", group.not_run) : "");
}

std::string override_changes(const Override& decision, std::string_view before) {
  std::vector<std::string> changes;
  if (!decision.file.empty()) changes.push_back("chose " + decision.file);
  if (!decision.encoding.empty()) changes.push_back("read as " + decision.encoding);
  if (!decision.submitted.empty()) changes.push_back("handed in at " + decision.submitted);
  if (!decision.deadline.empty())
    changes.push_back(decision.deadline == "none" ? "lifted the deadline"
                                                  : "extended the deadline to " + decision.deadline);
  if (decision.excused) changes.emplace_back("excused");
  const std::size_t without_marks = changes.size();
  if (decision.mark) changes.push_back("set the mark to " + points(*decision.mark));
  if (decision.percent != 0)
    changes.push_back(
        fmt::format("{} {}%", decision.percent > 0 ? "added" : "took", points(std::abs(decision.percent))));
  if (decision.points != 0) {
    changes.push_back(fmt::format("{} {} {}", decision.points > 0 ? "added" : "took",
                                  points(std::abs(decision.points)),
                                  std::abs(decision.points) == 1 ? "point" : "points"));
  }
  if (changes.size() > without_marks && decision.judged_score)
    changes.back() += fmt::format(" ({} {})", before, points(*decision.judged_score));
  return changes.empty() ? "no change" : join(changes, "; ");
}

std::string override_text(const SubmissionResult& submission) {
  if (!submission.override) return "";
  const Override& decision = *submission.override;
  return override_changes(decision, submission.parts.empty() ? "judged" : "was") +
         (decision.reason.empty() ? "" : ": " + decision.reason);
}

std::string by_problem(const SubmissionResult& row,
                       const std::function<std::string(const SubmissionResult&)>& text_of) {
  std::vector<std::string> texts;
  for (const SubmissionResult& part : row.parts) {
    if (const std::string text = text_of(part); !text.empty()) texts.push_back(part.name + ": " + text);
  }
  return join(texts, "; ");
}

std::string all_overrides_text(const SubmissionResult& row) {
  return join_given({by_problem(row, override_text), override_text(row)}, "; ");
}

std::string lateness_text(const SubmissionResult& row) {
  if (!row.lateness) return "";
  const Lateness& late = *row.lateness;
  const bool costs = late.before && late.after && *late.after != *late.before;
  return late.account + (costs ? fmt::format(" ({} → {})", points(*late.before), points(*late.after)) : "");
}

std::string outcome_of(const SubmissionResult& submission) {
  if (!submission.parts.empty()) return by_problem(submission, outcome_of);
  if (!submission.tied.empty())
    return submission.tied.size() > 1 ? "several programs" : "the program is in doubt";
  if (has_nothing_to_run(submission) || is_awaited(submission)) return std::string(nothing_to_run_name);
  const auto decisive = std::ranges::find(submission.cases, submission.verdict, &CaseResult::verdict);
  const bool has_case = decisive != submission.cases.end() && has_failed(*decisive);
  return std::string(name_of(submission.verdict)) + (has_case ? " on " + decisive->name : "");
}

std::string_view no_mark_notice(const SubmissionResult& submission) {
  if (!submission.parts.empty() || is_awaited(submission)) return "The staff must settle this mark";
  if (submission.tied.size() == 1) return "The staff must say whether this program counts";
  return submission.tied.empty() ? judge_error_notice : "It is not clear which program is the solution";
}

std::string why_no_mark(const SubmissionResult& row) {
  if (row.parts.empty()) return row.message;
  std::vector<std::string> lines;
  for (const SubmissionResult& part : row.parts) {
    if (lacks_mark(part)) lines.push_back(part.name + ": " + std::string(trim(part.message)));
  }
  return lines.empty() ? lateness_text(row) : join(lines, "\n");
}

std::string places_to_look(const SubmissionResult& submission) {
  if (const auto& repair = submission.repair)
    return fmt::format("Look at {}:{}. A small change there mends all that the search found.\n", repair->file,
                       repair->line);
  std::vector<std::string> places;
  for (const SuspectLine& suspect : submission.suspect_lines)
    places.push_back(fmt::format("{}:{}", suspect.file, suspect.line));
  return places.empty() ? "" : "The fault may lie at " + join(places, ", ") + ".\n";
}

std::string reason_of(const SubmissionResult& submission) {
  if (!submission.parts.empty()) return by_problem(submission, reason_of);
  if (submission.verdict != Verdict::compile_error && submission.verdict != Verdict::judge_error) return "";
  const std::vector<std::string_view> lines = split_lines(trim(submission.message));
  if (lines.empty()) return "";
  if (submission.verdict == Verdict::judge_error) return std::string(lines.front());
  // A compiler first says where it is, and a linker ends with a line that says nothing.
  const auto names_a_fault = [](std::string_view line) {
    return contains(ascii_lower(line), "error:") || contains(line, "undefined reference") ||
           contains(line, "multiple definition");
  };
  const auto fault = std::ranges::find_if(lines, names_a_fault);
  return std::string(trim(fault == lines.end() ? lines.front() : *fault));
}

const std::string& key_of(const SubmissionResult& submission) {
  return submission.student ? submission.student->key : submission.name;
}

std::string limits_text(const LimitsInForce& limits) {
  return fmt::format("{} of CPU time, {} of memory, {} of stack, {} of output",
                     format_milliseconds(limits.time_ms), format_size(limits.memory_kib * kib),
                     format_size(limits.stack_kib * kib), format_size(limits.output_kib * kib));
}

LabelledValues facts_of(const SubmissionResult& submission) {
  const Student student = submission.student.value_or(Student{});
  LabelledValues facts{
      {"Judged", submission.file},
      {"Handed in", student.handed_in == std::vector{submission.file} ? "" : join(student.handed_in, ", ")},
      {"Attempt", student.attempt},
      {"Late", student.late ? "yes" : ""},
      {"Commit", student.commit},
      {"Language", submission.language.value_or("")},
      {"Toolchain", submission.toolchain},
      {"Limits", submission.limits ? limits_text(*submission.limits) : ""},
      {student.handed_in.size() > 1 ? "Hash of all sources" : "Source SHA-256", submission.source_sha256}};
  std::erase_if(facts, [](const auto& fact) { return fact.second.empty(); });
  return facts;
}

std::string roster_notice(const RosterGaps& roster) {
  return fmt::format(
      "The marks are in the roster's column \"{}\"{}.{}{}", one_line(roster.column),
      roster.scaled_to ? ", scaled to its maximum of " + points(*roster.scaled_to) : "",
      roster.replaced > 0 ? " They replace " + counted(roster.replaced, "other mark") + " there." : "",
      roster.to_excuse.empty() ? ""
                               : " The sheet cannot excuse anyone, so do that on the site for: " +
                                     one_line(join(roster.to_excuse, ", ")) + ".");
}

std::string shard_notice(const Grading& grading) {
  return fmt::format("This is shard {}/{} of a class of {}; `kaktus report` merges the shards.",
                     grading.shard->index, grading.shard->count, grading.students);
}

std::string summary_of(const Results& results) {
  std::vector<double> marks;
  for (const SubmissionResult& submission : results.submissions) {
    if (submission.score) marks.push_back(*submission.score);
  }
  const std::string counts = is_assignment(results) ? standing_counts(results) : verdict_counts(results);
  return counted(results.submissions.size(), results.grading ? "student" : "solution") +
         (counts.empty() ? "" : ": " + counts) + averages(std::move(marks));
}

std::vector<std::string> problem_names(const Results& results) {
  if (!is_assignment(results)) return {results.problem};
  std::vector<std::string> names;
  std::ranges::transform(results.grading->problems, std::back_inserter(names), &AssignedProblem::name);
  return names;
}

std::vector<std::string> group_names(const Results& results, std::size_t problem) {
  std::vector<std::string> names;
  for (const SubmissionResult& row : results.submissions) {
    for (const GroupResult& group : parts_of(row)[problem].groups) {
      if (std::ranges::find(names, group.name) == names.end()) names.push_back(group.name);
    }
  }
  return names;
}

const GroupResult* group_named(const SubmissionResult& submission, std::string_view name) {
  const auto found = std::ranges::find(submission.groups, name, &GroupResult::name);
  return found == submission.groups.end() ? nullptr : &*found;
}

}  // namespace kaktus
