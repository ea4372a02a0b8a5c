#include "harness/stress/suspects.hpp"

#include <algorithm>
#include <utility>

#include "harness/stress/tested_program.hpp"

namespace kaktus {
namespace {

// No language takes a brief run's time for so few steps, and no machine does more in a microsecond. Between
// the two a model says nothing about a real program.
constexpr std::uint64_t surely_quick_steps = 3000;
constexpr std::uint64_t most_steps_per_microsecond = 600;
// Enough for a quick run to rule the model out.
constexpr std::uint64_t telling_steps = 1'000'000;

constexpr std::size_t needed_failures = 4;
// Counting steps is costly, and what the order of directions changes in them is too little to see.
constexpr std::size_t max_slow_variants = 6;

enum class Match { no, yes, unknown };

bool blows_up(const Behaviour& model) {
  return model.failure && is_blow_up(*model.failure);
}

// A queue of millions shows in a program's memory, and a recursion does not. The margins allow for small
// entries, and for a runtime's garbage.
bool memory_contradicts(const Behaviour& model, const Observation& seen) {
  if (seen.run != Observation::Run::full || !model.queued) return false;
  if (*model.queued == 0) return seen.verdict == Verdict::memory_limit || seen.extra_memory_bytes > 96 * mib;
  return *model.queued > 2'000'000 && seen.extra_memory_bytes < 7 * *model.queued;
}

// Where a real program gives up depends on its language and its data, so blow-ups are compared by the model's
// steps and not by its verdict.
Match compare_blow_up(const Behaviour& model, const Observation& seen) {
  if (seen.verdict == Verdict::output_limit && seen.run == Observation::Run::full) {
    return model.failure == seen.verdict ? Match::yes : Match::no;
  }
  if (memory_contradicts(model, seen)) return Match::no;
  if (model.steps > surely_quick_steps || blows_up(model)) return Match::yes;
  return seen.run == Observation::Run::hasty ? Match::unknown : Match::no;
}

Match compare(const Behaviour& model, const Observation& seen) {
  if (is_blow_up(seen.verdict)) return compare_blow_up(model, seen);
  const auto microseconds = static_cast<std::uint64_t>(seen.time.count()) + 1000;
  if (seen.verdict != Verdict::runtime_error && model.steps / most_steps_per_microsecond > microseconds)
    return Match::no;
  if (blows_up(model)) return model.steps == 0 ? Match::no : Match::unknown;
  if (model.failure || seen.verdict == Verdict::runtime_error)
    return model.failure == seen.verdict ? Match::yes : Match::no;
  return same_lines(model.output, seen.output) ? Match::yes : Match::no;
}

bool can_be_told_apart(const Behaviour& one, const Behaviour& other) {
  const auto [least, most] = std::minmax(one.steps, other.steps);
  if (most <= surely_quick_steps) return one != other;
  return least < most / 100 && (least <= surely_quick_steps || most >= telling_steps);
}

}  // namespace

Suspects::Suspects(const Problem& problem, const Observation& counterexample) : problem_(problem) {
  for (const KnownFault& fault : problem.parts.faults) {
    const std::size_t variants =
        fault.only_slow ? std::min(fault.variants, max_slow_variants) : fault.variants;
    for (std::size_t variant = 0; variant < variants; ++variant) left_.push_back({&fault, variant});
  }
  weigh(counterexample);
  std::erase_if(left_, [](const Suspect& suspect) { return suspect.failures_explained == 0; });
}

bool Suspects::has(const KnownFault* fault) const {
  return std::ranges::count(left_, fault, &Suspect::fault) > 0;
}

void Suspects::weigh(const Observation& seen) {
  if (has_weighed(seen.data.input)) return;
  // A hasty blow-up may be worth a proper run.
  const bool is_open = seen.run == Observation::Run::hasty && is_blow_up(seen.verdict);
  if (!is_open) weighed_.insert(seen.data.input);
  // On a large input that blows up, one variant's count of steps stands for them all.
  const bool is_rough = is_blow_up(seen.verdict) && seen.data.input.size() > max_modelled_bytes;
  std::string_view last;
  Match match = Match::unknown;
  std::vector<Suspect> kept;
  for (Suspect& suspect : left_) {
    if (!is_rough || last != suspect.fault->name) {
      last = suspect.fault->name;
      match = compare(suspect.fault->model(seen.data.input, suspect.variant), seen);
    }
    if (match == Match::yes && seen.verdict != Verdict::accepted) ++suspect.failures_explained;
    if (match != Match::no) kept.push_back(suspect);
  }
  left_ = std::move(kept);
}

Suspects::Forecast Suspects::forecast(const CaseData& data) const {
  Forecast result;
  std::vector<std::pair<const KnownFault*, Behaviour>> first_of_each;
  for (const Suspect& suspect : left_) {
    Behaviour model = suspect.fault->model(data.input, suspect.variant);
    result.some_fail |=
        model.failure || model.steps > telling_steps || !problem_.checker.accepts(data, model.output);
    result.some_are_slow |= model.steps > surely_quick_steps;
    for (const auto& [fault, other] : first_of_each)
      result.tells_apart |= fault != suspect.fault && can_be_told_apart(model, other);
    if (first_of_each.empty() || first_of_each.back().first != suspect.fault)
      first_of_each.emplace_back(suspect.fault, std::move(model));
  }
  return result;
}

std::vector<const KnownFault*> Suspects::faults() const {
  std::vector<const KnownFault*> faults;
  for (const Suspect& suspect : left_) {
    if (std::ranges::count(faults, suspect.fault) == 0) faults.push_back(suspect.fault);
  }
  const auto is_well_founded = [](const Suspect& suspect) {
    return suspect.failures_explained >= needed_failures;
  };
  return std::ranges::any_of(left_, is_well_founded) ? faults : std::vector<const KnownFault*>();
}

}  // namespace kaktus
