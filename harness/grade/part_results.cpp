#include "harness/grade/part_results.hpp"

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/grade/totals.hpp"
#include "harness/judge/scoring.hpp"

namespace kaktus {
namespace {

SubmissionResult unjudged(const Work& work, const Programs& programs, const CaseSet& set) {
  Score nothing = score_of_passes(set, {});
  if (!programs.our_failure.empty())
    return {.tied = programs.too_many, .max_score = nothing.max_points, .message = programs.our_failure};
  const std::string& why_none = work.handed.staged.why_none;
  const std::string why =
      why_none.empty() ? "not handed in, since no file is left for this problem" : why_none;
  return {.verdict = Verdict::compile_error,
          .score = 0,
          .max_score = nothing.max_points,
          .notes = {"nothing to run: " + why},
          .message = why,
          .groups = std::move(nothing.groups)};
}

void check_kept_mark(const std::string& name, const SubmissionResult& marked, const Override& now,
                     bool chooses_by_time) {
  const Override before = marked.override.value_or(Override());
  const bool keeps_files = before.file == now.file && before.encoding == now.encoding;
  if (keeps_files &&
      (!chooses_by_time || (before.deadline == now.deadline && before.submitted == now.submitted)))
    return;
  throw UsageError(fmt::format(
      "the overrides change {} of {}, who is not in this download; grade one that holds their files",
      keeps_files ? "the choice among the attempts" : "the file or the encoding", name));
}

}  // namespace

SubmissionResult part_result(const Work& work, std::size_t problem, const Task& task,
                             SubmissionResult judged) {
  const Programs& programs = work.programs[problem];
  const Staged& staged = work.handed.staged;
  SubmissionResult result =
      programs.candidates.empty() ? unjudged(work, programs, task.set) : std::move(judged);
  // The zip that kaktus cannot open may hold a better program.
  if (!staged.unopened.empty() && result.verdict != Verdict::accepted)
    result = {.max_score = result.max_score, .message = staged.unopened};
  // The files that a build leaves out are those of the other problems.
  if (work.programs.size() > 1)
    std::erase_if(result.notes, [](const std::string& note) { return note.starts_with("was judged as "); });
  result.student = work.record;
  result.student->commit = work.handed.commit;
  result.student->handed_in = staged.handed_in;
  scale_to(task, result);
  if (programs.may_be_absent && result.score > 0) {
    withhold_mark(
        result, {result.file},
        fmt::format(
            "the samples do not tell which problem {} solves: it would get {:g} here\nname it and its "
            "problem in the columns \"file\" and \"problem\" of a sheet for --overrides",
            result.file, *result.score));
  }
  result.notes.insert(result.notes.begin(), programs.notes.begin(), programs.notes.end());
  result.notes.insert(result.notes.begin(), staged.notes.begin(), staged.notes.end());
  return result;
}

void withhold_mark(SubmissionResult& part, Words tied, std::string why) {
  part = {.name = part.name,
          .student = part.student,
          .tied = std::move(tied),
          .max_score = part.max_score,
          .message = std::move(why)};
}

std::vector<SubmissionResult> kept_parts(const Entrant& entrant) {
  std::vector<SubmissionResult> parts;
  for (const SubmissionResult& part : parts_of(*entrant.marked)) {
    std::optional<Student>& student = parts.emplace_back(without_override(part)).student;
    student = student.value_or(entrant.student);
    student->position = entrant.student.position;
    student->key = entrant.student.key;
  }
  return parts;
}

void check_kept_marks(const Entrant& entrant, const Decisions& decisions,
                      const std::optional<LateRule>& rule) {
  const SubmissionResult& row = *entrant.marked;
  const bool chooses_by_time = rule && rule->looks_back() && !entrant.student.attempts.empty();
  check_kept_mark(entrant.name, row, decisions.whole.shown, chooses_by_time);
  for (std::size_t problem = 0; problem < row.parts.size(); ++problem)
    check_kept_mark(entrant.name, row.parts[problem], decisions.on(problem).shown, chooses_by_time);
}

}  // namespace kaktus
