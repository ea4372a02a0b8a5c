#include "harness/testset/mutants.hpp"

#include "harness/judge/workers.hpp"

namespace kaktus {
namespace {

using namespace std::chrono_literals;

// Beyond this, changes are more often absurd than like real mistakes.
constexpr int max_mutant_cost = 4;
constexpr std::size_t max_mutants_in_a_build = 1000;
constexpr std::size_t runs_for_a_mutant = 40;
constexpr std::size_t runs_for_a_round = 3000;
constexpr std::size_t mutants_in_a_batch = 16;
constexpr std::size_t runs_in_a_second = 3000;
constexpr std::size_t bytes_that_cost_a_run = 4 * kib;
constexpr std::size_t cost_of_a_slow_start = 6;
constexpr std::uint64_t max_steps_of_a_trace = 2'000'000'000;

}  // namespace

Mutants::Mutants(const Problem& problem, const Specimen& specimen, std::size_t jobs)
    : counts{specimen.name},
      problem_(problem),
      specimen_(specimen),
      jobs_(jobs),
      editable_(specimen.built.sources, *specimen.built.program->language),
      builder_(*specimen.builder, specimen.options, *specimen.built.program, editable_,
               specimen.built.limits),
      tracer_(editable_.has_an_outline() ? builder_.next_way() : std::nullopt) {}

// A checker costs far more than a run, and most outputs are the answer itself.
Evaluation Mutants::evaluate_quickly(Runner& runner, const CaseData& data) const {
  static const Problem by_lines;
  const bool has_checker = problem_.checker.runs_programs();
  Evaluation tried = evaluate(has_checker ? by_lines : problem_, runner, data, specimen_.built.limits);
  try {
    if (has_checker && tried.verdict == Verdict::wrong_answer &&
        problem_.checker.check(data, tried.outcome.output, true).accepted)
      tried.verdict = Verdict::accepted;
  } catch (const OwnProgramFailed&) {
    // Nobody could pass with an output on which the checker fails.
  }
  return tried;
}

std::optional<MutantTrial> Mutants::trial_of(const CaseData& data) const {
  HeldRunner runner(tracer_.value(), {max_steps_of_a_trace, specimen_.built.limits.time});
  const Evaluation traced = evaluate_quickly(runner, data);
  if (!traced.passed()) return std::nullopt;
  Trace trace = trace_in(traced.outcome.errors);
  const Effort effort{20'000 + 4 * trace.steps + 50 * data.input.size(), 20ms + 4 * traced.outcome.cpu};
  return MutantTrial{data, std::move(trace), effort};
}

std::vector<std::optional<MutantTrial>> Mutants::trials_of(const std::vector<CaseData>& inputs) const {
  std::vector<std::optional<MutantTrial>> trials(inputs.size());
  for_each_in_parallel(inputs.size(), jobs_,
                       [&](std::size_t index) { trials[index] = trial_of(inputs[index]); });
  return trials;
}

// Those of one cost are mixed, so that a search that ends early has been all over the program.
std::vector<Edit> Mutants::edits_to_try() const {
  std::vector<Edit> edits = editable_.edits(max_mutant_cost);
  std::erase_if(edits,
                [&](const Edit& edit) { return edit.kind != Edit::Kind::logic || !builder_.can_hold(edit); });
  Random(0).shuffle(edits);
  std::ranges::stable_sort(edits, {}, &Edit::cost);
  return edits;
}

std::size_t Mutants::cost_of_a_run() const {
  return specimen_.built.program.value().executable.is_static ? 1 : cost_of_a_slow_start;
}

bool Mutants::reaches(const Edit& edit, const MutantTrial& trial) const {
  return std::ranges::any_of(edit.splices, [&](const Splice& splice) {
    return builder_.may_reach(trial.trace, edit.file, splice.begin, splice.end);
  });
}

Evaluation Mutants::run(const HeldEdit& held, const MutantTrial& trial) const {
  HeldRunner runner(held, trial.effort);
  return evaluate_quickly(runner, trial.data);
}

bool Mutants::passes(const Mutant& mutant, const MutantTrial& trial) const {
  return !reaches(mutant.edit, trial) || run(mutant.held, trial).passed();
}

bool Mutants::is_defeated_by(const Mutant& mutant, std::size_t challenge) const {
  return challenges_[challenge] && !passes(mutant, *challenges_[challenge]);
}

Mutants::Fate Mutants::fate_of(Mutant& mutant) {
  const auto tried_on = [&](const std::optional<MutantTrial>& trial) {
    if (!trial || !reaches(mutant.edit, *trial)) return Evaluation();
    runs_ += cost_of_a_run() + trial->data.input.size() / bytes_that_cost_a_run;
    return run(mutant.held, *trial);
  };
  if (mutant.challenge == 0 &&
      !std::ranges::all_of(cases_, [&](const auto& trial) { return tried_on(trial).passed(); }))
    return Fate::killed;
  for (; mutant.challenge < challenges_.size(); ++mutant.challenge) {
    const Evaluation tried = tried_on(challenges_[mutant.challenge]);
    // A few times the work of the solution is no failure.
    if (!tried.passed()) return is_out_of_effort(tried.outcome) ? Fate::too_slow_to_tell : Fate::defeated;
  }
  return Fate::undefeated;
}

bool Mutants::is_spent() const {
  return runs_ >= allowed_runs_ || std::chrono::steady_clock::now() >= deadline_;
}

std::vector<Mutant> Mutants::settle(std::vector<Mutant> mutants) {
  std::vector<Mutant> undefeated;
  for (std::size_t first = 0; first < mutants.size() && !is_spent(); first += mutants_in_a_batch) {
    const std::span batch =
        std::span(mutants).subspan(first, std::min(mutants_in_a_batch, mutants.size() - first));
    if (batch.front().challenge == 0) counts.tried += batch.size();
    std::vector<Fate> fates(batch.size());
    for_each_in_parallel(batch.size(), jobs_,
                         [&](std::size_t index) { fates[index] = fate_of(batch[index]); });
    for (std::size_t index = 0; index < batch.size(); ++index) {
      if (fates[index] == Fate::killed) ++counts.killed;
      if (fates[index] == Fate::defeated) defeated_.push_back(std::move(batch[index]));
      if (fates[index] == Fate::undefeated) undefeated.push_back(std::move(batch[index]));
    }
  }
  return undefeated;
}

std::vector<Mutant> Mutants::try_new_mutants(Duration time) {
  const std::vector<Edit> edits = edits_to_try();
  counts.made = edits.size();
  const std::size_t in_a_build = std::clamp(allowed_runs_ / runs_for_a_mutant / cost_of_a_run(),
                                            mutants_in_a_batch, max_mutants_in_a_build);
  std::vector<Mutant> undefeated;
  for (std::size_t first = 0; first < edits.size() && !is_spent(); first += in_a_build) {
    const std::span some = std::span(edits).subspan(first, std::min(in_a_build, edits.size() - first));
    std::vector<std::optional<HeldEdit>> held = builder_.hold(some);
    // The first build is off the clock, since nothing can be tried without it.
    deadline_ = std::min(deadline_, std::chrono::steady_clock::now() + time);
    std::vector<Mutant> built;
    for (std::size_t index = 0; index < some.size(); ++index) {
      if (held[index]) built.push_back({some[index], std::move(*held[index])});
    }
    counts.made -= some.size() - built.size();
    std::ranges::move(settle(std::move(built)), std::back_inserter(undefeated));
  }
  return undefeated;
}

std::vector<Mutant> Mutants::sift(const std::vector<CaseData>& cases, Challenges& challenges, Duration time) {
  if (!tracer_) return {};
  allowed_runs_ = 1 + static_cast<std::size_t>(time.count()) * runs_in_a_second / 1'000'000;
  cases_ = trials_of(cases);
  challenges_ = trials_of(challenges.round(0));
  if (std::ranges::none_of(challenges_, [](const auto& trial) { return trial.has_value(); })) return {};
  std::vector<Mutant> undefeated = try_new_mutants(time);
  for (std::size_t round = 1; !undefeated.empty() && !is_spent() && !challenges.round(round).empty();
       ++round) {
    std::ranges::move(trials_of(challenges.round(round)), std::back_inserter(challenges_));
    runs_ += runs_for_a_round;
    undefeated = settle(std::move(undefeated));
  }
  counts.defeated = defeated_.size();
  counts.undefeated = counts.tried - counts.killed - counts.defeated;
  return std::move(defeated_);
}

}  // namespace kaktus
