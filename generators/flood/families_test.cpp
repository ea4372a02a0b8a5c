#include "generators/flood/problem.hpp"
#include "generators/grid/family_checks.hpp"

namespace kaktus::flood_problem {
namespace {

TEST(FloodFamilies, MakeValidAndVariedInputs) {
  grid::expect_valid_and_varied_families(parts());
}

TEST(FloodFamilies, StayValidUnderMutation) {
  grid::expect_valid_mutations(parts());
}

// When a family changes on purpose, update this and generate the shipped cases again.
TEST(FloodFamilies, GiveTheSameBytesOnEveryMachine) {
  EXPECT_EQ(grid::fingerprint_of_families(parts()), "bbf62e2fcf58ffcd");
}

}  // namespace
}  // namespace kaktus::flood_problem
