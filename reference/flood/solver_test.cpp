#include "reference/flood/solver.hpp"

#include <gtest/gtest.h>

#include "harness/base/random.hpp"
#include "reference/flood/brute_force.hpp"
#include "reference/flood/every_map.hpp"

namespace kaktus::flood_problem {
namespace {

void expect_agreement(const Map& map) {
  const Answer expected = solve_by_brute_force(map);
  ASSERT_EQ(solve_with_one_queue(map), expected) << write(map);
  ASSERT_EQ(walk_times(map, flood_times(map)).times[den_of(map)], expected.value_or(grid::never))
      << write(map);
}

TEST(FloodSolver, FollowsTheStatement) {
  EXPECT_EQ(solve_with_one_queue(parse("1 3\nS.D\n")), 2);
  EXPECT_EQ(solve_with_one_queue(parse("1 4\nS.D*\n")), 2);
  EXPECT_EQ(solve_with_one_queue(parse("1 4\n*S.D\n")), 2);
  EXPECT_EQ(solve_with_one_queue(parse("2 3\nS.D\nX*X\n")), std::nullopt);
}

TEST(FloodSolver, AgreesWithBruteForceOnEveryMapUpToThreeByThree) {
  int maps = 0;
  for (const Cell corner : Size{3, 3})
    for_every_map({corner.row + 1, corner.column + 1}, [&](const Map& map) {
      ++maps;
      if (!HasFailure()) expect_agreement(map);
    });
  EXPECT_EQ(maps, 2 * 2 + 2 * 18 + 108 + 2 * 2430 + 157464);
}

TEST(FloodSolver, AgreesWithBruteForceOnRandomMaps) {
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    Map map({random.between(2, 14), random.between(2, 14)}, empty);
    const int rocks = random.between(0, 35);
    for (const Cell cell : map.size()) map[cell] = random.percent(rocks) ? rock : empty;
    for (const char piece : {water, water, hedgehog, den})
      if (const auto free = map.find_all(empty); !free.empty()) map[random.pick(free)] = piece;
    if (!map.find_all(den).empty()) expect_agreement(map);
  }
}

}  // namespace
}  // namespace kaktus::flood_problem
