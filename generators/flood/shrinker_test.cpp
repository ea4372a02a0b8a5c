#include "generators/flood/problem.hpp"
#include "generators/grid/shrinker_checks.hpp"
#include "reference/grid/fault_checks.hpp"

namespace kaktus::flood_problem {
namespace {

TEST(FloodShrinker, EveryStepIsValid) {
  grid::expect_valid_steps(parts());
}

TEST(FloodShrinker, KeepsALongRouteWhenTheFaultNeedsOne) {
  const ProblemParts problem = parts();
  const KnownFault fault = grid::named(problem.faults, "answer-equals-marker");
  const std::string input = grid::input_of(grid::named(problem.families, "exact_answer"), 1, 0);
  const std::string result = grid::shrunk(*problem.shrinker, input, grid::failure_of(problem, fault));
  EXPECT_EQ(problem.solve(result), "68\n");
  EXPECT_LT(problem.shrinker->size(result), problem.shrinker->size(input));
}

}  // namespace
}  // namespace kaktus::flood_problem
