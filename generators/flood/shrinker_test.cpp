#include "generators/flood/problem.hpp"
#include "generators/grid/shrinker_checks.hpp"
#include "reference/flood/every_map.hpp"
#include "reference/grid/fault_checks.hpp"

namespace kaktus::flood_problem {
namespace {

TEST(FloodShrinker, EveryStepIsValid) {
  grid::expect_valid_steps(parts());
}

TEST(FloodShrinker, GetsWithinTwoCellsOfTheLeastFailingMap) {
  std::vector<std::string> maps;
  for (int area = 2; area <= 8; ++area)
    for (int rows = 1; rows <= area; ++rows)
      if (area % rows == 0)
        for_every_map({rows, area / rows}, [&](const Map& map) { maps.push_back(write(map)); });
  EXPECT_GE(grid::expect_within_two_cells(parts(), maps, 0), 25);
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
