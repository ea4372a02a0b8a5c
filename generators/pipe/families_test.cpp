#include "generators/grid/family_checks.hpp"
#include "generators/pipe/problem.hpp"

namespace kaktus::pipe_problem {
namespace {

TEST(PipeFamilies, MakeValidAndVariedInputs) {
  grid::expect_valid_and_varied_families(parts());
}

TEST(PipeFamilies, StayValidUnderMutation) {
  grid::expect_valid_mutations(parts());
}

// When a family changes on purpose, update this and generate the shipped cases again.
TEST(PipeFamilies, GiveTheSameBytesOnEveryMachine) {
  EXPECT_EQ(grid::fingerprint_of_families(parts()), "8f6732ce41a8ed4a");
}

}  // namespace
}  // namespace kaktus::pipe_problem
