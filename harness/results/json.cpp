#include "harness/results/json.hpp"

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
  fields.if_any("group", value.group);
  fields.if_any("sample", value.sample);
  fields.if_any("message", value.message);
  fields.if_any("input", value.input);
  fields.if_any("stderr", value.errors);
  fields.if_any("differing_lines", value.differing_lines);
  fields.if_any("differences", value.differences);
}

template <typename Fields>
void list_fields(Fields& fields, GroupResult& value) {
  fields.always("name", value.name);
  fields.always("score", value.score);
  fields.always("max_score", value.max_score);
  fields.always("passed", value.passed);
  fields.always("cases", value.cases);
}

template <typename Fields>
void list_fields(Fields& fields, StressSummary& value) {
  fields.always("seed", value.seed);
  fields.always("cases_run", value.cases_run);
  fields.always("seconds", value.seconds);
  fields.always("warm", value.warm);
  fields.if_any("interrupted", value.interrupted);
  fields.always("families", value.families);
  fields.always("distinct_answers", value.distinct_answers);
  fields.always("shrink_runs", value.shrink_runs);
}

template <typename Fields>
void list_fields(Fields& fields, CrashSite& value) {
  fields.always("file", value.file);
  fields.always("line", value.line);
  fields.always("code", value.code);
  fields.always("what", value.what);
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
  fields.if_any("crash", value.crash);
  fields.if_any("message", value.message);
  fields.if_any("stderr", value.errors);
  fields.if_any("differing_lines", value.differing_lines);
  fields.if_any("differences", value.differences);
}

template <typename Fields>
void list_fields(Fields& fields, SubmissionResult& value) {
  fields.always("name", value.name);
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
}

template <typename Fields>
void list_fields(Fields& fields, Results& value) {
  fields.always("kaktus_version", value.kaktus_version);
  fields.always("problem", value.problem);
  fields.always("sandbox", value.sandbox);
  fields.always("strict", value.strict);
  fields.if_any("cases_sha256", value.cases_sha256);
  fields.always("submissions", value.submissions);
}

std::string to_json(const Results& results) {
  return JsonWriter(Json{{"format", results_format}}).fill(results).dump(2) + "\n";
}

}  // namespace kaktus
