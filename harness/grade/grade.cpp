#include "harness/grade/grade.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "harness/base/hash.hpp"
#include "harness/base/interrupt.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/grade/sample_trials.hpp"
#include "harness/grade/searching.hpp"
#include "harness/grade/shards.hpp"
#include "harness/grade/student_work.hpp"

namespace kaktus {
namespace {

Fingerprint rules_of(const Assignment& assignment, const GradeOptions& options) {
  Fingerprint rules;
  for (const Task& task : assignment.tasks) {
    rules.add(task.settings()).add(ascii_lower(options.hand_in.encoding)).add(task.file_pattern);
    if (assignment.has_file) rules.add(fmt::format("{} {}", task.name, task.points.value_or(-1)));
  }
  if (assignment.late) rules.add(text_of(*assignment.late));
  if (!options.hand_in.reads_site_names || folded(options.zip_encoding) != "utf8")
    rules.add(fmt::format("{} {}", options.hand_in.reads_site_names, folded(options.zip_encoding)));
  return rules;
}

void add_decision(const std::string& about, const Override& shown, Fingerprint& all) {
  all.add(fmt::format("{} {}", about, shown.points)).add(shown.file).add(shown.encoding).add(shown.reason);
  if (shown.mark || shown.percent != 0 || shown.excused || !(shown.deadline + shown.submitted).empty())
    all.add(fmt::format("{} {} {}", shown.mark.value_or(-1), shown.percent, shown.excused))
        .add(shown.deadline)
        .add(shown.submitted);
}

Circumstances circumstances_of(const Student& student, const GradeOptions& options) {
  Circumstances known;
  if (options.overrides.contains(student.position)) known.decisions = options.overrides.at(student.position);
  if (options.times.contains(student.position)) known.time_on_roster = options.times.at(student.position);
  return known;
}

void judge_task(const Task& task, std::size_t problem, std::deque<StudentWork>& students,
                const Marker& marker, ExhibitStore& exhibits, GradeSummary& summary) {
  std::vector<Work*> works;
  for (StudentWork& student : students)
    std::ranges::copy(student.to_judge(problem), std::back_inserter(works));
  std::vector<Candidates> lists;
  for (const Work* work : works) lists.push_back(work->programs[problem].candidates);
  Marks marks = marker.mark(task, lists, exhibits);
  for (std::size_t index = 0; index < works.size(); ++index)
    works[index]->results[problem] = std::move(marks.results[index]);
  summary.judged += lists.size() - marks.recalled;
  summary.recalled += marks.recalled;
}

// False if a search failed.
bool search_task(const Task& task, std::size_t problem, const std::deque<StudentWork>& students,
                 const Marker& marker, Results& results) {
  std::vector<Searched> all;
  for (std::size_t index = 0; index < students.size(); ++index) {
    SubmissionResult& row = results.submissions[index];
    SubmissionResult& part = parts_of(row)[problem];
    if (const Candidate* program = students[index].program_of(part, problem))
      all.push_back({*program, row.parts.empty() ? row.name : row.name + " to " + task.name, &part});
  }
  const Words failures = search_for_counterexamples(task, all, marker);
  std::ranges::copy(failures, std::back_inserter(results.grading->warnings));
  try_found_inputs(task, problem, results, all, marker);
  return failures.empty();
}

}  // namespace

Grading grading_of(const Assignment& assignment, const ClassList& list, const GradeOptions& options) {
  Fingerprint rules = rules_of(assignment, options);
  Fingerprint all = rules;
  all.add(options.marking.stress ? format_duration(*options.marking.stress) : "");
  for (const auto& [position, decisions] : options.overrides) {
    add_decision(std::to_string(position), decisions.whole.shown, all);
    for (const auto& [problem, own] : decisions.by_problem)
      add_decision(fmt::format("{}/{}", position, problem), own.shown, all);
  }
  for (const auto& [position, time] : options.times)
    all.add(fmt::format("{} {}", position, format_moment(time)));
  Grading grading{.students = list.entrants.size(),
                  .class_sha256 = hash_of_keys(list.entrants),
                  .rules_sha256 = rules.add("").value(),
                  .settings_sha256 = all.value(),
                  .assignment = printable_line(list.assignment),
                  .shard = options.shard,
                  .warnings = list.warnings,
                  .late_rule = assignment.late ? text_of(*assignment.late) : "",
                  .looks_back = assignment.late && assignment.late->looks_back()};
  for (const Task& task : assignment.tasks) {
    if (assignment.has_file)
      grading.problems.push_back(
          {task.name, task.points.value_or(task.own_points()), task.cases_sha256, task.options});
  }
  return grading;
}

GradeSummary grade(const Assignment& assignment, Builder& builder, Download& download, const ClassList& list,
                   const GradeOptions& options, Results& results) {
  const auto sources = builder.host().workspace.make_folder();
  Intake intake{assignment, options.hand_in, builder, download, sources->path()};
  std::deque<StudentWork> students;
  for (const Entrant& entrant : list.entrants) {
    throw_if_interrupted();
    if (!options.shard || is_in(*options.shard, entrant.student))
      students.emplace_back(entrant, circumstances_of(entrant.student, options), intake);
  }

  Words& warnings = results.grading->warnings;
  const ResultMemory memory(options.cache_root, builder.host().workspace);
  if (!memory.can_keep())
    warnings.emplace_back(
        "results cannot be kept, so another run judges everyone again; set XDG_CACHE_HOME to a folder that "
        "you can write");
  const Marker marker{builder, memory, options.marking, join(results.sandbox, " ")};
  share_out_programs(assignment, std::exchange(intake.to_share_out, {}), marker);
  for (StudentWork& student : students) student.take_in_other_attempts();
  share_out_programs(assignment, intake.to_share_out, marker);

  GradeSummary summary;
  ExhibitStore exhibits(options.exhibits);
  for (std::size_t problem = 0; problem < assignment.tasks.size(); ++problem)
    judge_task(assignment.tasks[problem], problem, students, marker, exhibits, summary);
  for (StudentWork& student : students) results.submissions.push_back(student.take_row(warnings));
  std::set<std::string> told;
  std::erase_if(warnings, [&](const std::string& warning) { return !told.insert(warning).second; });

  // After all the judging, so that no search's load is beside a run that gives a mark.
  for (std::size_t problem = 0; options.marking.stress && problem < assignment.tasks.size(); ++problem)
    summary.a_search_failed |= !search_task(assignment.tasks[problem], problem, students, marker, results);
  return summary;
}

}  // namespace kaktus
