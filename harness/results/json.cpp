#include "harness/results/json.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/files.hpp"
#include "harness/base/text.hpp"
#include "harness/base/units.hpp"
#include "harness/results/json_parser.hpp"
#include "harness/results/json_reader.hpp"
#include "harness/results/json_writer.hpp"

namespace kaktus {

template <typename Fields>
void list_fields(Fields& fields, LineDifference& value) {
  fields.always("line", value.line);
  fields.always("expected", value.expected);
  fields.always("actual", value.actual);
  fields.if_any("place", value.place);
}

template <typename Fields>
void list_fields(Fields& fields, CaseResult& value) {
  fields.always("name", value.name);
  fields.always("verdict", value.verdict);
  fields.always("cpu_ms", value.cpu_ms);
  fields.always("wall_ms", value.wall_ms);
  fields.always("memory_kib", value.memory_kib);
  fields.if_any("score", value.score);
  fields.if_any("group", value.group);
  fields.if_any("sample", value.sample);
  fields.if_any("kind", value.kind);
  fields.if_any("message", value.message);
  fields.if_any("input", value.input);
  fields.if_any("transcript", value.transcript);
  fields.if_any("stderr", value.errors);
  fields.if_any("differing_lines", value.differing_lines);
  fields.if_any("differences", value.differences);
}

template <typename Fields>
void list_fields(Fields& fields, Exhibit& value) {
  fields.always("text", value.text);
  fields.always("bytes", value.bytes);
  fields.if_any("file", value.file);
}

template <typename Fields>
void list_fields(Fields& fields, WholeCase& value) {
  fields.always("name", value.name);
  fields.if_any("sample", value.sample);
  fields.always("input", value.input);
  fields.always("expected", value.expected);
  fields.always("actual", value.actual);
  fields.if_any("actual_is_cut", value.actual_is_cut);
}

template <typename Fields>
void list_fields(Fields& fields, GroupResult& value) {
  fields.always("name", value.name);
  fields.always("score", value.score);
  fields.always("max_score", value.max_score);
  fields.always("passed", value.passed);
  fields.always("cases", value.cases);
  fields.if_any("not_run", value.not_run);
  fields.if_any("partly", value.partly);
}

template <typename Fields>
void list_fields(Fields& fields, StressSummary& value) {
  fields.always("seed", value.seed);
  fields.always("cases_run", value.cases_run);
  fields.if_any("stored_run", value.stored_run);
  fields.always("seconds", value.seconds);
  fields.always("warm", value.warm);
  fields.if_any("interrupted", value.interrupted);
  fields.if_any("out_of_time", value.out_of_time);
  fields.always("families", value.families);
  fields.always("distinct_answers", value.distinct_answers);
  fields.always("shrink_runs", value.shrink_runs);
  fields.if_any("guess", value.guess);
  fields.if_any("answers_unchecked", value.answers_unchecked);
}

template <typename Fields>
void list_fields(Fields& fields, CrashSite& value) {
  fields.always("file", value.file);
  fields.always("line", value.line);
  fields.always("code", value.code);
  fields.always("what", value.what);
}

template <typename Fields>
void list_fields(Fields& fields, CountedWork& value) {
  fields.always("bytes", value.bytes);
  fields.always("steps", value.steps);
  fields.if_any("reference_steps", value.reference_steps);
}

template <typename Fields>
void list_fields(Fields& fields, Slowness& value) {
  fields.always("input", value.input);
  fields.always("file", value.file);
  fields.always("line", value.line);
  fields.always("code", value.code);
  fields.always("runs", value.runs);
  fields.always("growth", value.growth);
}

template <typename Fields>
void list_fields(Fields& fields, Counterexample& value) {
  fields.always("verdict", value.verdict);
  fields.always("input", value.input);
  fields.always("expected", value.expected);
  fields.always("actual", value.actual);
  fields.always("likely_cause", value.likely_cause);
  fields.if_any("lesson", value.lesson);
  fields.if_any("picture", value.picture);
  fields.if_any("family", value.family);
  fields.if_any("found_bytes", value.found_bytes);
  fields.if_any("varies", value.varies);
  fields.if_any("secret", value.secret);
  fields.if_any("guessed", value.guessed);
  fields.if_any("crash", value.crash);
  fields.if_any("slowness", value.slowness);
  fields.if_any("message", value.message);
  fields.if_any("stderr", value.errors);
  fields.if_any("differing_lines", value.differing_lines);
  fields.if_any("differences", value.differences);
}

template <typename Fields>
void list_fields(Fields& fields, Student& value) {
  fields.always("position", value.position);
  fields.always("key", value.key);
  fields.if_any("site", value.site);
  fields.if_any("id", value.id);
  fields.if_any("email", value.email);
  fields.always("late", value.late);
  fields.if_any("attempt", value.attempt);
  fields.if_any("last_upload", value.last_upload);
  fields.if_any("download", value.download);
  fields.if_any("commit", value.commit);
  fields.always("handed_in", value.handed_in);
  fields.if_any("submitted", value.submitted);
  fields.if_any("attempts", value.attempts);
  fields.if_any("added", value.added);
}

template <typename Fields>
void list_fields(Fields& fields, Override& value) {
  fields.if_any("file", value.file);
  fields.if_any("encoding", value.encoding);
  fields.always("points", value.points);
  fields.always("reason", value.reason);
  fields.always("judged_score", value.judged_score);
  fields.if_any("mark", value.mark);
  fields.if_any("percent", value.percent);
  fields.if_any("deadline", value.deadline);
  fields.if_any("submitted", value.submitted);
  fields.if_any("excused", value.excused);
}

template <typename Fields>
void list_fields(Fields& fields, Lateness& value) {
  fields.if_any("submitted", value.submitted);
  fields.if_any("days", value.days);
  fields.always("account", value.account);
  fields.always("before", value.before);
  fields.always("after", value.after);
}

template <typename Fields>
void list_fields(Fields& fields, SubmissionResult& value) {
  fields.always("name", value.name);
  fields.if_any("student", value.student);
  fields.if_any("override", value.override);
  fields.if_any("file", value.file);
  fields.if_any("one_of_several", value.one_of_several);
  fields.if_any("tied", value.tied);
  fields.always("language", value.language);
  fields.always("verdict", value.verdict);
  fields.always("score", value.score);
  fields.always("max_score", value.max_score);
  fields.always("notes", value.notes);
  fields.if_any("message", value.message);
  fields.if_any("source_sha256", value.source_sha256);
  fields.if_any("toolchain", value.toolchain);
  fields.if_any("limits", value.limits);
  fields.always("groups", value.groups);
  fields.always("cases", value.cases);
  fields.if_any("stress", value.stress);
  fields.if_any("counterexample", value.counterexample);
  fields.if_any("repair", value.repair);
  fields.if_any("suspect_lines", value.suspect_lines);
  fields.if_any("lower_is_better", value.lower_is_better);
  fields.if_any("smallest_failure", value.smallest_failure);
  fields.if_any("passes_found", value.passes_found);
  fields.if_any("fails_found", value.fails_found);
  fields.if_any("excused", value.excused);
  fields.if_any("lateness", value.lateness);
  fields.if_any("problems", value.parts);
}

template <typename Fields>
void list_fields(Fields& fields, AssignedProblem& value) {
  fields.always("name", value.name);
  fields.always("points", value.points);
  fields.always("cases_sha256", value.cases_sha256);
  fields.always("options", value.options);
}

template <typename Fields>
void list_fields(Fields& fields, Shard& value) {
  fields.always("index", value.index);
  fields.always("count", value.count);
}

template <typename Fields>
void list_fields(Fields& fields, RosterGaps& value) {
  fields.always("column", value.column);
  fields.if_any("scaled_to", value.scaled_to);
  fields.if_any("replaced", value.replaced);
  fields.always("without_submission", value.without_submission);
  fields.always("not_on_roster", value.not_on_roster);
  fields.if_any("to_excuse", value.to_excuse);
}

template <typename Fields>
void list_fields(Fields& fields, RememberedOption& value) {
  fields.always("name", value.name);
  fields.if_any("value", value.value);
}

template <typename Fields>
void list_fields(Fields& fields, Grading& value) {
  fields.always("students", value.students);
  fields.always("class_sha256", value.class_sha256);
  fields.always("settings_sha256", value.settings_sha256);
  fields.if_any("rules_sha256", value.rules_sha256);
  fields.if_any("assignment", value.assignment);
  fields.if_any("folder", value.folder);
  fields.if_any("options", value.options);
  fields.if_any("shard", value.shard);
  fields.if_any("roster", value.roster);
  fields.always("warnings", value.warnings);
  fields.if_any("problems", value.problems);
  fields.if_any("late_rule", value.late_rule);
  fields.if_any("looks_back", value.looks_back);
}

// Without the submissions, which are written one at a time, since a large class's JSON values would fill the
// memory.
template <typename Fields>
void list_fields(Fields& fields, Results& value) {
  fields.always("kaktus_version", value.kaktus_version);
  fields.always("problem", value.problem);
  fields.always("sandbox", value.sandbox);
  fields.always("strict", value.strict);
  fields.if_any("cases_sha256", value.cases_sha256);
  fields.if_any("secrets_hidden", value.secrets_hidden);
  fields.if_any("grading", value.grading);
}

namespace {

constexpr std::size_t max_results_bytes = gib;

void check_format(const Json& top) {
  if (top.contains("format") && !top["format"].is_number_unsigned())
    throw UsageError("its \"format\" is no whole number");
  if (top.contains("format") && top["format"] > results_format) throw UsageError("a newer kaktus wrote it");
}

// The reports go by the places of the parts.
void check_parts(const Results& results) {
  const std::size_t problems = results.grading ? results.grading->problems.size() : 0;
  const auto has_parts = [](const SubmissionResult& part) { return !part.parts.empty(); };
  for (const SubmissionResult& row : results.submissions) {
    if (row.parts.size() != problems || std::ranges::any_of(row.parts, has_parts))
      throw UsageError("the \"problems\" of " + row.name + " are not those of the assignment");
  }
}

Results parse_results(std::string_view text) {
  Results results;
  const Json top = parse_json(text, "submissions", [&](const Json& so_far, Json item) {
    check_format(so_far);
    JsonReader(Json{{"submissions", std::move(item)}})
        .always("submissions", results.submissions.emplace_back());
  });
  check_format(top);
  if (!top.contains("format") || !top.contains("submissions") || !top["submissions"].is_array())
    throw UsageError("it needs a \"format\" and a list of \"submissions\"");
  JsonReader(top).fill(results);
  check_parts(results);
  return results;
}

}  // namespace

std::string to_json(const Results& results) {
  std::string text = JsonWriter(Json{{"format", results_format}}).fill(results).dump(2);
  // Pages that are never written cost nothing, while a text that grows is for a moment held twice.
  std::size_t cases = 0;
  for (const SubmissionResult& row : results.submissions) {
    for (const SubmissionResult& part : parts_of(row)) cases += part.cases.size();
  }
  text.reserve(std::min<std::size_t>(cases * kib, max_results_bytes));
  text.replace(text.rfind('\n'), 2, ",\n  \"submissions\": [");
  for (const SubmissionResult& submission : results.submissions) {
    text += &submission == results.submissions.data() ? "\n    " : ",\n    ";
    text += replace_all(JsonWriter().fill(submission).dump(2), "\n", "\n    ");
  }
  text += "\n  ]\n}\n";
  return text;
}

Results read_results(const fs::path& file) {
  const std::string text = read_file(file, max_results_bytes);
  try {
    return parse_results(text);
  } catch (const UsageError& error) {
    throw UsageError(
        fmt::format("{} is not a results file that kaktus can read: {}", file.string(), error.what()));
  }
}

}  // namespace kaktus
