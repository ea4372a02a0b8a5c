#include "harness/stress/edit_causes.hpp"

#include <algorithm>

#include "harness/stress/explain.hpp"

namespace kaktus {
namespace {

Observation observation_of(const CaseData& data, const Evaluation& run) {
  return {data, run.verdict, run.outcome.output, run.outcome.wall, Observation::Run::hasty};
}

bool can_be_modelled(const Problem& problem, const CaseData& data) {
  return !problem.parts.faults.empty() && data.input.size() <= max_modelled_bytes &&
         problem.is_valid(data.input);
}

}  // namespace

bool bears_out_cause(const RepairTask& task, const EditCheck& check) {
  if (task.failure.verdict != Verdict::wrong_answer) return true;
  Suspects suspects(task.problem, observation_of(task.counterexample, task.failure));
  for (const auto& [data, run] : check.mended) {
    if (can_be_modelled(task.problem, data)) suspects.weigh(observation_of(data, run));
  }
  return suspects.has(task.cause);
}

std::size_t trial_of_another_fault(const RepairTask& task, const Trials& trials) {
  if (task.cause != nullptr || !can_be_modelled(task.problem, task.counterexample)) return no_index;
  const Suspects of_counterexample(task.problem, observation_of(task.counterexample, task.failure));
  for (const std::size_t index : of_counterexample.empty() ? std::vector<std::size_t>() : trials.failing()) {
    const Trial& trial = trials.all()[index];
    Suspects suspects = of_counterexample;
    if (can_be_modelled(task.problem, trial.data)) suspects.weigh(observation_of(trial.data, trial.original));
    if (suspects.empty()) return index;
  }
  return no_index;
}

CauseOfTheRest cause_of_the_rest(const RepairTask& task, const Trials& trials, TestedProgram& half_mended,
                                 RepairClock::time_point until) try {
  std::vector<Observation> evidence;
  for (const Trial& trial : trials.all()) {
    if (!trial.fails() || !can_be_modelled(task.problem, trial.data) || RepairClock::now() >= until) continue;
    const Evaluation run = half_mended.probe_surely(trial.data, half_mended.limits().time / 4);
    if (!run.passed()) evidence.push_back(observation_of(trial.data, run));
  }
  if (evidence.empty()) return {};
  const auto causes =
      likely_causes(half_mended, evidence, task.stored, derive_seed(task.seed, "rest", 0), until);
  if (!causes || causes->size() != 1) return {};
  const Observation& first = evidence.front();
  return {causes->front(), first.data.input == task.counterexample.input &&
                               first.verdict == task.failure.verdict &&
                               first.output == task.failure.outcome.output};
} catch (const BarrenFamily&) {
  return {};
}

}  // namespace kaktus
