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
constexpr std::size_t max_slow_runs = 8;
constexpr std::size_t max_input_bytes = 16 * kib;
constexpr std::size_t inputs_to_consider = 900;

enum class Match { no, yes, unknown };

Match compare(const Behaviour& model, const Observation& seen) {
  const bool model_blows_up = model.failure && is_blow_up(*model.failure);
  if (is_blow_up(seen.verdict)) {
    // Only a queue runs out of memory, whereas anything can run out of time.
    if (seen.is_confirmed && model_blows_up && seen.verdict != Verdict::time_limit) {
      return model.failure == seen.verdict ? Match::yes : Match::no;
    }
    return model_blows_up ? Match::yes : model.steps <= surely_quick_steps ? Match::no : Match::unknown;
  }
  if (model_blows_up) return model.steps >= surely_slow_steps ? Match::no : Match::unknown;
  if (model.failure || seen.verdict == Verdict::runtime_error)
    return model.failure == seen.verdict ? Match::yes : Match::no;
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

}  // namespace

std::vector<const KnownFault*> diagnose(Subject& subject, const std::vector<Observation>& evidence,
                                        std::uint64_t seed, std::chrono::steady_clock::time_point backstop) {
  const Problem& problem = subject.problem();
  Suspects suspects(problem);
  for (const Observation& seen : evidence) suspects.weigh(seen, &seen == evidence.data());

  InputStream stream(problem, {}, seed);
  Random random(seed);
  // Small inputs come first, and must not use up the runs that large ones need.
  const Quota share = subject.runs_are_cheap() ? Quota{20, 80, 100} : Quota{6, 12, 10};
  Quota for_small = share;
  Quota for_large = share;
  for (std::size_t number = 0; number < inputs_to_consider && !suspects.empty(); ++number) {
    throw_if_interrupted();
    // A diagnosis that was cut short is worse than none.
    if (std::chrono::steady_clock::now() >= backstop) return {};
    DrawnInput drawn;
    if (number % 3 == 0 && problem.parts.mutate) {
      drawn.data.input = problem.parts.mutate(
          evidence[number / 3 % 2 == 0 ? 0 : random.below(evidence.size())].data.input, random);
      drawn.data.answer = problem.parts.solve(drawn.data.input);
    } else {
      drawn = stream.next();
    }
    const CaseData& data = drawn.data;
    if (data.input.size() > std::max(max_input_bytes, 2 * evidence.front().data.input.size()) ||
        !suspects.is_new(data))
      continue;
    const bool is_large = drawn.family != nullptr && !drawn.family->small;
    const Suspects::Forecast forecast = suspects.forecast(data);
    if (!(is_large ? for_large : for_small).spend_on(forecast)) continue;
    // Where the suspects expect an answer, a slow language gets the time for it.
    Evaluation run = forecast.some_blow_up ? subject.probe(data, subject.patience())
                                           : subject.probe_surely(data, subject.limits().time);
    suspects.weigh({data, run.verdict, std::move(run.outcome.output)});
  }
  return suspects.faults();
}

}  // namespace kaktus
