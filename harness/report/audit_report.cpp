#include "harness/report/audit_report.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/units.hpp"
#include "harness/report/holes_report.hpp"

namespace kaktus {
namespace {

using Names = std::vector<std::string>;

constexpr std::size_t named_cases = 2;
constexpr std::size_t listed_bad_files = 50;

std::string some_of(const Names& cases) {
  Names shown(cases.begin(), cases.begin() + static_cast<long>(std::min(cases.size(), named_cases)));
  if (cases.size() > named_cases) shown.push_back(fmt::format("{} more", cases.size() - named_cases));
  return join(shown, ", ");
}

std::string answer_lines(const Audit& audit) {
  const AnswerSpread& answers = audit.answers;
  if (answers.distinct == 0) return "";
  std::string text = fmt::format("Answers\n  {} different; the commonest is \"{}\", in {} of {} cases\n",
                                 answers.distinct, answers.commonest, answers.commonest_cases, audit.cases);
  if (const auto& at = answers.quartiles; !at.empty()) {
    text += fmt::format("  numbers run from {} to {}, with quartiles {}, {} and {}\n", at[0], at[4], at[1],
                        at[2], at[3]);
  }
  return text + fmt::format("  the best constant answer, \"{}\", scores {}/{}\n", answers.best_constant,
                            points(answers.best_constant_score), points(audit.max_score));
}

std::string fault_lines(const Audit& audit, const Style& style) {
  if (audit.faults.empty()) return "";
  std::vector<Names> rows{{style.dim("fault"), style.dim("score"), style.dim("caught by")}};
  for (const FaultAudit& fault : audit.faults) {
    const bool partly = fault.surviving_variants < fault.variants;
    const std::string survival =
        partly ? fmt::format("SURVIVES in {} of {} variants", fault.surviving_variants, fault.variants)
               : "SURVIVES";
    rows.push_back({fault.name + (fault.only_slow ? " (only slow)" : ""), points(fault.score),
                    fault.surviving_variants > 0 ? style.bad(survival) : some_of(fault.caught_by)});
  }
  const auto caught = std::ranges::count(audit.faults, 0U, &FaultAudit::surviving_variants);
  return fmt::format("Known faults: {} of {} caught\n{}", caught, audit.faults.size(), table(rows, "  "));
}

std::string remark_on(const ExampleAudit& example, const Style& style) {
  if (example.verdict == Verdict::compile_error && !example.is_misjudged())
    return "does not build, as promised";
  if (example.verdict == Verdict::judge_error || example.verdict == Verdict::compile_error) {
    return style.bad(example.message.substr(0, example.message.find('\n')));
  }
  if (example.survives()) return style.bad("SURVIVES");
  if (!example.broken_promise.empty()) return style.bad("BREAKS ITS PROMISE: " + example.broken_promise);
  if (example.is_misjudged()) return style.bad("FAILS " + some_of(example.caught_by));
  if (!example.caught_by.empty()) {
    return some_of(example.caught_by) +
           (example.cases_not_run > 0 ? "; " + counted(example.cases_not_run, "case") + " not run" : "") +
           (example.promised.value_or(example.verdict) == example.verdict ? ""
                                                                          : " (promised another verdict)");
  }
  if (!example.promised) return "left to stress";
  return fmt::format("{} of {} ({:.0f}%), {} of {} ({}%)", format_milliseconds(example.cpu_ms),
                     format_milliseconds(example.limits->time_ms),
                     100 * example.cpu_ms / example.limits->time_ms, format_size(example.memory_kib * kib),
                     format_size(example.limits->memory_kib * kib),
                     100 * example.memory_kib / example.limits->memory_kib);
}

std::string time_limit_lines(const Audit& audit, const Style& style) {
  if (!audit.slowest_accepted) return "";
  const auto timed = [](const TimedExample& one) {
    return fmt::format("{} needs {}{}", one.name, one.was_stopped ? "over " : "",
                       format_milliseconds(one.cpu_ms));
  };
  const std::string now = format_milliseconds(audit.time_limit_ms);
  return fmt::format(
      "  {}\n  On this machine, the slowest accepted solution {}{}.\n",
      audit.suggested_time_limit_ms
          ? fmt::format("Suggested time limit: {}. It is {} now.",
                        format_milliseconds(*audit.suggested_time_limit_ms), now)
          : style.bad("No time limit parts the accepted and the too-slow solutions safely.") +
                " Raise the bounds, or add harder cases.",
      timed(*audit.slowest_accepted),
      audit.fastest_too_slow ? ", and the fastest too-slow one " + timed(*audit.fastest_too_slow) : "");
}

std::string example_lines(const Audit& audit, const Style& style) {
  if (audit.examples.empty()) return "";
  std::vector<Names> rows{
      {style.dim("solution"), "", style.dim("score"), style.dim("caught by, or share of the limits")}};
  for (const ExampleAudit& example : audit.examples) {
    rows.push_back({example.name, style.verdict(example.verdict), example.score ? points(*example.score) : "",
                    remark_on(example, style)});
  }
  return "Example solutions\n" + table(rows, "  ") + time_limit_lines(audit, style);
}

std::string file_lines(const std::string& heading, const std::vector<BadFile>& files) {
  std::vector<Names> rows;
  for (const BadFile& file : files) {
    if (rows.size() < listed_bad_files) rows.push_back({file.name, file.problem});
  }
  return rows.empty() ? "" : fmt::format("{}: {}\n{}", heading, files.size(), table(rows, "  "));
}

std::string conclusion(const Audit& audit, const Style& style) {
  Names survivors;
  Names hanging;
  for (const FaultAudit& fault : audit.faults) {
    if (fault.surviving_variants > 0) survivors.push_back(fault.name);
    if (fault.caught_by.size() == 1) hanging.push_back(fault.name);
  }
  for (const ExampleAudit& example : audit.examples) {
    if (example.survives()) survivors.push_back(example.name);
    if (example.caught_by.size() == 1 && example.cases_not_run == 0 && !example.is_misjudged())
      hanging.push_back(example.name);
  }
  std::string text = hanging.empty() ? "" : "Caught by a single case: " + join(hanging, ", ") + "\n";
  if (!survivors.empty()) text += style.bad("Survivors") + ": " + join(survivors, ", ") + "\n";
  if (!audit.holes.empty())
    text += style.bad(counted(audit.holes.size(), "proven hole")) +
            ". To close holes, run `kaktus gen` with `--strengthen 1m`.\n";
  if (std::ranges::count(audit.examples, Verdict::judge_error, &ExampleAudit::verdict) > 0) {
    return text + style.bad("The audit is incomplete: some solutions could not be run.") + "\n";
  }
  if (!is_clean(audit)) return text + style.bad("The set needs work.") + "\n";
  const bool had_faults = !audit.faults.empty() || !audit.examples.empty() || !audit.mutants.empty();
  return text +
         style.good(had_faults ? "The set catches everything that is known."
                               : "The files are sound; there was no fault to try.") +
         "\n";
}

}  // namespace

std::string audit_report(const Audit& audit, const Style& style) {
  Names blocks{fmt::format("{}: {}, {}{}\n", style.bold(audit.problem), counted(audit.cases, "case"),
                           format_size(audit.bytes), audit.folder.empty() ? "" : ", in " + audit.folder),
               answer_lines(audit),
               fault_lines(audit, style),
               example_lines(audit, style),
               mutant_lines(audit, style),
               reach_lines(audit),
               audit.program_tests > 0
                   ? "Tests of the validator and the checker: " + std::to_string(audit.program_tests) + "\n"
                   : "",
               file_lines("Not run", audit.not_run),
               file_lines("Bad files", audit.bad_files),
               conclusion(audit, style)};
  std::erase(blocks, "");
  return join(blocks, "\n");
}

}  // namespace kaktus
