#include "harness/stress/trials.hpp"

#include <algorithm>

#include "harness/base/interrupt.hpp"

namespace kaktus {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t max_stored_trials = 120;
constexpr std::size_t drawn_trials = 40;
constexpr std::size_t near_trials = 20;
constexpr std::size_t max_trial_bytes = 32 * kib;
constexpr std::uint64_t max_traced_steps = 400'000'000;
constexpr std::uint64_t least_steps = 20'000;
constexpr std::uint64_t steps_for_an_endless_run = 300'000;

}  // namespace

RunningProgram::RunningProgram(const RepairTask& task, Program built)
    : program(std::move(built)),
      fresh(task.builder.host().sandbox, program),
      warm(task.builder.host().sandbox, program, task.built.limits),
      tested(task.problem, task.built.limits, fresh, warm, warmth, program.executable.is_static) {
  if (task.cold) warmth.go_cold("");
}

std::optional<CaseData> neighbour_of(const Problem& problem, const std::string& input, Random& random) try {
  const ProblemParts& parts = problem.parts;
  std::optional<std::string> near;
  if (parts.mutate && (!parts.shrinker || random.percent(80))) {
    near = parts.mutate(input, random);
  } else if (parts.shrinker) {
    const Steps steps = parts.shrinker->steps(input);
    if (steps.count > 0) near = steps.make(random.below(steps.count));
  }
  if (!near || *near == input || !problem.is_valid(*near)) return std::nullopt;
  if (problem.guess && problem.guess->is_extreme(*near) && !problem.guess->is_extreme(input))
    return std::nullopt;
  return problem.answered(std::move(*near));
} catch (const JudgeError&) {
  // Nobody vouched for this input, so one that the reference cannot take is most likely illegal.
  return std::nullopt;
}

void Trials::consider(CaseData data) {
  throw_if_interrupted();
  const auto is_it = [&](const Trial& known) { return known.data.input == data.input; };
  if (data.input.size() > max_trial_bytes || std::ranges::any_of(trials_, is_it)) return;
  const bool is_slow = is_blow_up(task_.failure.verdict);
  Evaluation run =
      original_.probe(data, original_.patience() + (is_slow ? 0ms : 4 * task_.failure.outcome.cpu));
  if (!is_blow_up(run.verdict)) trials_.push_back({std::move(data), std::move(run)});
}

void Trials::gather(RepairClock::time_point until) {
  trials_ = {{task_.counterexample, task_.failure}};
  const Problem& problem = task_.problem;
  const std::size_t stored = std::min(task_.stored.size(), max_stored_trials);
  const RepairClock::time_point half_way =
      until - (until - RepairClock::now()) / (task_.draws_inputs ? 2 : 100);
  for (std::size_t index = 0; index < stored && RepairClock::now() < half_way; ++index)
    consider(task_.stored[index].load());
  if (!task_.draws_inputs) return;
  const std::size_t vouched = trials_.size();
  Random random(derive_seed(task_.seed, "trials", 0));
  const bool has_neighbours =
      task_.counterexample.input.size() <= max_trial_bytes && problem.is_valid(task_.counterexample.input);
  InputStream stream(problem, task_.families.empty() ? problem.small_families() : task_.families,
                     random.seed());
  for (std::size_t count = 0; count < drawn_trials && RepairClock::now() < until; ++count) {
    try {
      if (CaseData data = stream.next().data; !stream.is_exhausted()) consider(std::move(data));
    } catch (const JudgeError&) {
      // The check of an edit meets it again, and knows what it means.
    }
    if (count >= near_trials || !has_neighbours) continue;
    if (auto near = neighbour_of(problem, task_.counterexample.input, random)) consider(std::move(*near));
  }
  const auto is_doubted = [&](const Trial& trial) {
    return problem.guess && !problem.guess->is_believed(trial.data);
  };
  trials_.erase(std::remove_if(trials_.begin() + static_cast<long>(vouched), trials_.end(), is_doubted),
                trials_.end());
}

void Trials::trace(Trial& trial) const {
  const bool is_endless = is_blow_up(trial.original.verdict);
  const Effort effort{
      is_endless ? steps_for_an_endless_run + 100 * trial.data.input.size() : max_traced_steps,
      task_.built.limits.time};
  HeldRunner runner(*tracer_, effort);
  const Evaluation run = evaluate(task_.problem, runner, trial.data, task_.built.limits);
  trial.trace = trace_in(run.outcome.errors);
  trial.is_faithful = run.passed() == trial.original.passed();
  trial.effort.cpu = run.outcome.cpu;
}

void Trials::trace_all(RepairClock::time_point until) {
  while ((tracer_ = builder_.next_way())) {
    std::size_t traced = 0;
    for (Trial& trial : trials_) {
      trial.is_faithful = false;
      if (traced > 1 && RepairClock::now() >= until) continue;
      trace(trial);
      ++traced;
    }
    const auto faithful = static_cast<std::size_t>(std::ranges::count(trials_, true, &Trial::is_faithful));
    tracer_->server->runner.rest();
    set_efforts_and_order();
    if (!failing_.empty() && 4 * faithful >= 3 * traced) return;
  }
  for (Trial& trial : trials_) trial = {std::move(trial.data), std::move(trial.original)};
  set_efforts_and_order();
}

void Trials::add(CaseData data) {
  Evaluation run = original_.probe(data, task_.built.limits.time / 4);
  Trial& trial = trials_.emplace_back(Trial{std::move(data), std::move(run)});
  if (tracer_) {
    trace(trial);
    tracer_->server->runner.rest();
  }
  set_efforts_and_order();
}

// A wrong program may stop far too early, so its work on the other inputs counts too.
void Trials::set_efforts_and_order() {
  failing_.clear();
  passing_.clear();
  std::vector<std::uint64_t> steps{0};
  for (std::size_t index = 0; index < trials_.size(); ++index) {
    const Trial& trial = trials_[index];
    if (!trial.is_faithful && tracer_) continue;
    (trial.fails() ? failing_ : passing_).push_back(index);
    if (!is_blow_up(trial.original.verdict)) steps.push_back(trial.trace.steps);
  }
  std::ranges::sort(steps);
  for (Trial& trial : trials_) {
    const std::uint64_t own = is_blow_up(trial.original.verdict) ? trial.trace.steps / 8 : trial.trace.steps;
    trial.effort.steps =
        least_steps + 4 * std::max(own, steps[steps.size() / 2]) + 50 * trial.data.input.size();
  }
  for (std::vector<std::size_t>* side : {&failing_, &passing_})
    std::ranges::stable_sort(*side, {}, [&](std::size_t index) { return trials_[index].effort.steps; });
}

bool Trials::reaches(std::size_t trial, const Edit& edit) const {
  return edit.kind != Edit::Kind::logic || std::ranges::any_of(edit.splices, [&](const Splice& splice) {
           return builder_.may_reach(trials_[trial].trace, edit.file, splice.begin, splice.end);
         });
}

double Trials::share_reaching(const std::vector<std::size_t>& trials, std::size_t file, std::size_t begin,
                              std::size_t end) const {
  const auto count = std::ranges::count_if(
      trials, [&](std::size_t trial) { return builder_.may_reach(trials_[trial].trace, file, begin, end); });
  return trials.empty() ? 1 : static_cast<double>(count) / static_cast<double>(trials.size());
}

bool Trials::passes(const HeldEdit& held, std::size_t trial) const {
  const Trial& known = trials_[trial];
  const Duration spent = is_blow_up(known.original.verdict) ? known.effort.cpu / 4 : known.effort.cpu;
  HeldRunner runner(held,
                    {known.effort.steps, std::min<Duration>(8ms + 4 * spent, 4 * task_.built.limits.time)});
  return evaluate(task_.problem, runner, known.data, task_.built.limits).passed();
}

bool Trials::passes_all(const HeldEdit& held, const Edit& edit, std::size_t from) const {
  for (std::size_t turn = 0; turn < std::max(failing_.size(), passing_.size()); ++turn) {
    if (turn < failing_.size() && failing_[turn] >= from && !passes(held, failing_[turn])) return false;
    if (turn < passing_.size() && passing_[turn] >= from && reaches(passing_[turn], edit) &&
        !passes(held, passing_[turn]))
      return false;
  }
  return true;
}

}  // namespace kaktus
