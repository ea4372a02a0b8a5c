#include "harness/testset/time_limit.hpp"

#include <algorithm>
#include <cmath>

namespace kaktus {
namespace {

// Room for a slower machine or a slower honest solution, and for a quicker machine.
constexpr double ample_margin = 3;
constexpr double least_margin = 2;
constexpr double margin_of_too_slow = 1.5;
constexpr double round_step_ms = 500;
constexpr double fine_step_ms = 100;

double most_cpu_ms(const SubmissionResult& result) {
  double most = 0;
  for (const CaseResult& run : result.cases) most = std::max(most, run.cpu_ms);
  return most;
}

// The problem's limit at which this solution, with its language's allowance, gets so much time.
double limit_that_gives(const Problem& problem, const SubmissionResult& result, double ms) {
  const auto found = problem.rules.allowances.find(result.language.value_or(""));
  const Allowance more = found == problem.rules.allowances.end() ? Allowance() : found->second;
  return (ms - milliseconds(more.extra_time)) / more.time_factor;
}

double rounded_up(double ms, double step) {
  return std::max(1.0, std::ceil(ms / step)) * step;
}

// A run that was stopped tells only that the solution needs more than it got.
SubmissionResult with_more_time(Problem problem, const CaseSet& set, Builder& builder, const Example& example,
                                const SubmissionResult& result, double limit_ms, std::size_t jobs) {
  if (result.verdict != Verdict::time_limit || milliseconds(problem.rules.limits.time) >= limit_ms)
    return result;
  problem.rules.limits.time = std::chrono::milliseconds(std::lround(limit_ms));
  CaseSet hardest{.opening = set.opening.empty() ? set.cases : set.opening};
  for (const CaseResult& run : result.cases) {
    const auto one = std::ranges::find(set.cases, run.name, &Case::name);
    if (run.verdict == Verdict::time_limit && one != set.cases.end())
      hardest.cases.push_back({.name = one->name, .load = one->load});
  }
  return hardest.cases.empty()
             ? result
             : judge(problem, hardest, builder, {example.solution}, {.jobs = jobs, .fail_fast = true})
                   .front();
}

}  // namespace

void suggest_time_limit(const Problem& problem, const CaseSet& set, Builder& builder,
                        const std::vector<Example>& examples, const std::vector<SubmissionResult>& results,
                        std::size_t jobs, Audit& audit) {
  double ample = 0;
  double least = 0;
  for (std::size_t index = 0; index < examples.size(); ++index) {
    const SubmissionResult& result = results[index];
    if (examples[index].promised != Verdict::accepted || result.verdict != Verdict::accepted) continue;
    const double needed = limit_that_gives(problem, result, least_margin * most_cpu_ms(result));
    if (!audit.slowest_accepted || needed > least) {
      audit.slowest_accepted = {audit.examples[index].name, most_cpu_ms(result)};
      least = needed;
    }
    ample = std::max(ample, rounded_up(limit_that_gives(problem, result, ample_margin * most_cpu_ms(result)),
                                       round_step_ms));
  }
  if (!audit.slowest_accepted) return;
  double most = INFINITY;
  for (std::size_t index = 0; index < examples.size(); ++index) {
    const Verdict verdict = results[index].verdict;
    if (examples[index].promised != Verdict::time_limit ||
        (verdict != Verdict::time_limit && verdict != Verdict::accepted))
      continue;
    const SubmissionResult result = with_more_time(problem, set, builder, examples[index], results[index],
                                                   margin_of_too_slow * ample, jobs);
    const bool was_stopped = result.verdict == Verdict::time_limit && result.limits;
    const double ms = was_stopped ? result.limits->time_ms : most_cpu_ms(result);
    // One that was stopped has had enough time to show that the ample limit holds.
    const double allowed = was_stopped
                               ? std::max(ample, limit_that_gives(problem, result, ms / margin_of_too_slow))
                               : limit_that_gives(problem, result, ms / margin_of_too_slow);
    if (allowed >= most) continue;
    most = allowed;
    audit.fastest_too_slow = {audit.examples[index].name, ms, was_stopped};
  }
  const double tight = std::floor(most / fine_step_ms) * fine_step_ms;
  audit.no_safe_time_limit = most < ample && tight < rounded_up(least, fine_step_ms);
  if (!audit.no_safe_time_limit) audit.suggested_time_limit_ms = most >= ample ? ample : tight;
}

}  // namespace kaktus
