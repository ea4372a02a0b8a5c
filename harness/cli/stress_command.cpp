#include <random>

#include <fmt/core.h>

#include "harness/base/hash.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/cli/guessing.hpp"
#include "harness/cli/progress.hpp"
#include "harness/cli/repairing.hpp"
#include "harness/cli/reporting.hpp"
#include "harness/cli/running.hpp"
#include "harness/report/stress_report.hpp"
#include "harness/results/json.hpp"
#include "harness/stress/stress.hpp"

namespace kaktus {
namespace {

SearchOptions search_options(const Problem& problem, const Arguments& arguments) {
  SearchOptions options{.seed = seed_of(arguments).value_or(std::random_device()() % 1'000'000),
                        .count = arguments.parse("count", parse_integer, 1U, 1'000'000'000'000U),
                        .time = arguments.parse("time", parse_duration),
                        .families = families_of(problem, arguments),
                        .jobs = jobs_of(arguments)};
  // A count alone has no clock, so that it repeats exactly.
  if (!options.count && !options.time) options.time = default_search_time;
  return options;
}

// A folder without a problem file is just where the user keeps things.
Trust trust_in_stored(const Problem& problem, const Arguments& arguments) {
  if (!problem.can_solve()) return Trust::all;
  if (problem.files.folder.empty() && !problem.package.load_cases) return Trust::if_answered;
  return arguments.has("validator") ? Trust::if_valid : Trust::all;
}

// Named by its content, so that it never replaces another.
fs::path save(const fs::path& folder, const CaseData& data, bool is_a_guess) {
  const std::string name =
      std::string(is_a_guess ? mark_of_a_guess : "counterexample-") + sha256(data.input).substr(0, 8);
  if (data.has_answer) write_file_atomically(folder / (name + ".ans"), data.answer);
  write_file_atomically(folder / (name + ".in"), data.input);
  return folder / (name + ".in");
}

std::string save_patch(const fs::path& folder, const std::string& patch) {
  if (patch.empty()) return "  the change is not saved, since `patch` cannot read a file in UTF-16\n";
  write_file_atomically(folder / "repair.patch", patch);
  return "  the change is saved as " + printable_line((folder / "repair.patch").native()) + "\n";
}

std::string repeat_command(const Arguments& arguments, const SubmissionResult& result) {
  if (!result.stress) return "";
  return printable_line(
      fmt::format("kaktus stress {} {} --seed {} --count {}{}{}", shell_quoted(arguments.operands()[0]),
                  shell_quoted(arguments.operands()[1]), result.stress->seed,
                  std::max<std::size_t>(result.stress->cases_run, 1), arguments.repeated({"family", "cold"}),
                  repeated_running_options(arguments)));
}

// `on_counterexample` may print, so the progress line makes way for it.
Stressed stress_with_progress(const Problem& problem, Builder& builder, const Solution& solution,
                              StressOptions options,
                              const std::function<void(const SubmissionResult&)>& on_counterexample) {
  std::optional<Progress> progress(std::in_place, "building " + solution.path.string());
  options.search.on_progress = [&](std::size_t cases_run) {
    progress->update([&] {
      return fmt::format("tried {} from seed {}", counted(cases_run, "input"), options.search.seed);
    });
  };
  options.on_shrinking = [&](std::size_t bytes) {
    progress->update(
        [&] { return "shrinking a failure of " + counted(bytes, "byte") + "; Ctrl-C shows it now"; });
  };
  options.before_repair = [&](const SubmissionResult& so_far) {
    progress.reset();
    on_counterexample(so_far);
    progress.emplace(repair_status(0, options.repair.time));
  };
  options.repair.on_progress = [&](std::size_t tried) {
    progress->update([&] { return repair_status(tried, options.repair.time); });
  };
  return stress(problem, builder, solution, options);
}

Exit run_stress(const Call& call) {
  const Arguments& arguments = call.arguments;
  Problem problem = call.timed_problem();
  if (problem.checker.interactor)
    throw UsageError("stress does not support interactive problems; `kaktus gen` and `kaktus judge` do");
  const std::vector<Solution> solutions = solutions_at({arguments.operands()[1]}, call);
  const std::vector<Case> stored = stored_cases(problem);
  const std::optional<std::string> out = arguments.text("out");
  const Duration repair_time = repair_time_of(arguments);
  if (out) make_output_folder(*out);
  check_report_options(call);

  Running running(call, problem, solutions, {out.value_or("")});
  if (problem.parts.families.empty()) guess_for_search(problem, stored, arguments);
  if (problem.can_solve()) problem.require_generator();
  const StressOptions options{.search = search_options(problem, arguments),
                              .cold = arguments.has("cold"),
                              .stored = stored,
                              .trust = trust_in_stored(problem, arguments),
                              .repair = {repair_time}};
  const Style style = Style::for_descriptor(STDOUT_FILENO);
  std::string printed;
  const Stressed stressed = stress_with_progress(problem, running.builder, solutions.front(), options,
                                                 [&](const SubmissionResult& so_far) {
                                                   if (can_report_early(arguments))
                                                     print(printed = stress_report_start(so_far, style));
                                                 });
  Results results = running.blank_results(problem);
  results.submissions = {stressed.result};
  std::string report = stress_report(stressed.result, repeat_command(arguments, stressed.result), style);
  if (report.starts_with(printed)) report.erase(0, printed.size());
  if (out && stressed.counterexample)
    report += "  saved as " +
              printable_line(
                  save(*out, *stressed.counterexample, stressed.result.counterexample->guessed).native()) +
              "\n";
  if (out && stressed.result.repair) report += save_patch(*out, stressed.patch);
  write_reports(arguments, results, [&](const Results& /*shown*/) { return report; });
  return exit_for(results);
}

}  // namespace

Subcommand stress_command() {
  return {.name = "stress",
          .operands = "PROBLEM SOLUTION",
          .min_operands = 2,
          .max_operands = 2,
          .summary = "Search for an input that a solution gets wrong, shrink it and explain it",
          .example = "kaktus stress samples/ mine.cpp --reference accepted.py",
          .options = with_running_options({
              {"seed", "N", "repeat an earlier search (default: a new seed)"},
              {"count", "N", "stop after N inputs"},
              {"time", "TIME", "stop searching after this long (default without --count: 10s)"},
              {"family", "NAME", "draw only from this family; may be repeated", Option::Takes::repeats},
              {"out", "DIR",
               "save the counterexample as a case, for `kaktus judge --cases DIR`, and the change as "
               "repair.patch"},
              repair_time_option(),
              {"cold", "", "start a new process for every input"},
              file_option(),
              generator_option(),
              reference_option(),
              validator_option(),
              json_option(),
          }),
          .run = run_stress};
}

}  // namespace kaktus
