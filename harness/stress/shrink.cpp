#include "harness/stress/shrink.hpp"

#include <algorithm>

#include "harness/base/interrupt.hpp"

namespace kaktus {
namespace {

constexpr std::size_t bytes_per_run = 1000;
constexpr std::size_t max_double_steps = 600;
constexpr std::size_t max_restarts = 12;
constexpr std::size_t max_fruitless_restarts = 4;
constexpr std::size_t tries_per_restart = 60;

std::string draw_from(const Family& family, Random& random, std::size_t index) {
  if (family.program.empty()) return family.generate(random, index);
  Random own(random.below(SIZE_MAX));
  return family.generate(own, index);
}

}  // namespace

Shrinking::Shrinking(const Problem& problem, std::string failing_input, Fails fails, ShrinkBudget budget)
    : problem_(problem),
      shrinker_(*problem.parts.shrinker),
      fails_(std::move(fails)),
      budget_(budget),
      trail_{std::move(failing_input)} {}

bool Shrinking::is_spent() const {
  throw_if_interrupted();
  return cost_ >= budget_.runs || std::chrono::steady_clock::now() >= budget_.backstop;
}

bool Shrinking::try_input(const std::string& input) {
  const std::size_t hash = std::hash<std::string>()(input);
  if (passing_.contains(hash)) return false;
  if (!problem_.is_valid(input)) return passing_.insert(hash), false;
  ++runs_;
  cost_ += 1 + std::min<std::size_t>(input.size() / bytes_per_run, budget_.runs / 200);
  if (fails_(input)) return true;
  passing_.insert(hash);
  return false;
}

void Shrinking::keep_if_best(const std::string& input) {
  if (shrinker_.size(input) < shrinker_.size(trail_.back())) trail_.push_back(input);
}

// One pass. After a step that works it goes on from the same place, since the bolder ones have just failed.
bool Shrinking::take_steps(std::string& input, bool doubles) {
  const auto steps_of = doubles ? shrinker_.double_steps : shrinker_.steps;
  if (!steps_of) return false;
  Steps steps = steps_of(input);
  std::vector<std::int64_t> size = shrinker_.size(input);
  const std::size_t last_run = doubles ? runs_ + max_double_steps : SIZE_MAX;
  bool has_shrunk = false;
  for (std::size_t index = 0; index < steps.count && runs_ < last_run && !is_spent(); ++index) {
    std::optional<std::string> next = steps.make(index);
    if (!next || !(shrinker_.size(*next) < size) || !try_input(*next)) continue;
    // A large gain changes what the bold steps can do.
    const bool is_leap = 4 * next->size() < 3 * input.size();
    input = std::move(*next);
    keep_if_best(input);
    if (doubles || is_leap) return true;
    has_shrunk = true;
    steps = steps_of(input);
    size = shrinker_.size(input);
    --index;
  }
  return has_shrunk;
}

void Shrinking::descend_from(std::string input, bool with_double_steps) {
  keep_if_best(input);
  while (take_steps(input, false) || (with_double_steps && take_steps(input, true))) {
  }
}

void Shrinking::descend() {
  descend_from(trail_.back(), true);
}

std::optional<std::string> Shrinking::another_failure(Random& random, std::size_t round) {
  const std::vector<const Family*> small = problem_.small_families();
  const bool stays_near = problem_.parts.mutate && (round % 2 == 1 || small.empty());
  for (std::size_t tries = 0; tries < tries_per_restart && !is_spent() && (stays_near || !small.empty());
       ++tries) {
    std::string input = trail_.back();
    if (stays_near) {
      for (int changes = random.between(1, 4); changes > 0; --changes)
        input = problem_.parts.mutate(input, random);
    } else {
      const Family* family = random.pick(small);
      input = draw_from(*family, random, round * tries_per_restart + tries);
    }
    if (input != trail_.back() && try_input(input)) return input;
  }
  return std::nullopt;
}

void Shrinking::start_again(std::uint64_t seed) {
  Random random(seed);
  std::size_t fruitless = 0;
  for (std::size_t round = 0; round < max_restarts && fruitless < max_fruitless_restarts; ++round) {
    const std::size_t before = trail_.size();
    if (std::optional<std::string> other = another_failure(random, round))
      descend_from(std::move(*other), true);
    fruitless = trail_.size() > before ? 0 : fruitless + 1;
  }
}

}  // namespace kaktus
