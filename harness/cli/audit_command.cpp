#include <algorithm>

#include <fmt/core.h>

#include "harness/base/unicode.hpp"
#include "harness/cli/progress.hpp"
#include "harness/cli/reporting.hpp"
#include "harness/cli/running.hpp"
#include "harness/report/audit_report.hpp"
#include "harness/testset/auditor.hpp"
#include "harness/testset/holes.hpp"

namespace kaktus {
namespace {

void add_examples(const Call& call, const Problem& problem, const CaseSet& set, Audit& audit) {
  std::vector<Example> examples = examples_of(problem);
  std::erase_if(examples, [&](const Example& example) {
    if (!example.why_skipped.empty())
      audit.not_run.push_back({printable_line(example.name), example.why_skipped});
    return !example.why_skipped.empty();
  });
  if (examples.empty() || set.cases.empty()) return;
  Running running(call, problem, {}, {set.folder});
  Progress progress("judging the example solutions");
  const auto on_case = [&](std::size_t index, const Case& /*tried*/, const Outcome& /*outcome*/) {
    progress.update([&] {
      return fmt::format("example {} of {}: {}", index + 1, examples.size(), examples[index].name);
    });
  };
  audit_examples(problem, set, examples, running.builder,
                 {.jobs = jobs_of(call.arguments), .on_case = on_case}, audit);
}

void add_holes(const Call& call, const Problem& problem, const CaseSet& set, Duration time, Audit& audit) {
  Running running(call, problem, {}, {set.folder});
  Progress progress("looking for holes");
  const auto on_progress = [&](const std::string& status) { progress.update([&] { return status; }); };
  find_holes(problem, set, running.builder, {time, jobs_of(call.arguments), on_progress}, audit);
}

Exit run_audit(const Call& call) {
  const Arguments& arguments = call.arguments;
  const Problem problem = arguments.has("no-examples") ? call.problem() : call.timed_problem();
  CaseSet set = call.cases(problem);
  check_report_options(call);
  const Duration mutant_time = arguments.parse("mutant-time", time_or_none).value_or(default_mutant_time);
  Audit audit = audit_cases(problem, set, jobs_of(arguments));
  if (!arguments.has("no-examples")) add_examples(call, problem, set, audit);
  if (!arguments.has("no-examples") && mutant_time > Duration() && problem.can_solve())
    add_holes(call, problem, set, mutant_time, audit);

  if (!write_report(arguments, "json", [&] { return to_json(audit); }))
    print(audit_report(audit, Style::for_descriptor(STDOUT_FILENO)));
  if (std::ranges::count(audit.examples, Verdict::judge_error, &ExampleAudit::verdict) > 0)
    return Exit::our_failure;
  return is_clean(audit) ? Exit::success : Exit::found_fault;
}

}  // namespace

Subcommand audit_command() {
  return {.name = "audit",
          .operands = "PROBLEM",
          .min_operands = 1,
          .max_operands = 1,
          .summary = "Tell which mistakes a set of cases catches, and find its holes",
          .example = "kaktus audit flood --cases private",
          .options = with_running_options(
              {{"cases", "DIR", "audit the cases under DIR in place of the problem's"},
               {"no-examples", "", "try only the known faults, which needs no toolchain and little time"},
               {"mutant-time", "TIME",
                "about how long to try mutants of the right solutions; 0 for not at all (default: 30s)"},
               json_option(),
               reference_option(),
               validator_option()}),
          .run = run_audit};
}

}  // namespace kaktus
