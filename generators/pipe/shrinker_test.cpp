#include "generators/grid/shrinker_checks.hpp"
#include "generators/pipe/problem.hpp"
#include "reference/grid/fault_checks.hpp"
#include "reference/pipe/map.hpp"

namespace kaktus::pipe_problem {
namespace {

std::vector<std::int64_t> size_after_shrinking(std::string_view fault_name, std::string_view family) {
  const ProblemParts problem = parts();
  const KnownFault fault = grid::named(problem.faults, fault_name);
  const std::string input = grid::input_of(grid::named(problem.families, family), 1, 0);
  return problem.shrinker->size(grid::shrunk(*problem.shrinker, input, grid::failure_of(problem, fault)));
}

TEST(PipeShrinker, EveryStepIsValid) {
  grid::expect_valid_steps(parts());
}

TEST(PipeShrinker, KeepsTwoMapsWhenTheFaultNeedsThem) {
  const auto size = size_after_shrinking("stale-map", "large_then_small");
  EXPECT_EQ(size[0], 2);
  EXPECT_LE(size[1], 4);
}

TEST(PipeShrinker, DrawsALoopTight) {
  const auto size = size_after_shrinking("dfs-first-visit", "loops");
  EXPECT_EQ(size[0], 1);
  EXPECT_LE(size[1], 7);
}

}  // namespace
}  // namespace kaktus::pipe_problem
