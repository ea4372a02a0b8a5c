#include "harness/grade/grade.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/hash.hpp"
#include "harness/base/interrupt.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/grade/commit.hpp"
#include "harness/grade/shards.hpp"
#include "harness/grade/staging.hpp"
#include "harness/judge/scoring.hpp"

namespace kaktus {
namespace {

struct Row {
  const Entrant* entrant = nullptr;
  const Decision* decision = nullptr;
  Staged staged;
  std::string our_failure;
  std::string commit;
};

Row prepare(const Entrant& entrant, const Problem& problem, const Builder& builder, Download& download,
            const GradeOptions& options, const fs::path& folder) {
  const auto found = options.overrides.find(entrant.student.position);
  Row row{&entrant, found == options.overrides.end() ? nullptr : &found->second};
  const Decision decision = row.decision != nullptr ? *row.decision : Decision();
  const bool is_outside = !decision.outside_file.empty();
  const bool names_own_file = !is_outside && !decision.file.empty();
  const StagingRules rules{builder.languages(), !problem.building.language.empty(),
                           names_own_file ? decision.file : options.file_pattern,
                           entrant.student.site == "canvas" && !is_outside};
  try {
    row.commit = commit_of(download, entrant.files);
    row.staged = stage(download, is_outside ? download.list_path(decision.outside_file) : entrant.files,
                       rules, folder);
  } catch (const std::exception& error) {
    row.our_failure = printable_line(replace_all(error.what(), (folder / "").native(), ""));
  }
  if (!row.staged.solution) return row;
  row.staged.solution->encoding =
      decision.shown.encoding.empty() ? options.encoding : decision.shown.encoding;
  if (names_own_file && !row.staged.pattern_matched) {
    row.our_failure =
        "the overrides name " + decision.shown.file + ", which is none of this student's programs";
    row.staged.solution.reset();
  } else if (!rules.file_pattern.empty() && !row.staged.pattern_matched && !is_outside) {
    row.staged.notes.push_back("no file matches " + printable_line(rules.file_pattern) +
                               ", so the usual rule chose one");
  }
  return row;
}

SubmissionResult unjudged(const Row& row, const CaseSet& set) {
  Score nothing = score_of_passes(set, {});
  if (!row.our_failure.empty()) return {.max_score = nothing.max_points, .message = row.our_failure};
  return {.verdict = Verdict::compile_error,
          .score = 0,
          .max_score = nothing.max_points,
          .notes = {"nothing to run: " + row.staged.why_none},
          .message = row.staged.why_none,
          .groups = std::move(nothing.groups)};
}

void personalise(const Row& row, SubmissionResult& result) {
  const Entrant& entrant = *row.entrant;
  result.name = entrant.name;
  result.student = entrant.student;
  result.student->commit = row.commit;
  result.student->handed_in = row.staged.handed_in;
  if (!row.staged.lone_file.empty() && result.language) result.file = printable_line(row.staged.lone_file);
  for (const auto& [ours, theirs] : row.staged.renamed) {
    if (result.file == printable_line(ours)) result.file = printable_line(theirs);
  }
  result.notes.insert(result.notes.begin(), row.staged.notes.begin(), row.staged.notes.end());
  result.notes.insert(result.notes.begin(), entrant.notes.begin(), entrant.notes.end());
  result.one_of_several |= row.staged.passed_over_work;
  if (row.decision != nullptr) apply(*row.decision, result);
}

Grading grading_of(const ClassList& list, const GradeOptions& options, const std::string& settings) {
  Fingerprint students;
  for (const Entrant& entrant : list.entrants) students.add(entrant.student.key);
  Fingerprint all;
  all.add(settings).add(ascii_lower(options.encoding)).add(options.file_pattern);
  all.add(options.marking.stress ? format_duration(*options.marking.stress) : "");
  for (const auto& [position, decision] : options.overrides) {
    const Override& shown = decision.shown;
    all.add(fmt::format("{} {}", position, shown.points))
        .add(shown.file)
        .add(shown.encoding)
        .add(shown.reason);
  }
  return {.students = list.entrants.size(),
          .class_sha256 = students.value(),
          .settings_sha256 = all.value(),
          .shard = options.shard,
          .warnings = list.warnings};
}

}  // namespace

GradeSummary grade(const Problem& problem, const CaseSet& set, Builder& builder, Download& download,
                   const ClassList& list, const GradeOptions& options, Results& results) {
  const std::string settings = Fingerprint().add(results.cases_sha256).add(problem.settings()).value();
  Grading& grading = results.grading.emplace(grading_of(list, options, settings));

  const auto sources = builder.site().workspace.make_folder();
  std::vector<Row> rows;
  std::vector<Solution> solutions;
  for (const Entrant& entrant : list.entrants) {
    throw_if_interrupted();
    if (options.shard && !is_in(*options.shard, entrant.student)) continue;
    rows.push_back(
        prepare(entrant, problem, builder, download, options, sources->path() / std::to_string(rows.size())));
    if (rows.back().staged.solution) solutions.push_back(*rows.back().staged.solution);
  }

  const ResultMemory memory(options.cache_root, builder.site().workspace);
  if (!memory.can_keep())
    grading.warnings.emplace_back(
        "results cannot be kept, so another run judges everyone again; set XDG_CACHE_HOME to a folder that "
        "you can write");
  Marks marks =
      mark(problem, set, builder, solutions, memory, settings + join(results.sandbox, " "), options.marking);

  std::size_t next = 0;
  for (const Row& row : rows) {
    if (row.staged.solution && marks.failed_searches.contains(next))
      grading.warnings.push_back(
          "the search in the solution of " + row.entrant->name +
          " failed, and its mark stands: " + printable_line(marks.failed_searches.at(next)));
    results.submissions.push_back(row.staged.solution ? std::move(marks.results[next++])
                                                      : unjudged(row, set));
    SubmissionResult& result = results.submissions.back();
    personalise(row, result);
    if (row.staged.looks_like_a_class)
      grading.warnings.push_back(result.name +
                                 " was marked as one student, yet looks like a whole class; if it is, unpack "
                                 "it, put the other students' files into it, and grade that folder");
    if (result.one_of_several && !result.file.empty() && !row.staged.pattern_matched &&
        result.verdict != Verdict::accepted)
      grading.warnings.push_back(result.name + " handed in several programs, and " + result.file +
                                 " fails; --file or --overrides chooses another");
  }
  return {solutions.size() - marks.recalled, marks.recalled, !marks.failed_searches.empty()};
}

}  // namespace kaktus
