#include "reference/grid/work.hpp"

#include <gtest/gtest.h>

namespace kaktus::grid {
namespace {

const MoveRule anywhere = [](const Move&) { return true; };

TEST(Work, CountsWalksWithAndWithoutTurningBack) {
  EXPECT_EQ(count_walks({{9, 9}, {{4, 4}}, 3, true, anywhere}).steps, 4 + 16 + 64);
  EXPECT_EQ(count_walks({{9, 9}, {{4, 4}}, 3, false, anywhere}).steps, 4 + 12 + 36);
}

TEST(Work, StopsCountingAtTheLimit) {
  EXPECT_EQ(count_walks({{9, 9}, {{4, 4}}, never, true, anywhere}, 20).moves, 2);
  EXPECT_GT(count_walks({{50, 50}, {{4, 4}}, never, true, anywhere}).steps, countless);
}

TEST(Work, ShortestPathsAreBinomials) {
  Spread found = starting_from({3, 3}, {{0, 0}});
  explore(found, {}, anywhere);
  EXPECT_EQ(count_shortest_paths(found, never, anywhere).steps, 2 + 4 + 6 + 6);
  EXPECT_EQ(widest_level(found), 3);
}

TEST(Movement, RecursionTakesTheLongWayRound) {
  Spread found = starting_from({2, 2}, {{0, 0}});
  explore(found, {.search = Search::recursion}, anywhere);
  EXPECT_EQ((found.times[{1, 0}]), 3);
  EXPECT_EQ(in_every_order(Search::stack).size(), 24);
}

TEST(Movement, WrongBoundsLoseOrJoinEdges) {
  constexpr Size size{3, 4};
  EXPECT_EQ(Movement{.lost_edge = up}.step({1, 1}, up, size), std::nullopt);
  EXPECT_EQ(Movement{.bounds = Bounds::both_swapped}.step({0, 2}, right, size), std::nullopt);
  EXPECT_EQ(Movement{.bounds = Bounds::rows_run_on}.step({0, 3}, right, size), (Cell{1, 0}));
  EXPECT_EQ(Movement{.bounds = Bounds::negative_wraps}.step({0, 1}, up, size), (Cell{2, 1}));
}

}  // namespace
}  // namespace kaktus::grid
