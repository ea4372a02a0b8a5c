#include <atomic>
#include <limits>
#include <set>

#include <fmt/core.h>

#include "harness/base/interrupt.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/cli/progress.hpp"
#include "harness/cli/repairing.hpp"
#include "harness/cli/reporting.hpp"
#include "harness/cli/running.hpp"
#include "harness/judge/judge.hpp"
#include "harness/judge/scoring.hpp"
#include "harness/package/case_folder.hpp"
#include "harness/report/repair_report.hpp"
#include "harness/report/terminal.hpp"
#include "harness/results/json.hpp"
#include "harness/testset/verify.hpp"

namespace kaktus {
namespace {

CaseSet own_input(const Problem& problem, const std::string& file) {
  problem.require(problem.can_solve(), "reference solution");
  if (problem.package.load_cases && problem.checker.interactor && !problem.checker.programs.empty())
    throw UsageError(
        "--input: this package's checker needs an answer, which kaktus can make only for its own tests");
  try {
    CaseData data = problem.answered(problem.exact_form(read_input(file)));
    return {.cases = {{.name = file == "-" ? "input" : fs::path(file).stem(),
                       .is_sample = true,
                       .load = [data] { return data; }}},
            .has_only_samples = true};
  } catch (const InvalidInput& error) {
    throw UsageError(fmt::format("{} is not a valid input: {}", file, error.what()));
  }
}

CaseSet chosen_cases(const Problem& problem, const Call& call) {
  const Arguments& arguments = call.arguments;
  arguments.forbid_together("input", {"cases", "case"});
  if (const auto file = arguments.text("input")) return own_input(problem, *file);
  CaseSet set = call.cases(problem);
  if (arguments.has("gradescope")) require_marks(set);
  if (set.made_for.empty()) tidy_inputs(problem, set, jobs_of(arguments));
  select_cases(set, arguments.texts("case"));
  return set;
}

// One folder for each solution under --keep, also when their files have one name.
std::vector<fs::path> keep_folders(const fs::path& root, const std::vector<Solution>& solutions) {
  make_output_folder(root);
  std::vector<fs::path> folders;
  std::set<std::string> taken;
  for (const Solution& solution : solutions) {
    const std::string base = own_name_of(solution.path);
    std::string name = base;
    const auto is_free = [&] {
      return !is_same_file(root / name, solution.path) && taken.insert(name).second;
    };
    for (int copy = 2; !is_free(); ++copy) name = fmt::format("{}-{}", base, copy);
    folders.push_back(root / name);
  }
  return folders;
}

void keep_output(const fs::path& folder, const Case& tried, const Outcome& outcome) {
  write_file(folder / (tried.name + ".out"), outcome.output);
  const fs::path errors = folder / (tried.name + ".err");
  if (outcome.errors.empty()) {
    fs::remove(errors);
  } else {
    write_file(errors, outcome.errors);
  }
}

std::vector<SubmissionResult> judge_with_progress(const Arguments& arguments, const Problem& problem,
                                                  const CaseSet& set, Builder& builder,
                                                  const std::vector<Solution>& solutions) {
  const auto keep = arguments.text("keep");
  const std::vector<fs::path> kept = keep ? keep_folders(*keep, solutions) : std::vector<fs::path>();
  Progress progress("building " + solutions.front().path.string());
  std::atomic<std::size_t> done = 0;
  const auto on_case = [&](std::size_t solution, const Case& tried, const Outcome& outcome) {
    if (keep) keep_output(kept[solution], tried, outcome);
    progress.update([&, number = ++done] {
      return fmt::format("{} of {} runs: {}", number, solutions.size() * set.cases.size(),
                         solutions[solution].path.string());
    });
  };
  return judge(problem, set, builder, solutions,
               {.jobs = jobs_of(arguments),
                .fail_fast = arguments.has("fail-fast"),
                .whole_difference = arguments.has("diff"),
                .on_case = on_case});
}

TerminalOptions terminal_options(const Arguments& arguments) {
  const auto repeat_command = [&](std::size_t index, const CaseResult& failed) -> std::string {
    if (arguments.has("input") || arguments.has("diff")) return "";
    const Words& operands = arguments.operands();
    return printable_line(fmt::format("kaktus judge {} {}{}{} --case {} --diff",
                                      shell_quoted(operands.front()), shell_quoted(operands[index + 1]),
                                      arguments.repeated({"cases"}), repeated_running_options(arguments),
                                      shell_quoted(failed.name)));
  };
  return {Style::for_descriptor(STDOUT_FILENO), arguments.has("diff"), repeat_command};
}

// Returns the notes that it added to each submission. After Ctrl-C the later solutions go without.
std::vector<Words> explain_failures(const Arguments& arguments, const Problem& problem, const CaseSet& set,
                                    Builder& builder, const std::vector<Solution>& solutions,
                                    Results& results) {
  const Duration time = repair_time_of(arguments);
  std::vector<Words> notes(solutions.size());
  try {
    for (std::size_t index = 0; index < solutions.size() && time > Duration(); ++index) {
      SubmissionResult& result = results.submissions[index];
      if (result.verdict == Verdict::accepted || result.verdict == Verdict::judge_error) continue;
      Progress progress(repair_status(0, time));
      const auto on_progress = [&](std::size_t tried) {
        progress.update([&] { return repair_status(tried, time); });
      };
      const RepairFindings found = repair_from_cases(problem, builder, solutions[index], set, result,
                                                     jobs_of(arguments), {time, on_progress});
      add_repair(found, result);
      // The change may hold a secret case's answer.
      if (!may_print_secrets(arguments)) keep_only_lines(result.repair, result.suspect_lines);
      notes[index] = found.notes;
      throw_if_interrupted();
    }
  } catch (const Interrupted&) {
    forget_interrupt();
  }
  return notes;
}

// `notes` are those that the report above it lacks.
std::string explanations(const Results& results, const std::vector<Words>& notes) {
  const Style style = Style::for_descriptor(STDOUT_FILENO);
  std::string text;
  for (std::size_t index = 0; index < results.submissions.size(); ++index) {
    const SubmissionResult& submission = results.submissions[index];
    const std::string lines = indented(repair_lines(submission, style), "  ") +
                              note_lines({.notes = index < notes.size() ? notes[index] : Words()});
    if (!lines.empty())
      text += "\n" + (results.submissions.size() > 1 ? style.bold(submission.name) + "\n" : "") + lines;
  }
  return text;
}

Exit run_judge(const Call& call) {
  const Arguments& arguments = call.arguments;
  const Problem problem = call.timed_problem();
  const std::vector<Solution> solutions =
      solutions_at({arguments.operands().begin() + 1, arguments.operands().end()}, call);
  const CaseSet set = chosen_cases(problem, call);
  const std::string cases_hash = hash_of(set, jobs_of(arguments));
  check_report_options(call);
  const bool explains = arguments.has("explain");
  if (explains && problem.checker.interactor)
    throw UsageError("--explain does not support interactive problems");
  if (!explains && arguments.has("repair-time")) throw UsageError("--repair-time needs --explain");
  if (explains) repair_time_of(arguments);

  Running running(call, problem, solutions, {set.folder});
  Results results = running.blank_results(problem);
  results.cases_sha256 = cases_hash;
  results.submissions = judge_with_progress(arguments, problem, set, running.builder, solutions);
  apply_reveal(arguments, results);
  const bool is_early = explains && can_report_early(arguments);
  if (is_early) print(terminal_report(results, terminal_options(arguments)));
  const std::vector<Words> notes =
      explains ? explain_failures(arguments, problem, set, running.builder, solutions, results)
               : std::vector<Words>();
  write_reports(arguments, results, [&](const Results& shown) {
    return is_early ? explanations(shown, notes)
                    : terminal_report(shown, terminal_options(arguments)) + explanations(shown, {});
  });
  return exit_for(results);
}

}  // namespace

Subcommand judge_command() {
  return {.name = "judge",
          .operands = "PROBLEM SOLUTION...",
          .min_operands = 2,
          .max_operands = std::numeric_limits<std::size_t>::max(),
          .summary = "Run solutions on a problem's cases, and show where they fail",
          .example = "kaktus judge flood mine.cpp",
          .options = with_running_options(with_report_options({
              {"cases", "DIR", "use the cases under DIR in place of the problem's"},
              {"case", "GLOB", "run only the cases that match, such as 'sample/*'; may be repeated",
               Option::Takes::repeats},
              {"input", "FILE", "run one input of your own (- for standard input); the reference answers it"},
              file_option(),
              {"fail-fast", "", "stop each solution at its first failing case"},
              {"diff", "", "show every differing line of every failing case"},
              {"explain", "", "look for a small change with which a failing solution passes these cases"},
              repair_time_option(),
              {"keep", "DIR", "save what the solutions print, as DIR/SOLUTION/CASE.out and .err"},
              reference_option(),
              validator_option(),
          })),
          .run = run_judge};
}

}  // namespace kaktus
