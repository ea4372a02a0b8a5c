#include "generators/pipe/problem.hpp"

#include "generators/grid/recipe_checks.hpp"

namespace kaktus::pipe_problem {
namespace {

class PipeRecipe : public testing::TestWithParam<std::uint64_t> {};
INSTANTIATE_TEST_SUITE_P(Seeds, PipeRecipe, testing::Values(1, 2));

TEST_P(PipeRecipe, CatchesEveryFaultFairly) {
  const auto groups = grid::set_from_recipe("pipe", parts(), GetParam());
  grid::expect_small_and_varied(groups);
  grid::expect_every_fault_caught_fairly(parts(), groups);
}

}  // namespace
}  // namespace kaktus::pipe_problem
