#include "harness/stress/findings_text.hpp"

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"

namespace kaktus {
namespace {

constexpr std::size_t max_shown_output_bytes = 16 * kib;
constexpr std::size_t max_alike_causes = 3;

}  // namespace

Counterexample counterexample_of(const Problem& problem, const Findings& findings) {
  const Finding& finding = *findings.finding;
  const std::string& output = finding.evaluation.outcome.output;
  CaseResult described = describe(problem, finding.data, finding.evaluation, false);
  Counterexample counterexample{
      .verdict = described.verdict,
      .input = printable(finding.data.input),
      .expected = with_blanks_shown(printable(finding.data.answer)),
      .actual = with_blanks_shown(printable(output.substr(0, max_shown_output_bytes))) +
                (output.size() > max_shown_output_bytes ? "…" : ""),
      .picture = problem.parts.draw && (finding.number > 0 || problem.is_valid(finding.data.input))
                     ? problem.parts.draw(finding.data.input)
                     : "",
      .family = finding.family,
      .found_bytes = problem.parts.shrinker ? findings.found_bytes : 0,
      .varies = findings.varies,
      .slowness = findings.slowness,
      .message = finding.confirmed ? std::move(described.message) : "had not finished when it was stopped",
      .errors = std::move(described.errors),
      .differing_lines = described.differing_lines,
      .differences = std::move(described.differences)};
  if (findings.causes.size() == 1) {
    counterexample.likely_cause = findings.causes.front()->name;
    counterexample.lesson = findings.causes.front()->lesson;
  }
  return counterexample;
}

Words notes_on_search(const Problem& problem, const Search& search, bool found_nothing) {
  Words notes;
  if (found_nothing && problem.parts.families.empty())
    notes.emplace_back(
        "the problem has no generator, so only its stored cases ran; name one with --generator");
  if (found_nothing && search.cases_doubted() > 0) {
    notes.push_back(counted(search.cases_doubted(), "input") +
                    " did not count, since the reference failed or gave an answer unlike the samples'");
  }
  if (found_nothing && !search.slow_guess().empty()) {
    notes.push_back(
        "it was slow on \"" + printable_line(search.slow_guess(), 200) +
        "\". That did not count, since it goes beyond the samples; if the statement's bounds allow "
        "it, look for an endless loop or a slow algorithm");
  }
  if (found_nothing && search.inputs().is_exhausted())
    notes.emplace_back("the search ended early, since the guess allows hardly any other input");
  if (search.has_left_out_large_inputs()) {
    notes.push_back(
        "the reference passed its limits on a large input, so only small ones were tried; --family " +
        problem.small_families().front()->name + " saves that wait");
  }
  if (const std::size_t distinct = search.inputs().distinct_inputs_of_programs();
      distinct > 0 && distinct < 20 && search.cases_run() > 20 * distinct) {
    notes.push_back("the generator made only " + counted(distinct, "different input") +
                    "; check that it uses the seed that it gets as its argument");
  }
  if (const Words left = search.inputs().families_not_drawn(); found_nothing && !left.empty())
    notes.push_back("the search ended before these families had a turn: " + join(left, ", "));
  return notes;
}

bool has_possible_causes(const Findings& findings) {
  return !findings.causes.empty() && findings.causes.size() <= max_alike_causes;
}

Words notes_on_findings(const Problem& problem, const Findings& findings) {
  Words notes;
  const Finding& finding = findings.finding.value();
  if (!finding.stored_name.empty() && finding.stored_name != "sample")
    notes.push_back("it fails the stored case " + printable_line(finding.stored_name));
  if (!problem.parts.shrinker && !is_among(finding.family, "sample stored")) {
    notes.push_back(
        fmt::format("this is the smallest failure that the generator made, from seed {}; with --validator "
                    "PROGRAM, kaktus can shrink it and keep it legal",
                    seed_for_program(finding.seed)));
  }
  if (!findings.lax_validator.empty())
    notes.push_back(
        "the reference fails on \"" + findings.lax_validator +
        "\", which the validator accepts; one of them is at fault, so check that this input is legal");
  if (!finding.confirmed)
    notes.emplace_back("interrupted before a run under the full limits confirmed this failure");
  if (findings.varies) {
    notes.emplace_back(
        "its output varies from run to run on one input; look for an uninitialised variable, an index out "
        "of range, randomness, the clock or threads");
  }
  if (findings.shrinking_ran_out)
    notes.emplace_back("the budget for shrinking ran out, so a smaller input may fail too");
  if (findings.explaining_ran_out)
    notes.emplace_back("the time for explaining ran out, so no known mistake is named");
  if (findings.causes.size() == 1 || !has_possible_causes(findings)) return notes;
  for (const KnownFault* fault : findings.causes)
    notes.push_back(fmt::format("one of {} possible causes: {}", findings.causes.size(), fault->lesson));
  return notes;
}

}  // namespace kaktus
