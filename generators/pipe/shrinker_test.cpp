#include "generators/grid/shrinker_checks.hpp"
#include "generators/pipe/problem.hpp"
#include "reference/grid/fault_checks.hpp"
#include "reference/pipe/map.hpp"

namespace kaktus::pipe_problem {
namespace {

// Every 5×5 map of one pipe, then of two pipes side by side, with L up to 3.
std::vector<std::string> maps_of_two_pipes() {
  std::vector<Map> singles;
  for (const Cell start : smallest_size) {
    for (const char type : pipe_types) {
      grid::Board pipes(smallest_size, no_pipe);
      pipes[start] = type;
      for (const int hours : {1, 2, 3}) singles.push_back({pipes, start, hours});
    }
  }
  std::vector<std::string> inputs;
  inputs.reserve(singles.size());
  for (const Map& map : singles) inputs.push_back(write({map}));
  for (const Map& single : singles) {
    for (const Direction direction : grid::directions) {
      if (!smallest_size.contains(neighbour(single.start, direction))) continue;
      for (Map map = single; const char type : pipe_types) {
        map.pipes[neighbour(map.start, direction)] = type;
        inputs.push_back(write({map}));
      }
    }
  }
  return inputs;
}

std::vector<std::int64_t> size_after_shrinking(std::string_view fault_name, std::string_view family) {
  const ProblemParts problem = parts();
  const KnownFault fault = grid::named(problem.faults, fault_name);
  const std::string input = grid::input_of(grid::named(problem.families, family), 1, 0);
  return problem.shrinker->size(grid::shrunk(*problem.shrinker, input, grid::failure_of(problem, fault)));
}

TEST(PipeShrinker, EveryStepIsValid) {
  grid::expect_valid_steps(parts());
}

TEST(PipeShrinker, GetsWithinTwoCellsOfTheLeastFailingMap) {
  EXPECT_GE(grid::expect_within_two_cells(parts(), maps_of_two_pipes(), 1), 15);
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
