#include "harness/testset/challenges.hpp"

#include "harness/judge/workers.hpp"
#include "harness/stress/constants.hpp"
#include "harness/testset/specimens.hpp"

namespace kaktus {
namespace {

constexpr std::size_t learning_steps = 1200;
constexpr std::size_t learning_steps_of_a_script = 400;
constexpr std::size_t small_draws = 160;
constexpr std::size_t other_draws = 120;

// Takes the families in turn, and drops one whose inputs are too large.
void add_draws(const Problem& problem, std::vector<const Family*> families, std::size_t count,
               Deadline deadline, std::set<std::string>& inputs) {
  for (std::size_t index = 0, drawn = 0; !families.empty() && drawn < count; ++index) {
    std::erase_if(families, [&](const Family* family) {
      if (std::chrono::steady_clock::now() >= deadline) return true;
      try {
        std::string input = problem.generate(*family, derive_seed(0, family->name, index), index);
        ++drawn;
        const std::size_t bytes = input.size();
        if (bytes <= max_challenge_bytes) inputs.insert(std::move(input));
        return bytes > 8 * max_challenge_bytes;
      } catch (const JudgeError&) {
        // gen tells of a family that fails.
        return true;
      }
    });
  }
}

}  // namespace

std::vector<CaseData> challenges_for(Problem problem, const Specimen& specimen, std::size_t jobs,
                                     Deadline deadline) {
  add_search_families(problem, specimen.built);
  std::array<std::set<std::string>, 2> found;
  for_each_in_parallel(found.size(), jobs, [&](std::size_t part) {
    if (part == 0) {
      std::vector<const Family*> others;
      for (const Family& family : problem.parts.families) {
        if (!family.small) others.push_back(&family);
      }
      add_draws(problem, problem.small_families(), small_draws, deadline, found[part]);
      return add_draws(problem, others, other_draws, deadline, found[part]);
    }
    Watchers watchers = watchers_of({&specimen, 1});
    if (!watchers.can_watch()) return;
    Learner learner(problem, watchers, {.families = problem.small_families()});
    const std::size_t steps = watchers.program(0)->is_script() ? learning_steps_of_a_script : learning_steps;
    for (std::size_t step = 0; step < steps && std::chrono::steady_clock::now() < deadline; ++step)
      learner.next();
    for (const SharedAttainment& holder : learner.record_holders()) found[part].insert(holder->input);
  });
  found[0].merge(found[1]);
  std::vector<CaseData> challenges;
  for (const std::string& input : found[0]) challenges.push_back({input});
  for_each_in_parallel(challenges.size(), jobs, [&](std::size_t index) {
    try {
      challenges[index] = problem.answered(challenges[index].input);
    } catch (const OwnProgramFailed&) {
      challenges[index].has_answer = false;
    }
  });
  std::erase_if(challenges, [](const CaseData& data) { return !data.has_answer; });
  Random(0).shuffle(challenges);
  return challenges;
}

}  // namespace kaktus
