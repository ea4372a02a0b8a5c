#include <gtest/gtest.h>

#include "generators/common/shrinker_checks.hpp"
#include "generators/flood/problem.hpp"

namespace kaktus::flood_problem {
namespace {

TEST(FloodShrinker, KeepsALongRouteWhenTheFaultNeedsOne) {
  const ProblemParts problem = parts();
  const KnownFault fault = common::named(problem.faults, "answer-equals-marker");
  const std::string input = common::input_of(common::named(problem.families, "exact_answer"), 1, 0);
  const std::string result = common::shrunk(*problem.shrinker, input, common::failure_of(problem, fault));
  EXPECT_EQ(problem.solve(result), "68\n");
  EXPECT_LT(problem.shrinker->size(result), problem.shrinker->size(input));
}

}  // namespace
}  // namespace kaktus::flood_problem
