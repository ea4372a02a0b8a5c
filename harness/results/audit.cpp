#include "harness/results/audit.hpp"

#include <algorithm>

#include "harness/results/json_writer.hpp"

namespace kaktus {

template <typename Fields>
void list_fields(Fields& fields, BadFile& value) {
  fields.always("name", value.name);
  fields.always("problem", value.problem);
}

template <typename Fields>
void list_fields(Fields& fields, FaultAudit& value) {
  fields.always("name", value.name);
  fields.always("variants", value.variants);
  fields.always("surviving_variants", value.surviving_variants);
  fields.always("caught_by", value.caught_by);
  fields.always("score", value.score);
  fields.always("only_slow", value.only_slow);
}

template <typename Fields>
void list_fields(Fields& fields, ExampleAudit& value) {
  fields.always("name", value.name);
  fields.always("promised", value.promised);
  fields.always("verdict", value.verdict);
  fields.always("score", value.score);
  fields.always("caught_by", value.caught_by);
  fields.if_any("cases_not_run", value.cases_not_run);
  fields.if_any("message", value.message);
  fields.if_any("broken_promise", value.broken_promise);
  fields.always("cpu_ms", value.cpu_ms);
  fields.always("memory_kib", value.memory_kib);
  fields.if_any("limits", value.limits);
}

template <typename Fields>
void list_fields(Fields& fields, AnswerSpread& value) {
  fields.always("distinct", value.distinct);
  fields.always("commonest", value.commonest);
  fields.always("commonest_cases", value.commonest_cases);
  fields.always("quartiles", value.quartiles);
  fields.always("best_constant", value.best_constant);
  fields.always("best_constant_score", value.best_constant_score);
}

template <typename Fields>
void list_fields(Fields& fields, TimedExample& value) {
  fields.always("name", value.name);
  fields.always("cpu_ms", value.cpu_ms);
  fields.if_any("was_stopped", value.was_stopped);
}

template <typename Fields>
void list_fields(Fields& fields, Hole& value) {
  fields.always("solution", value.solution);
  fields.if_any("file", value.file);
  fields.if_any("line", value.line);
  fields.if_any("patch", value.patch);
  fields.always("verdict", value.verdict);
  fields.always("input", value.input);
  fields.always("expected", value.expected);
  fields.always("actual", value.actual);
}

template <typename Fields>
void list_fields(Fields& fields, MutantCounts& value) {
  fields.always("solution", value.solution);
  fields.always("made", value.made);
  fields.always("tried", value.tried);
  fields.always("killed", value.killed);
  fields.always("undefeated", value.undefeated);
  fields.always("defeated", value.defeated);
}

template <typename Fields>
void list_fields(Fields& fields, Audit& value) {
  fields.always("problem", value.problem);
  fields.always("folder", value.folder);
  fields.always("cases", value.cases);
  fields.always("bytes", value.bytes);
  fields.always("max_score", value.max_score);
  fields.always("bad_files", value.bad_files);
  fields.always("answers", value.answers);
  fields.always("faults", value.faults);
  fields.always("examples", value.examples);
  fields.if_any("not_run", value.not_run);
  fields.always("time_limit_ms", value.time_limit_ms);
  fields.always("suggested_time_limit_ms", value.suggested_time_limit_ms);
  fields.if_any("slowest_accepted", value.slowest_accepted);
  fields.if_any("fastest_too_slow", value.fastest_too_slow);
  fields.if_any("no_safe_time_limit", value.no_safe_time_limit);
  fields.if_any("program_tests", value.program_tests);
  fields.always("mutants", value.mutants);
  fields.always("holes", value.holes);
  fields.always("untouched_bounds", value.untouched_bounds);
  fields.always("unrun_lines", value.unrun_lines);
}

bool is_clean(const Audit& audit) {
  return audit.bad_files.empty() && audit.holes.empty() &&
         std::ranges::none_of(audit.faults,
                              [](const FaultAudit& fault) { return fault.surviving_variants > 0; }) &&
         std::ranges::none_of(audit.examples, [](const ExampleAudit& example) {
           return example.survives() || example.is_misjudged();
         });
}

std::string to_json(const Audit& audit) {
  return JsonWriter(Json{{"format", 1}}).fill(audit).dump(2) + "\n";
}

}  // namespace kaktus
