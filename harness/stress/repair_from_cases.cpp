#include <algorithm>

#include "harness/base/unicode.hpp"
#include "harness/judge/choice.hpp"
#include "harness/judge/local_file_trial.hpp"
#include "harness/stress/crash.hpp"
#include "harness/stress/repair.hpp"
#include "harness/stress/stored.hpp"

namespace kaktus {
namespace {

// The smallest of those that fail quickly.
std::optional<CaseData> plainest_failure(const CaseSet& set, const SubmissionResult& judged) {
  std::map<std::string, Verdict> failed;
  for (const CaseResult& run : judged.cases) {
    if (run.verdict != Verdict::accepted && run.verdict != Verdict::judge_error)
      failed[run.name] = run.verdict;
  }
  std::optional<CaseData> plainest;
  std::pair<bool, std::size_t> least;
  for (const Case& one : set.cases) {
    const auto found = failed.find(printable_line(one.name));
    if (found == failed.end()) continue;
    CaseData data = one.load();
    const std::pair rank(is_blow_up(found->second), data.input.size());
    if (plainest && least <= rank) continue;
    least = rank;
    plainest = std::move(data);
  }
  return plainest;
}

}  // namespace

RepairFindings repair_from_cases(const Problem& problem, Builder& builder, Solution solution,
                                 const CaseSet& set, const SubmissionResult& judged, std::size_t jobs,
                                 const RepairOptions& options) {
  const std::optional<CaseData> data = plainest_failure(set, judged);
  if (!data) return {};
  if (fs::is_directory(solution.path)) solution = with_program_chosen(problem, set, builder, solution, jobs);
  SubmissionResult unused;
  BuiltSolution built = build_solution(problem.rules, builder, solution, unused, Purpose::warm);
  const bool is_cold = !built.program;
  if (is_cold) built = build_solution(problem.rules, builder, solution, unused);
  if (!built.program) return {};
  Sandbox& sandbox = builder.host().sandbox;
  if (auto supplied =
          try_local_files(problem, sandbox, built, *data, std::nullopt, known_cases(problem, set.cases)))
    built.program = std::move(supplied->program);
  ColdRunner runner(sandbox, *built.program);
  Evaluation failure = evaluate(problem, runner, *data, built.limits);
  if (failure.passed()) return {.notes = {"no change was tried, since it passed that case on a second run"}};
  std::optional<CrashSite> crash;
  if (failure.verdict == Verdict::runtime_error) {
    crash = run_sanitized(problem, builder, built, data->input, false);
    if (!crash) crash = read_trace(failure.outcome.errors, built.sources, *built.program->language);
  }
  Words passed_over;
  return search_for_repair({.problem = problem,
                            .builder = builder,
                            .built = built,
                            .path = solution.path,
                            .counterexample = *data,
                            .failure = std::move(failure),
                            .stored = cases_to_run_first(problem, set.cases, Trust::all, passed_over),
                            .crash = std::move(crash),
                            .jobs = jobs,
                            .cold = is_cold,
                            .options = options});
}

}  // namespace kaktus
