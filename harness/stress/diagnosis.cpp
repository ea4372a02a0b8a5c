#include "harness/stress/diagnosis.hpp"

#include <algorithm>
#include <unordered_set>

#include "harness/base/interrupt.hpp"
#include "harness/stress/inputs.hpp"

namespace kaktus {
namespace {

// No language takes a probe's time for so few steps, or finishes so many within it. Between them a model says
// nothing about a real program.
constexpr std::uint64_t surely_quick_steps = 30'000;
constexpr std::uint64_t surely_slow_steps = 150'000'000;

constexpr std::size_t needed_failures = 4;
constexpr std::size_t max_slow_runs = 3;
constexpr std::size_t max_input_bytes = 32 * kib;
constexpr std::size_t inputs_to_consider = 300;

enum class Match { no, yes, unknown };

// Where a real program gives up depends on its language and its data, so blow-ups are compared by the model's
// steps and not by its verdict.
Match compare(const Behaviour& model, const Observation& seen) {
  if (is_blow_up(seen.verdict)) {
    if (seen.verdict == Verdict::output_limit && seen.is_confirmed) return model.failure == seen.verdict ? Match::yes : Match::no;
    return model.steps > surely_quick_steps || (model.failure && is_blow_up(*model.failure)) ? Match::yes : Match::no;
  }
  if (model.failure && is_blow_up(*model.failure)) {
    return model.steps >= surely_slow_steps && !seen.is_confirmed ? Match::no : Match::unknown;
  }
  if (model.failure || seen.verdict == Verdict::runtime_error) return model.failure == seen.verdict ? Match::yes : Match::no;
  return same_lines(model.output, seen.output) ? Match::yes : Match::no;
}

// The variants of faults that no observation has ruled out.
class Suspects {
 public:
  explicit Suspects(const Problem& problem) : problem_(problem) {
    for (const KnownFault& fault : problem.parts.faults) {
      for (std::size_t variant = 0; variant < fault.variants; ++variant) left_.push_back({&fault, variant});
    }
  }

  bool empty() const { return left_.empty(); }

  void weigh(const Observation& seen, bool must_match = false) {
    if (!weighed_.insert(seen.data.input).second) return;
    std::erase_if(left_, [&](Suspect& suspect) {
      const Match match = compare(suspect.on(seen.data), seen);
      if (match == Match::yes && seen.verdict != Verdict::accepted) ++suspect.failures_explained;
      return match == Match::no || (must_match && match != Match::yes);
    });
  }

  struct Forecast {
    bool some_fail = false;
    bool some_blow_up = false;
    bool tells_apart = false;  // two faults that are left
  };

  Forecast forecast(const CaseData& data) const {
    Forecast result;
    const Behaviour first = left_.front().on(data);
    for (const Suspect& suspect : left_) {
      const Behaviour model = suspect.on(data);
      result.some_fail |= model.failure || !problem_.checker(data.input, data.answer, model.output);
      result.some_blow_up |= model.steps > surely_quick_steps;
      const auto [least, most] = std::minmax(model.steps, first.steps);
      const bool differs = most > surely_quick_steps
                               ? least <= surely_quick_steps && most >= surely_slow_steps
                               : model.failure != first.failure || model.output != first.output;
      result.tells_apart |= differs && suspect.fault != left_.front().fault;
    }
    return result;
  }

  bool is_new(const CaseData& data) const { return !weighed_.contains(data.input); }

  // A search that keeps no queue only ever runs out of time.
  void keep_those_that_can_fail_with(Verdict verdict, const std::vector<Case>& stored) {
    std::erase_if(left_, [&](const Suspect& suspect) {
      return std::ranges::none_of(stored, [&](const Case& heavy) { return suspect.on(heavy.load()).failure == verdict; });
    });
  }

  std::vector<const KnownFault*> faults() const {
    std::vector<const KnownFault*> faults;
    for (const Suspect& suspect : left_) {
      if (std::ranges::count(faults, suspect.fault) == 0) faults.push_back(suspect.fault);
    }
    const auto is_well_founded = [](const Suspect& suspect) {
      return suspect.failures_explained >= needed_failures;
    };
    return std::ranges::any_of(left_, is_well_founded) ? faults : std::vector<const KnownFault*>();
  }

 private:
  struct Suspect {
    const KnownFault* fault;
    std::size_t variant;
    std::size_t failures_explained = 0;

    Behaviour on(const CaseData& data) const { return fault->model(data.input, variant); }
  };

  const Problem& problem_;
  std::vector<Suspect> left_;
  std::unordered_set<std::string> weighed_;
};

// How many more runs each kind of input may have.
struct Quota {
  std::size_t telling;   // the suspects disagree
  std::size_t failing;   // they say that the solution fails
  std::size_t ordinary;  // they say that it passes, which another mistake may not
  std::size_t slow = max_slow_runs;

  bool spend_on(const Suspects::Forecast& forecast) {
    std::size_t& left = forecast.tells_apart ? telling : forecast.some_fail ? failing : ordinary;
    if (left == 0 || (forecast.some_blow_up && !forecast.tells_apart && (slow == 0 || !forecast.some_fail)))
      return false;
    if (forecast.some_blow_up && !forecast.tells_apart) --slow;
    --left;
    return true;
  }
};

// Changes a little in the counterexample, or in another input that was tried near it.
CaseData near(const std::vector<Observation>& evidence, const Problem& problem, Random& random) {
  const Observation& base = evidence[random.percent(50) ? 0 : random.below(evidence.size())];
  std::string input = problem.parts.mutate(base.data.input, random);
  std::string answer = problem.parts.solve(input);
  return {std::move(input), std::move(answer)};
}

}  // namespace

std::vector<const KnownFault*> diagnose(Subject& subject, const std::vector<Observation>& evidence,
                                        const std::vector<Case>& stored, std::uint64_t seed,
                                        std::chrono::steady_clock::time_point backstop) {
  const Problem& problem = subject.problem();
  Suspects suspects(problem);
  for (const Observation& seen : evidence) suspects.weigh(seen, &seen == evidence.data());

  if (const Verdict verdict = evidence.front().verdict; verdict == Verdict::memory_limit) {
    suspects.keep_those_that_can_fail_with(verdict, stored);
  }

  bool is_late = false;
  const auto try_inputs = [&](std::size_t count, const std::function<CaseData(std::size_t)>& input_at) {
    Quota quota = subject.runs_are_cheap() ? Quota{20, 40, 60} : Quota{4, 8, 8};
    for (std::size_t number = 0; number < count && !suspects.empty(); ++number) {
      throw_if_interrupted();
      is_late = std::chrono::steady_clock::now() >= backstop;
      if (is_late || (quota.failing + quota.ordinary == 0 && suspects.faults().size() == 1)) return;
      const CaseData data = input_at(number);
      if (!suspects.is_new(data) || problem.rule_broken_by(data.input)) continue;
      if (data.input.size() > std::max(max_input_bytes, 2 * evidence.front().data.input.size())) continue;
      const Suspects::Forecast forecast = suspects.forecast(data);
      if (!quota.spend_on(forecast)) continue;
      // Where the suspects expect an answer, a slow language gets the time for it.
      Evaluation run = forecast.some_blow_up ? subject.probe(data, subject.patience())
                                             : subject.probe_surely(data, subject.limits().time);
      suspects.weigh({data, run.verdict, std::move(run.outcome.output)});
    }
  };
  Random random(seed);
  const std::size_t near_inputs = std::clamp<std::size_t>(200 * kib / (evidence.front().data.input.size() + 1), 8, inputs_to_consider);
  if (problem.parts.mutate) try_inputs(near_inputs, [&](std::size_t) { return near(evidence, problem, random); });
  if (const std::vector<const Family*> small = problem.small_families(); !small.empty()) {
    InputStream stream(problem, small, seed);
    try_inputs(inputs_to_consider, [&](std::size_t) { return stream.next().data; });
  }
  try_inputs(std::min(stored.size(), inputs_to_consider), [&](std::size_t number) {
    return stored[number * stored.size() / std::min(stored.size(), inputs_to_consider)].load();
  });
  // A diagnosis that was cut short is worse than none.
  return is_late ? std::vector<const KnownFault*>() : suspects.faults();
}

}  // namespace kaktus
