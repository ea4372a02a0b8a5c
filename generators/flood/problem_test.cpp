#include "generators/flood/problem.hpp"

#include "generators/common/recipe_checks.hpp"

namespace kaktus::flood_problem {
namespace {

class FloodRecipe : public testing::TestWithParam<std::uint64_t> {};
INSTANTIATE_TEST_SUITE_P(Seeds, FloodRecipe, testing::Values(1, 2, 3));

TEST_P(FloodRecipe, CatchesEveryFaultFairlyWithWidelySpreadAnswers) {
  const auto groups = common::set_from_recipe("flood", parts(), GetParam());
  common::expect_small_and_varied(groups);
  common::expect_every_fault_caught_fairly(parts(), groups);
  std::multiset<std::string> answers;
  for (const auto& group : groups)
    for (const auto& [input, answer] : group.answers) answers.insert(answer);
  EXPECT_LT(3 * answers.count("KAKTUS\n"), answers.size());
  EXPECT_GE(std::set(answers.begin(), answers.end()).size(), 30);
}

// When a family changes on purpose, update this and generate the shipped cases again.
TEST(FloodFamilies, GiveTheSameBytesOnEveryMachine) {
  EXPECT_EQ(common::fingerprint_of_families(parts()), "d125eb63c2d4a9a0");
}

}  // namespace
}  // namespace kaktus::flood_problem
