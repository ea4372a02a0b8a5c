#include "reference/flood/faults.hpp"

#include <gtest/gtest.h>

#include "reference/common/testing.hpp"
#include "reference/flood/every_map.hpp"
#include "reference/flood/model.hpp"

namespace kaktus::flood_problem {
namespace {

Behaviour behaviour(std::string_view fault, std::string_view input, std::size_t variant = 0) {
  return common::named(known_faults(), fault).model(input, variant);
}

TEST(FloodFaults, TheModelWithoutAMistakeIsRight) {
  for_every_map({2, 3}, [](const Map& map) { EXPECT_FALSE(exposes(map, {})) << write(map); });
}

TEST(FloodFaults, AreMany) {
  EXPECT_GE(known_faults().size(), 15);
}

TEST(FloodFaults, PrintWhatRealSolutionsPrint) {
  EXPECT_EQ(behaviour("water-source-walkable", "1 3\nS*D\n").output, "2\n");
  EXPECT_EQ(behaviour("never-flooded-sentinel", "1 3\nS.D\n").output, "KAKTUS\n");
  EXPECT_EQ(behaviour("water-sources-sequential", "2 4\nS..D\n*.*.\n").output, "3\n");
  EXPECT_EQ(behaviour("same-minute-flood", "2 3\nS.D\nX*X\n").output, "2\n");
  EXPECT_EQ(behaviour("water-runs-ahead", "1 4\n*S.D\n").output, "KAKTUS\n");
  EXPECT_EQ(behaviour("water-runs-ahead", "1 4\nD.S*\n").output, "2\n");
  EXPECT_EQ(behaviour("debug-output", "1 2\nSD\n").output, "SD\n1\n");
}

TEST(FloodFaults, BlowUpsAreCountedNotRun) {
  EXPECT_EQ(behaviour("no-visited-endless", "1 4\nS.XD\n", 0).failure, Verdict::time_limit);
  EXPECT_EQ(behaviour("no-visited-endless", "1 4\nS.XD\n", 1).failure, Verdict::time_limit);
  EXPECT_EQ(behaviour("no-visited-endless", "1 5\nS..XD\n", 1).failure, Verdict::memory_limit);
  EXPECT_EQ(behaviour("no-visited-endless", "1 5\n*S.XD\n").output, "KAKTUS\n");
  Map field(largest_size, empty);
  field[{0, 0}] = hedgehog;
  field[{49, 49}] = den;
  EXPECT_EQ(behaviour("duplicate-enqueue", write(field)).failure, Verdict::time_limit);
}

}  // namespace
}  // namespace kaktus::flood_problem
