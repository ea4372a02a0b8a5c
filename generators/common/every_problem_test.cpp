// What must hold for any built-in problem. A test of a part that the problem lacks is skipped.

#include <built_in_problems.hpp>
#include <set>
#include <utility>

#include <gmock/gmock.h>

#include "generators/common/testing.hpp"
#include "harness/base/text.hpp"

namespace kaktus {
namespace {

using common::input_of;

class EveryProblem : public testing::TestWithParam<BuiltIn> {
 protected:
  void SetUp() override { ASSERT_TRUE(parts_.validate && parts_.solve && !parts_.families.empty()); }

  // Tries about `tries` of them, evenly spread.
  void expect_valid_steps(const std::string& input, const Steps& steps, std::size_t tries) const {
    for (std::size_t index = 0; index < steps.count; index += 1 + steps.count / tries) {
      const std::optional<std::string> next = steps.make(index);
      if (!next) continue;
      ASSERT_NO_THROW(parts_.validate(*next)) << *next;
      EXPECT_NE(*next, input);
    }
  }

  const ProblemParts parts_ = GetParam().parts();
};
INSTANTIATE_TEST_SUITE_P(BuiltIn, EveryProblem, testing::ValuesIn(built_in_problems),
                         [](const auto& row) { return replace_all(row.param.name, "-", "_"); });

TEST_P(EveryProblem, MakesValidAndVariedInputs) {
  for (const Family& family : parts_.families) {
    SCOPED_TRACE(family.name);
    const std::size_t count = family.small ? 200 : 12;
    std::set<std::string> distinct;
    for (std::size_t index = 0; index < count; ++index) {
      const std::string input = input_of(family, 1, index);
      ASSERT_NO_THROW(parts_.validate(input)) << input;
      if (parts_.tidy) EXPECT_EQ(parts_.tidy(input), input);
      distinct.insert(input);
    }
    EXPECT_GT(distinct.size(), count / 2);
  }
}

TEST_P(EveryProblem, StaysValidUnderMutation) {
  if (!parts_.mutate) GTEST_SKIP() << "it has no mutation";
  Random random(1);
  for (const Family& family : parts_.families) {
    std::string input = input_of(family, 1, 0);
    for (int left = family.small ? 300 : 10; left > 0; --left) {
      const std::string before = std::exchange(input, parts_.mutate(input, random));
      ASSERT_NO_THROW(parts_.validate(input)) << input;
      EXPECT_NE(input, before);
    }
  }
}

TEST_P(EveryProblem, ShrinksByValidSteps) {
  if (!parts_.shrinker) GTEST_SKIP() << "it has no shrinker";
  for (const Family& family : parts_.families) {
    SCOPED_TRACE(family.name);
    const std::string input = input_of(family, 1, 1);
    for (const auto& steps_from : {parts_.shrinker->steps, parts_.shrinker->double_steps})
      if (steps_from) expect_valid_steps(input, steps_from(input), family.small ? 100'000 : 40);
  }
}

TEST_P(EveryProblem, HasWellFormedFaults) {
  if (parts_.faults.empty()) GTEST_SKIP() << "it has no known faults";
  std::set<std::string> names;
  for (const KnownFault& fault : parts_.faults) {
    EXPECT_TRUE(names.insert(fault.name).second) << fault.name;
    EXPECT_THAT(fault.lesson, testing::EndsWith("."));
    EXPECT_GE(fault.variants, 1) << fault.name;
  }
}

}  // namespace
}  // namespace kaktus
