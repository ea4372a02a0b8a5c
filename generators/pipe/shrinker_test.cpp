#include <gtest/gtest.h>

#include "generators/common/shrinker_checks.hpp"
#include "generators/pipe/problem.hpp"
#include "reference/pipe/map.hpp"

namespace kaktus::pipe_problem {
namespace {

std::vector<std::int64_t> size_after_shrinking(std::string_view fault_name, std::string_view family) {
  const ProblemParts problem = parts();
  const KnownFault fault = common::named(problem.faults, fault_name);
  const std::string input = common::input_of(common::named(problem.families, family), 1, 0);
  return problem.shrinker->size(common::shrunk(*problem.shrinker, input, common::failure_of(problem, fault)));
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
