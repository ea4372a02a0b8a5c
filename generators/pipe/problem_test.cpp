#include "generators/pipe/problem.hpp"

#include "generators/common/recipe_checks.hpp"
#include "reference/pipe/effort.hpp"

namespace kaktus::pipe_problem {
namespace {

// Whether a search that queues every shortest path and ignores L, as the example duplicate_enqueue.c does,
// gets through a group even with a fixed array for its queue, or in Python.
bool is_cheap_beyond_the_hours(const common::SolvedGroup& group) {
  constexpr std::int64_t most_in_a_map = 100'000;
  constexpr std::int64_t most_in_an_input = 1'000'000;
  for (const auto& [input, answer] : group.answers) {
    std::int64_t total = 0;
    for (const Map& map : parse(input)) {
      const std::int64_t paths = shortest_paths({map.pipes, map.start, endless_hours}).steps;
      total += paths;
      if (paths > most_in_a_map || total > most_in_an_input) return false;
    }
  }
  return true;
}

class PipeRecipe : public testing::TestWithParam<std::uint64_t> {};
INSTANTIATE_TEST_SUITE_P(Seeds, PipeRecipe, testing::Values(1, 2));

TEST_P(PipeRecipe, CatchesEveryFaultFairly) {
  const auto groups = common::set_from_recipe("pipe", parts(), GetParam());
  common::expect_small_and_varied(groups);
  common::expect_every_fault_caught_fairly(parts(), groups);
}

TEST(PipeSlowSearch, LosesOnlyTheLastGroupEvenIfItIgnoresTheHours) {
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    int score = 0;
    for (const common::SolvedGroup& group : common::set_from_recipe("pipe", parts(), seed))
      if (is_cheap_beyond_the_hours(group)) score += group.points;
    EXPECT_EQ(score, 85) << "seed " << seed;
  }
}

// When a family changes on purpose, update this and generate the shipped cases again.
TEST(PipeFamilies, GiveTheSameBytesOnEveryMachine) {
  EXPECT_EQ(common::fingerprint_of_families(parts()), "39d66de375377ebc");
}

}  // namespace
}  // namespace kaktus::pipe_problem
