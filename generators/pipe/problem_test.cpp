#include "generators/pipe/problem.hpp"

#include "generators/common/recipe_checks.hpp"

namespace kaktus::pipe_problem {
namespace {

class PipeRecipe : public testing::TestWithParam<std::uint64_t> {};
INSTANTIATE_TEST_SUITE_P(Seeds, PipeRecipe, testing::Values(1, 2));

TEST_P(PipeRecipe, CatchesEveryFaultFairly) {
  const auto groups = common::set_from_recipe("pipe", parts(), GetParam());
  common::expect_small_and_varied(groups);
  common::expect_every_fault_caught_fairly(parts(), groups);
}

// When a family changes on purpose, update this and generate the shipped cases again.
TEST(PipeFamilies, GiveTheSameBytesOnEveryMachine) {
  EXPECT_EQ(common::fingerprint_of_families(parts()), "8f6732ce41a8ed4a");
}

}  // namespace
}  // namespace kaktus::pipe_problem
