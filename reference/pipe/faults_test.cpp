#include "reference/pipe/faults.hpp"

#include <gtest/gtest.h>

#include "reference/common/testing.hpp"
#include "reference/pipe/effort.hpp"
#include "reference/pipe/model.hpp"
#include "reference/pipe/solver.hpp"

namespace kaktus::pipe_problem {
namespace {

// `top` holds the first rows of a map that is 5 wide, without spaces.
Map map_of(std::string_view top, Cell start, int hours, int rows = min_side) {
  Map map{grid::Board({rows, min_side}, no_pipe), start, hours};
  for (const Cell cell : Size{static_cast<int>(top.size()) / min_side, min_side}) {
    map.pipes[cell] = top.front();
    top.remove_prefix(1);
  }
  return map;
}

Behaviour behaviour(std::string_view fault, const Maps& maps, std::size_t variant = 0) {
  return common::named(known_faults(), fault).model(write(maps), variant);
}

std::int64_t calls_one_by_one(const Map& map, grid::Grid<int>& earliest, Cell cell, int hour) {
  if (hour > map.hours || hour > earliest[cell]) return 0;
  earliest[cell] = hour;
  std::int64_t calls = 1;
  for (const Direction direction : grid::directions)
    if (map.joined(cell, direction))
      calls += calls_one_by_one(map, earliest, neighbour(cell, direction), hour + 1);
  return calls;
}

TEST(PipeFaults, TheModelWithoutAMistakeIsRight) {
  const Maps maps = {map_of("561134712000427", {0, 2}, 4), map_of("11111", {0, 0}, 1),
                     map_of("11111", {0, 4}, 20)};
  EXPECT_EQ(run_model(maps, {}).output, solve(maps));
}

TEST(PipeFaults, AreMany) {
  EXPECT_GE(known_faults().size(), 15);
}

TEST(PipeFaults, PrintWhatRealSolutionsPrint) {
  const Map line = map_of("33333", {0, 0}, 1);
  EXPECT_EQ(behaviour("L1-boundary", {line}, 0).output, "#1 0\n");
  EXPECT_EQ(behaviour("L1-boundary", {line}, 1).output, "#1 5\n");
  EXPECT_EQ(behaviour("start-not-counted", {map_of("33333", {0, 0}, 2)}).output, "#1 1\n");
  EXPECT_EQ(behaviour("start-not-counted", {map_of("33333", {0, 0}, 3)}).output, "#1 3\n");
  EXPECT_EQ(behaviour("connect-check", {map_of("32000", {0, 0}, 2)}).output, "#1 2\n");
  EXPECT_EQ(behaviour("stale-queue", {map_of("33333", {0, 4}, 1), map_of("33333", {0, 0}, 2)}).output,
            "#1 1\n#2 3\n");
  const Map tall{grid::Board({6, 5}, '2'), {0, 0}, 1};
  EXPECT_EQ(behaviour("stale-map", {tall, {grid::Board(smallest_size, '2'), {0, 0}, 9}}).output,
            "#1 1\n#2 6\n");
}

TEST(PipeFaults, TheCountOfRevisitsIsExact) {
  const Map map{grid::Board({9, 12}, cross), {3, 5}, 11};
  grid::Grid<int> earliest(map.pipes.size(), grid::never);
  EXPECT_EQ(calls_revisiting_ties(map, grid::directions).steps,
            calls_one_by_one(map, earliest, map.start, 1));
}

}  // namespace
}  // namespace kaktus::pipe_problem
