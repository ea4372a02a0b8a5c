#include "harness/testset/challenges.hpp"

#include <array>

#include "harness/judge/workers.hpp"
#include "harness/stress/constants.hpp"
#include "harness/testset/specimens.hpp"

namespace kaktus {
namespace {

constexpr std::size_t learning_steps = 1200;
constexpr std::size_t learning_steps_of_a_script = 400;
constexpr std::size_t steps_for_each_kept = 12;
constexpr std::size_t small_draws = 160;
constexpr std::size_t other_draws = 120;
constexpr std::size_t least_inputs_of_a_later_round = 20;

}  // namespace

Challenges::Challenges(Problem problem, const Specimen& specimen, std::size_t jobs, Duration time_for_a_round)
    : problem_(std::move(problem)),
      jobs_(jobs),
      time_for_a_round_(time_for_a_round),
      watchers_(watchers_of({&specimen, 1})) {
  add_search_families(problem_, specimen.built);
  for (const Family& family : problem_.parts.families) (family.small ? small_ : others_).push_back({&family});
}

// Takes the families in turn, and drops one whose inputs are far too large.
void Challenges::add_draws(std::vector<Source>& sources, std::size_t count, Deadline deadline,
                           std::set<std::string>& inputs) const {
  for (std::size_t drawn = 0;
       !sources.empty() && drawn < count && std::chrono::steady_clock::now() < deadline; ++drawn) {
    const auto source = std::ranges::min_element(sources, {}, &Source::drawn);
    const std::size_t index = source->drawn++;
    try {
      std::string input =
          problem_.generate(*source->family, derive_seed(0, source->family->name, index), index);
      if (input.size() > 8 * max_challenge_bytes) sources.erase(source);
      if (input.size() <= max_challenge_bytes) inputs.insert(std::move(input));
    } catch (const JudgeError&) {
      // gen tells of a family that fails.
      sources.erase(source);
    }
  }
}

// Inputs next to the record holders lie near the edges of the program's rules too.
void Challenges::add_learned(Deadline deadline, std::set<std::string>& inputs) {
  if (!watchers_.can_watch(1)) return;
  if (!learner_)
    learner_.emplace(problem_, watchers_, LearningOptions{.families = problem_.small_families()});
  const std::size_t steps = watchers_.program(0)->is_script() ? learning_steps_of_a_script : learning_steps;
  for (std::size_t step = 0; step < steps && std::chrono::steady_clock::now() < deadline; ++step) {
    const SharedAttainment made = learner_->next();
    if (made && !rounds_.empty() && step % steps_for_each_kept == 0) inputs.insert(made->input);
  }
  for (const SharedAttainment& holder : learner_->record_holders()) inputs.insert(holder->input);
}

std::vector<CaseData> Challenges::next_round() {
  const Deadline deadline = std::chrono::steady_clock::now() + time_for_a_round_;
  std::array<std::set<std::string>, 2> found;
  for_each_in_parallel(found.size(), jobs_, [&](std::size_t part) {
    if (part > 0) return add_learned(deadline, found[1]);
    add_draws(small_, small_draws, deadline, found[0]);
    add_draws(others_, other_draws, deadline, found[0]);
  });
  found[0].merge(found[1]);
  std::vector<CaseData> inputs;
  for (const std::string& input : found[0]) {
    if (seen_.insert(input).second) inputs.push_back({input});
  }
  if (!rounds_.empty() && inputs.size() < least_inputs_of_a_later_round) return {};
  for_each_in_parallel(inputs.size(), jobs_, [&](std::size_t index) {
    try {
      inputs[index] = problem_.answered(inputs[index].input);
    } catch (const OwnProgramFailed&) {
      inputs[index].has_answer = false;
    }
  });
  std::erase_if(inputs, [](const CaseData& data) { return !data.has_answer; });
  Random(rounds_.size()).shuffle(inputs);
  return inputs;
}

const std::vector<CaseData>& Challenges::round(std::size_t number) {
  while (rounds_.size() <= number) rounds_.push_back(next_round());
  return rounds_[number];
}

}  // namespace kaktus
